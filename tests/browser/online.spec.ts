import { spawnSync } from 'node:child_process';
import { freePort } from '../server/ports.ts';
import { expect } from './arcade.ts';
import { centreOf, drag } from './chessboard.ts';
import { begin, createRoom, duringCut, fillRoom, joinRoom, PHONE, play, test } from './rooms.ts';

const seatsOf = async (arcade) => (await arcade.state()).room.people.map(({ seat }) => seat);

test('chess over a slow line to a phone, through a reload and a cut, is watched and lands in both histories', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [host, guest, watcher] = [
    await visitor(server),
    await visitor(server, { ...PHONE, delay: 75 }),
    await visitor(server),
  ];
  await host.seed({ 'player/main': { name: '<b>Ann', picture: 'pig', number: 1 } });
  const code = await createRoom(host, 'game=chess&clock=5%2B0');
  expect((await host.state()).room.link).toBe(`${host.line.url}#/online?room=${code}`);
  await joinRoom(guest, code);
  expect([await guest.page.evaluate(() => isSecureContext), (await guest.state()).room.people[0].name]).toEqual([
    false,
    '<b>Ann',
  ]);
  await begin(host, guest);
  await play([host, guest], 'f3 e5');
  await joinRoom(watcher, code);
  await guest.reload();
  await duringCut(guest, async () => {
    await host.until(({ game }) => /lost the connection/.test(game.message));
    await host.type('a3');
  });
  await guest.until(({ game }) => game.moves.length === 3);
  await duringCut(guest, async () => {
    await guest.type('a6');
    expect((await guest.state()).game.moves).toHaveLength(4);
  });
  await host.until(({ game }) => game.moves.length === 4);
  await host.click('offerDraw');
  await guest.touch('decline');
  await host.until(({ game }) => /declined/.test(game.message));
  await watcher.click('say-niceOne');
  await guest.notice('좋은데요');
  await play([host, guest], 'g4 Qh4');
  for (const arcade of [host, guest, watcher]) await arcade.until(({ game }) => game.result === '0-1');
  await host.click('review');
  await host.scene('Review');
  await guest.touch('ready');
  await host.notice('One more?');
  for (const arcade of [host, guest]) {
    await arcade.follow('games', 'Games');
    expect(await arcade.listed(1)).toEqual(['chess finished']);
  }
});

test('premoves are played, dropped and cancelled, and the right button and the wheel work', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [host, guest] = [await visitor(server), await visitor(server)];
  const game = async () => (await host.state()).game;
  await joinRoom(guest, await createRoom(host, 'game=chess&clock=7%2B3'));
  await begin(host, guest);
  const reply = async (move, plies) => {
    await guest.until((state, count) => state.game.moves.length === count, plies - 1);
    await guest.type(move);
    await host.until((state, count) => state.game.moves.length >= count, plies);
  };
  await host.type('e4');
  await drag(host, 'e4', 'd5');
  await reply('d5', 2);
  await host.type('dxe6');
  expect((await game()).premove).toBe('d5e6');
  await reply('a6', 4);
  expect(await game()).toMatchObject({ premove: null, moves: ['e2e4', 'd7d5', 'e4d5', 'a7a6'] });
  await host.type('d4 Nf3');
  await host.page.mouse.click(...(await centreOf(host, 'a4')), { button: 'right' });
  expect(await game()).toMatchObject({ premove: null, shapes: [] });
  // A piece that is in the hand when the reply comes stays there.
  await host.page.mouse.click(...(await centreOf(host, 'b1')));
  await reply('a5', 6);
  await host.page.mouse.click(...(await centreOf(host, 'c3')));
  await guest.until((state) => state.game.moves[6] === 'b1c3');
  await host.frames(2);
  await drag(host, 'c1', 'f4', 'right');
  expect((await game()).shapes).toEqual([{ colour: 'green', from: 'c1', to: 'f4' }]);
  await host.page.mouse.wheel(0, -120);
  await host.until((state) => state.game.shapes.length === 0);
  await host.press('BracketLeft');
  expect((await host.control('moves')).value).toBe('3. d4');
});

