import { expect, test } from 'vitest';
import { OnlineRecorder } from '../../../src/logic/online/recorder.ts';
import { setupToResume } from '../../../src/logic/online/setup.ts';
import { onlineTallies } from '../../../src/logic/players/friends.ts';
import { replayOfRecord } from '../../../src/logic/players/tetris-records.ts';
import { movesOf } from '../../../src/logic/record/tree.ts';
import { finish } from '../../../src/logic/shared/coroutine.ts';
import { COUNTDOWN_MS } from '../../../src/logic/shared/play-clock.ts';
import { loadReplay, totalsOf } from '../../../src/logic/tetris/game.ts';
import { makeReplayFile, readReplay } from '../../../src/logic/tetris/replay/file.ts';
import { Browser, gamesIn } from '../storage/browser.ts';
import { Network } from './network.ts';

/** Each page stores its games in a browser of its own. */
async function record(page, browser = new Browser()) {
  const { history, scoreboard } = await browser.loadTab();
  const recorder = new OnlineRecorder(page.client, history, scoreboard, ({ number }) => `P${number}`);
  return { browser, history, recorder, games: () => gamesIn(browser) };
}

function dropPieces(net, pages, milliseconds) {
  net.run(milliseconds, (page, now) => {
    const { game } = page.client;
    game.advance(now);
    if (pages.includes(page) && game.timeAt(now) > 0 && net.random.below(10) === 0) game.own?.press('hardDrop');
  });
}

test('a board game lands once in each history, as that player had it, through a reload', async () => {
  const net = new Network('chess');
  const pages = net.start(2);
  const [white, black, watcher] = await Promise.all([...pages, net.join()].map((page) => record(page)));
  net.play('f3 e5 g4');
  net.reload(pages[1]);
  net.settle();
  await record(pages[1], black.browser);
  net.play('Qh4');
  expect(await white.games()).toMatchObject([{ online: 'P2', colours: [0, 1], result: { winner: 1 } }]);
  expect(await black.games()).toMatchObject([
    { online: 'P1', colours: [1, 0], result: { winner: 0 }, tree: { headers: { White: 'P1', Black: 'P2' } } },
  ]);
  expect(await watcher.games()).toEqual([]);
});

test('a game stays with its player when the device changes hands, and counts against the friend’s name', async () => {
  const net = new Network('chess');
  const [page, friend] = [net.join(), net.join('Bo')];
  const [{ browser, history, games }, other] = [await record(page), await record(friend)];
  for (const each of [page, friend]) each.send({ type: 'ready', ready: true });
  net.settle();
  net.play('f3 e5 g4 Qh4');
  // Any stranger may be the same "Player 1" another day.
  expect([other.history.own.length, onlineTallies(other.history.own, 'chess')]).toEqual([1, []]);
  expect(onlineTallies(history.own, 'chess')).toEqual([['P2', { won: 0, drawn: 0, lost: 1 }]]);
  const before = await games();
  history.profiles.switchTo(history.profiles.add().id);
  page.send({ type: 'identity', identity: { picture: 'pig', profile: 2 } });
  net.settle();
  net.reload(page);
  net.settle();
  const reloaded = await record(page, browser);
  expect([await games(), reloaded.history.own]).toEqual([before, []]);
});

test('leaving a board game loses it', async () => {
  const net = new Network('omok');
  const { recorder, games } = await record(net.start(2)[0]);
  net.play('H8 I9');
  recorder.save('left');
  expect(await games()).toMatchObject([{ result: { winner: 1, reason: 'resignation' } }]);
});

test('a game that was cut short waits, and a new room finishes that same game for both', async () => {
  const net = new Network('chess', { clock: '5+0' });
  const [white, black] = await Promise.all(net.start(2).map((page) => record(page)));
  net.play('f3 e5 g4', 2000);
  black.recorder.save('cut');
  const [waiting] = await black.games();
  expect([waiting.result, black.history.waiting('chess')]).toEqual([null, []]);
  const { options, from } = setupToResume(waiting, { clock: '5+0', side: 'black' });
  const next = new Network('chess', options, { from });
  const [host, guest] = next.start(2);
  await Promise.all([record(host, black.browser), record(guest, white.browser)]);
  expect(host.client.game.clocksAt(next.now)).toEqual(waiting.clocks);
  next.play('Qh4');
  for (const [winner, { games }] of [black, white].entries()) {
    const kept = await games();
    expect(kept).toMatchObject([{ practice: false, result: { winner } }]);
    expect(movesOf(kept[0].tree.mainLine)).toHaveLength(4);
  }
});

test.each([2, 3])('a round of Versus for %i is kept by each, with a replay that gives its totals', async (count) => {
  const net = new Network('versus', { rules: 'modern' }, { delay: 150 });
  const pages = net.start(count);
  const kept = await Promise.all(pages.map((page) => record(page)));
  dropPieces(net, pages, COUNTDOWN_MS + 700);
  while (net.room.view.playing) dropPieces(net, pages.slice(1), 1000);
  net.settle();
  for (const [seat, { games }] of kept.entries()) {
    const [game, ...others] = await games();
    expect([game.result, others]).toEqual([{ winner: seat === 0 ? 0 : 1, reason: 'topOut' }, []]);
    const replayed = loadReplay(replayOfRecord(game));
    expect([replayed.outcome.winner, replayed.players.map(totalsOf)]).toEqual([game.result.winner, game.replay.totals]);
  }
});

test.each([
  ['a top out', 2, () => {}],
  ['a top out', 4, () => {}],
  ['giving up', 2, (_, [page]) => page.client.game.giveUp()],
  ['giving up', 3, (_, [page]) => page.client.game.giveUp()],
  ['a cut', 2, (net, [page]) => net.cut(page)],
])('the replay of a round that ends by %s among %i opens again from its file', async (_, count, meanwhile) => {
  for (let seed = 1; seed <= 4; seed++) {
    const net = new Network('versus', { rules: seed % 2 ? 'modern' : 'classic' }, { delay: 150, jitter: 100, seed });
    const pages = net.start(count);
    const kept = await Promise.all(pages.map((page) => record(page)));
    dropPieces(net, pages, COUNTDOWN_MS + 700);
    meanwhile(net, pages);
    while (net.room.view.playing) dropPieces(net, pages, 1000);
    net.restore(pages[0]);
    net.settle();
    for (const { games } of kept) {
      const [game] = await games();
      const read = finish(readReplay(makeReplayFile(replayOfRecord(game))));
      expect(read).toMatchObject({ ok: true, value: { results: game.replay.totals } });
    }
  }
});

test('leaving a resumed game before it is under way again does not lose it', async () => {
  const net = new Network('omok', {}, { from: { id: 'a', moves: ['H8', 'I9'] } });
  const { recorder, games } = await record(net.start(2)[0]);
  recorder.save('left');
  expect(await games()).toMatchObject([{ result: null }]);
});

test('a round is kept as far as it came when the room is lost, and as a loss when it is left', async () => {
  const net = new Network('versus');
  const pages = net.start(2);
  const [cut, left] = await Promise.all(pages.map((page) => record(page)));
  dropPieces(net, pages, COUNTDOWN_MS + 700);
  cut.recorder.save('cut');
  left.recorder.save('left');
  expect([await cut.games(), await left.games()]).toMatchObject([
    [{ result: { winner: null } }],
    [{ result: { winner: 1 } }],
  ]);
});
