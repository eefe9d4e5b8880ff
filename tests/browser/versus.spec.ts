import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { keyOfCopy } from '../../src/logic/players/revisions.ts';
import { tetrisDraft } from '../../src/logic/players/tetris-records.ts';
import { VersusGame } from '../../src/logic/tetris/game.ts';
import { newVersus } from '../../src/logic/tetris/saved.ts';
import { expect, PAD, test } from './arcade.ts';
import { stackUntil, topOut } from './stacker.ts';

const pieces = async (arcade) => (await arcade.state()).game.players.map((player) => player.pieces);

async function seatTwoPads(arcade) {
  await arcade.open();
  const pads = [await arcade.plugPad(0), await arcade.plugPad(1)];
  await arcade.choose(pads[0], 'versus');
  await arcade.click('opponent-human');
  await arcade.choose(pads[0], 'start');
  await arcade.dialog('sides');
  await pads[0].tap(PAD.right, PAD.a);
  await pads[1].tap(PAD.a);
  await arcade.status('playing');
  return { left: pads[1], right: pads[0] };
}

test('two players who press in the same frame get exactly one action each', async ({ arcade, page }) => {
  await arcade.play('/#/versus?seed=1');
  const column = await arcade.column();
  const together = (codes) =>
    page.evaluate((list) => {
      for (const type of ['keydown', 'keyup'])
        for (const code of list) window.dispatchEvent(new KeyboardEvent(type, { code }));
    }, codes);
  await together(['KeyA', 'ArrowRight']);
  expect([await arcade.column(0), await arcade.column(1)]).toEqual([column - 1, column + 1]);
  await together(['Space', 'Enter']);
  await arcade.frames(3);
  expect(await pieces(arcade)).toEqual([1, 1]);
});

test('two pads take sides, play a round to its end, and keep their sides for the rematch', async ({ arcade }) => {
  const { left, right } = await seatTwoPads(arcade);
  await stackUntil(arcade, left, (player) => player.pieces >= 3);
  expect(await pieces(arcade)).toEqual([3, 0]);
  await topOut(arcade, right);
  expect((await arcade.dialog('result')).game).toMatchObject({ outcome: { winner: 0 }, tally: [1, 0] });
  await arcade.says('Player 1 wins!');
  await arcade.choose(right, 'rematch');
  await arcade.status('playing');
  await right.tap('hardDrop');
  expect([await pieces(arcade), (await arcade.state()).game.tally]).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('unplugging one pad pauses, and its player can go on with the keyboard', async ({ arcade }) => {
  const { left, right } = await seatTwoPads(arcade);
  await left.unplug();
  await arcade.dialog('pause');
  await right.tap('confirm');
  await arcade.dialog('sides');
  await right.tap('confirm');
  await arcade.press('KeyA');
  await arcade.status('playing');
  await arcade.press('Enter', 'Space');
  await right.tap('hardDrop', 'hardDrop');
  expect(await pieces(arcade)).toEqual([1, 2]);
});

test("the CPU's attack waits in the box, shakes the pad, and enters in grey", async ({ arcade, page }) => {
  await arcade.play('/#/versus?opponent=5&seed=1');
  const pad = await arcade.plugPad();
  await pad.tap('left');
  await arcade.until((state) => state.game.players[0].pending.length > 0);
  await pad.tap('hardDrop', 'pause');
  const { rows } = await arcade.player();
  expect(rows.filter((row) => row.includes('#')).length).toBeGreaterThanOrEqual(2);
  expect(await page.evaluate(() => window.pads.rumbles.length)).toBeGreaterThan(0);
});

test('a match goes on after a reload, between rounds too, and can be quit', async ({ arcade }) => {
  await arcade.play('/#/versus?opponent=1&wins=2');
  await topOut(arcade, arcade.keys);
  await arcade.control('nextRound');
  await arcade.reload();
  await arcade.control('nextRound');
  await arcade.click('menu', 'versus', 'continue');
  expect((await arcade.status('playing')).game.wins).toEqual([0, 1]);
  await arcade.press('KeyP');
  await arcade.click('restart');
  expect((await arcade.status('playing')).game.wins).toEqual([0, 1]);
  await arcade.until((state) => state.game.players[1].pieces > 0);
  await arcade.press('Space', 'KeyP');
  const { players } = (await arcade.status('paused')).game;
  await arcade.reload();
  expect((await arcade.status('paused')).game.players).toEqual(players);
  await arcade.says('Restart and Quit count as a loss');
  await arcade.click('quit');
  expect((await arcade.dialog('result')).focus).toBe('review');
  await arcade.click('menu');
  expect((await arcade.control('versus')).value).toMatch(/^Next: Chick/);
});

test('a rival has a name and a word, and once it is beaten one press brings the next', async ({ arcade }) => {
  const match = new VersusGame(
    newVersus({ rules: 'modern', mode: 'normal', difficulty: 'normal', opponent: 1, wins: 1 }, 1),
  );
  while (!match.players[1].simulation.ending) match.players[1].press('hardDrop');
  const record = { ...tetrisDraft(match), id: 'match', time: 1, order: 1 };
  await arcade.seed({ [`game/${keyOfCopy(record)}`]: record });
  await arcade.open();
  await arcade.click('versus', 'continue');
  expect((await arcade.dialog('result')).game.names).toEqual(['Player 1', 'Chick']);
  await arcade.says(/YOU WIN.*1 star.*Chick: I’m buried!.*Rating 500 → .*Knockout.*Next: Rabbit/);
  await arcade.press('Enter');
  expect((await arcade.status('ready')).game).toMatchObject({
    names: ['Player 1', 'Rabbit'],
    remark: expect.stringMatching(/^Quick/),
  });
});

test('the CPU thinks in a worker, in the one file too, and the worker leaves with the screen', async ({
  arcade,
  page,
}) => {
  await arcade.play(`${pathToFileURL(resolve('dist/oraksil.html'))}#/versus?opponent=5`);
  await arcade.until((state) => state.game.players[1].pieces >= 3);
  expect(page.workers()).toHaveLength(1);
  await arcade.press('KeyP');
  await arcade.click('menu');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('one pad that finds itself alone can play the CPU instead', async ({ arcade }) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  await arcade.choose(pad, 'versus');
  await arcade.click('opponent-human');
  await arcade.choose(pad, 'start');
  await arcade.dialog('sides');
  await pad.tap('confirm');
  expect((await arcade.state()).hints[0]).toMatchObject({ keys: 'Y', label: 'Play the CPU' });
  await arcade.says('1P. Ready');
  await pad.tap(PAD.y);
  await arcade.until(({ game }) => game.players[1].pieces > 0);
});