test('a friend is invited in three presses, comes in by pad, and Versus for three goes to its end', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [host, guest, third] = [
    await visitor(server),
    await visitor(server),
    await visitor(server, { ...PHONE, delay: 75 }),
  ];
  await host.open();
  await host.click('online', 'create', 'copyLink');
  const { code, link } = (await host.state()).room;
  await expect(host.page.getByRole('textbox')).toHaveValue(link);
  await host.press('Escape');
  await guest.open('/#/online');
  const pad = await guest.plugPad();
  for (const id of ['join', ...[...code].map((letter) => `letter-${letter}`), 'done']) await guest.choose(pad, id);
  await guest.scene('Room');
  await joinRoom(third, code);
  await begin(host, guest, third);
  await duringCut(third, async () => {
    await third.press('Space');
    expect((await third.player(2)).pieces).toBe(1);
  });
  await host.until(({ game }) => game.players[2].pieces === 1);
  await guest.press('Space');
  await host.until(({ game }) => game.players[1].pieces === 1);
  await guest.reload();
  expect((await guest.player(1)).pieces).toBe(1);
  for (const [loser, seat] of [
    [guest, 1],
    [third, 2],
  ])
    while ((await loser.player(seat)).piece) await loser.press('Space');
  const states = await Promise.all([host, guest, third].map((arcade) => arcade.dialog('result')));
  for (const { game } of states)
    expect([game.outcome, game.players.slice(1)]).toEqual([
      { winner: 0, by: 'topOut' },
      states[0].game.players.slice(1),
    ]);
  await host.click('replay');
  await host.scene('Replay');
});

test('a held key repeats on one’s own board during a cut, and the touch buttons work', async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest] = [await visitor(server), await visitor(server, { ...PHONE, delay: 75 })];
  await joinRoom(guest, await createRoom(host, 'game=versus&rules=modern'));
  await begin(host, guest);
  await duringCut(guest, async () => {
    await guest.page.keyboard.down('ArrowLeft');
    await guest.until(({ game }) => game.players[1].piece.cells.some(([x]) => x === 0));
    await guest.page.keyboard.up('ArrowLeft');
    await guest.page.touchscreen.tap(1, 100);
    await guest.touch('hardDrop');
    await guest.until(({ game }) => game.players[1].pieces === 1);
  });
  await host.until(({ game }) => game.players[1].pieces === 1);
  expect((await host.player(1)).rows).toEqual((await guest.player(1)).rows);
});

test('the winner stays on, and the host changes the game, locks the room and removes someone', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [host, guest, next] = [await visitor(server), await visitor(server), await visitor(server)];
  await guest.seed({ 'player/main': { name: 'Bo', picture: 'pig', number: 1 } });
  const code = await createRoom(host, 'game=omok&rule=renju');
  await joinRoom(guest, code);
  await joinRoom(next, code);
  await host.says('Player 3 has come in.');
  await next.click('queue');
  await begin(host, guest);
  await guest.says('Omok. Black: Player 1. White: Bo');
  await play([host, guest], 'h8 a1 i8');
  await host.click('takeBack');
  await guest.says('Player 1 asks');
  await guest.click('accept');
  await host.until(({ game }) => game.moves.length === 2);
  await play([host, guest], 'i8 a3 j8 a5 k8 a7 l8');
  await host.says('Against Bo: 1 won');
  await host.click('room');
  expect(await seatsOf(host)).toEqual([0, null, 1]);
  await duringCut(host, () => host.click('person-1', 'addPlayer', 'close'));
  await next.until(({ controls }) => controls.find(({ id }) => id === 'person-1').value.endsWith('Wins 0'));
  await host.click('changeGame', 'game-chess', 'done', 'room', 'lock', 'person-2', 'yes');
  await guest.notice('removed you');
  await guest.open(`/#/online?room=${code}`);
  await guest.notice('locked');
  await begin(host, next);
  expect((await next.state()).game.fen).toMatch(/^rnbqkbnr/);
});

test('a phone lists the first few of a full room, and all of them on request', async ({ serve, visitor }) => {
  const server = await serve();
  const host = await visitor(server, PHONE);
  await fillRoom(server, await createRoom(host, 'game=omok'), 15);
  const listed = ({ controls }) => controls.filter(({ id }) => id.startsWith('person-')).length;
  expect(listed(await host.until(({ room }) => room.people.length === 16))).toBe(3);
  await host.touch('everyone');
  expect(listed(await host.dialog('everyone'))).toBe(16);
});

test('when the server stops both are told, and a new room goes on from the game', async ({ serve, visitor }) => {
  const server = await serve('--port', String(await freePort()));
  const [host, guest] = [await visitor(server), await visitor(server)];
  const code = await createRoom(host, 'game=omok');
  await joinRoom(guest, code);
  await begin(host, guest);
  await play([host, guest], 'h8 a1 i8 a3 j8 a5 k8');
  server.child.kill('SIGINT');
  for (const arcade of [host, guest]) await arcade.notice('The server has stopped');
  await serve('--port', String(server.port));
  await host.open(`/#/online?room=${code}`);
  await host.notice('no room with that code');
  await guest.follow('games', 'Games');
  expect(await guest.listed(1)).toEqual(['omok waiting']);
  await guest.click('game-0', 'continue');
  await joinRoom(host, (await guest.scene('Room')).room.code);
  await begin(host, guest);
  await play([host, guest], 'a7 l8');
  for (const arcade of [host, guest]) {
    await arcade.dialog('result');
    await arcade.follow('games', 'Games');
    expect(await arcade.listed(1)).toEqual(['omok finished']);
  }
});

