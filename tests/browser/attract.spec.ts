import { expect, test } from './arcade.ts';
import { drop } from './files.ts';

test('left alone for a minute the menu gives way to the attract mode, which any press or a dropped file ends', async ({
  arcade,
  page,
}) => {
  await page.clock.install();
  await arcade.open();
  await page.clock.fastForward(40_000);
  await arcade.press('ArrowRight');
  await page.clock.fastForward(40_000);
  await arcade.frames(2);
  expect((await arcade.state()).scene).toBe('Menu');
  await page.clock.fastForward(21_000);
  await arcade.scene('Demo');
  await arcade.says('Demo');
  await arcade.press('Enter');
  await arcade.scene('Menu');
  await arcade.frames(3);
  expect((await arcade.state()).scene).toBe('Menu');
  await page.clock.fastForward(61_000);
  await arcade.scene('Demo');
  await drop(arcade, 'score,name\n5,Ann');
  await arcade.click('yes');
  await arcade.says('Added 1 score.');
});

test('it goes round the logo, the scores and every game, and stores nothing', async ({ arcade, page }) => {
  const next = async (name) => {
    await page.clock.fastForward(61_000);
    await arcade.until(({ exhibit, listening }, wanted) => exhibit === wanted && listening, name);
  };
  await page.clock.install();
  await arcade.open();
  const before = await arcade.stored();
  await next('logo');
  await next('scores');
  for (const name of ['tetris', 'versus']) {
    await next(name);
    await arcade.until(({ game }) => game.players.every(({ pieces }) => pieces > 0));
  }
  for (const name of ['omok', 'chess']) {
    await next(name);
    await arcade.until(({ game }) => game.moves.length >= 2);
  }
  await next('logo');
  await (await arcade.plugPad()).tap('confirm');
  await arcade.scene('Menu');
  expect(await arcade.stored()).toEqual(before);
  await arcade.follow('games', 'Games');
  expect(await arcade.listed(0)).toEqual([]);
});
