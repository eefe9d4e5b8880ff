import { expect, PAD, test } from './arcade.ts';

const gameOf = async (arcade) => (await arcade.state()).game;

test('Tetris lessons name the keys in use, show a wrong try why, and are done by keys, pad and touch', async ({
  arcade,
}) => {
  await arcade.open('/#/learn?game=tetris&set=lessons');
  expect((await arcade.scene('Trainer')).game.message).toContain('[Space]');
  await arcade.says('Outline: not turned, column 9–10, row 1');
  await arcade.press('Space');
  expect(await gameOf(arcade)).toMatchObject({ verdict: 'wrong', why: 'That is not on the outline.' });
  await arcade.until(({ game }) => !game.waiting);
  await arcade.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
  expect(await gameOf(arcade)).toMatchObject({ status: 'over', stars: 2 });

  const pad = await arcade.plugPad();
  await pad.tap('confirm', PAD.y);
  const hinted = await arcade.until(({ game }) => game.hint);
  expect(hinted.game.message).toContain('[←]×3 [D-pad ↑]');
  await pad.tap('left', 'left', 'left', 'up');
  await arcade.status('over');
  await pad.tap('confirm', PAD.b);
  const turned = await arcade.state();
  expect([turned.dialog, turned.game.puzzle]).toEqual([null, 'lesson:tetris-turn-1']);
  expect(new Set(turned.game.players[0].piece.cells.map(([x]) => x))).toEqual(new Set([4]));
  expect(turned.hints).toContainEqual({ keys: 'RB', label: 'Next area' });
  await pad.tap('next');
  expect((await arcade.state()).focus).toBe('hint');

  await arcade.click('board');
  await arcade.click('left', 'left', 'hardDrop');
  expect((await arcade.status('over')).game.stars).toBe(3);
});

test("a reviewed game's turning point joins the review queue, and its mistakes lead to puzzles", async ({ arcade }) => {
  await arcade.play('/#/tetris?rules=modern&seed=1');
  while ((await gameOf(arcade)).status === 'playing') await arcade.press('Space');
  await arcade.click('review');
  const { game } = await arcade.until((state) => state.scene === 'Review' && state.game.status === 'ready');
  expect(game.message).toContain('review queue');
  await arcade.follow('trainer?set=review', 'Trainer');
  expect(await gameOf(arcade)).toMatchObject({ puzzle: expect.stringMatching(/^game:[IOTSZJL] /), status: 'playing' });
  await arcade.follow('', 'Menu');
  await arcade.click('player', 'tab-bests', 'mistake-buries');
  expect((await arcade.scene('Trainer')).game.players).toHaveLength(1);
});