test('when the server dies both are told, and leaving does not lose the game', async ({ serve, visitor }) => {
  const server = await serve('--port', String(await freePort()));
  const [host, guest] = [await visitor(server), await visitor(server)];
  await joinRoom(guest, await createRoom(host, 'game=omok'));
  await begin(host, guest);
  await play([host, guest], 'h8 a1 i8');
  server.child.kill('SIGKILL');
  await host.until(({ room }) => room.away);
  await host.page.setViewportSize(PHONE.viewport);
  await host.until(({ controls }) => controls.every(({ x }) => x < 360));
  await host.press('Escape');
  await host.click('leave');
  await host.control('retry');
  await guest.dialog('silent');
  await serve('--port', String(server.port));
  await guest.notice('The room has ended');
  await host.click('retry', 'resume');
  await joinRoom(guest, (await host.scene('Room')).room.code);
  await begin(host, guest);
  expect((await guest.state()).game.moves).toHaveLength(3);
});

test('the one file explains how to run a server, takes its address, and is paired in a quick match', async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [file, site] = [await visitor(server), await visitor(server)];
  await file.open(`${new URL('../../dist/oraksil.html', import.meta.url)}#/online`);
  await file.says('oraksil serve --host');
  await file.click('server');
  await file.page.keyboard.type(`${new URL(file.line.url).host}\n`);
  await file.click('game-omok', 'quick');
  await file.scene('Room');
  await site.open('/#/online');
  await site.click('game-omok', 'quick');
  await begin(file, site);
  await play([file, site], 'h8 i9');
});

test('the menu loads nothing of rooms, and a page of another release offers to reload', async ({ serve, visitor }) => {
  const arcade = await visitor(await serve());
  const scripts = [];
  arcade.page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await arcade.page.route('**/health', (route) => route.fulfill({ json: { release: 'newer', addresses: [] } }));
  const hasClient = async () => (await Promise.all(scripts)).some((text) => text.includes('matchmake'));
  await arcade.open();
  expect(await hasClient()).toBe(false);
  await arcade.click('online');
  await arcade.control('reload');
  expect(await hasClient()).toBe(true);
});

test('a game goes through two processes and Redis, with a reload and a cut', async ({ start, serve, visitor }) => {
  test.skip(Boolean(spawnSync('redis-server', ['--version']).error), 'redis-server is not installed');
  const [redis, ...ports] = [await freePort(), await freePort(), await freePort()];
  await start('redis-server', ['--port', String(redis), '--bind', '127.0.0.1', '--save', ''], /Ready to accept/);
  const [host, guest] = [await visitor({ port: ports[0] }), await visitor({ port: ports[1] })];
  for (const [index, { line }] of [host, guest].entries())
    await serve(
      '--port',
      String(ports[index]),
      '--redis',
      `redis://127.0.0.1:${redis}`,
      '--public-address',
      new URL(line.url).host,
    );
  await joinRoom(guest, await createRoom(host, 'game=omok'));
  await begin(host, guest);
  await play([host, guest], 'h8 a1 i8 a3');
  await guest.reload();
  await duringCut(host, () => guest.until(({ room }) => room.away));
  await guest.until(({ room }) => !room.away);
  await play([host, guest], 'j8 a5 k8 a7 l8');
  await guest.until(({ game }) => game.result === 'black');
});

test('swap2 is played in a room, through a reload and a take-back of the swap', async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest] = [await visitor(server), await visitor(server, PHONE)];
  await joinRoom(guest, await createRoom(host, 'game=omok&opening=swap2&clock=5%2B3'));
  await begin(host, guest);
  expect((await guest.state()).game.message).toContain('세 알');
  for (const [placed, point] of ['h8', 'h9', 'k6'].entries()) {
    await host.until(({ game }, number) => game.message.includes(`${number} of 3`), placed + 1);
    await host.type(point);
  }
  await guest.reload();
  await guest.touch('swap');
  await host.until(({ game }) => game.colour === 1);
  await guest.touch('takeBack');
  await host.click('accept');
  await guest.until(({ game }) => game.phase === 'answer');
  await guest.touch('swap');
  await host.until(({ game }) => /you are White/.test(game.message));
  await host.click('resign', 'yes');
  for (const arcade of [host, guest]) expect((await arcade.dialog('result')).game.result).toBe('black');
  await host.follow('', 'Menu');
  await guest.notice('방에서 나갔어요');
});
