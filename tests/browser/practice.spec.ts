import { expect, PAD, test } from './arcade.ts';
import { stackUntil } from './stacker.ts';

const stackOf = async (arcade) => (await arcade.player()).rows.filter((row) => row !== '..........');
/** Four rows with a well at the right, and the queue IOTSZJ. */
const WELL = 'v115@9gI8AeI8AeI8AeI8KeAgWZAFLDmClcJSAVDEHBEooR?BJoAVBv+jFDqAAAA';

test('a dig is three clicks away, restarts at a tap, and a moment of its review opens in Free', async ({ arcade }) => {
  await arcade.open();
  await arcade.click('tetris', 'mode-dig', 'start');
  await arcade.status('playing');
  const first = await stackOf(arcade);
  expect(first).toEqual(Array(10).fill(expect.stringMatching(/^#*\.#*$/)));
  await arcade.press('Space', 'KeyR');
  await arcade.until(({ game }) => game.status === 'playing' && game.players[0].pieces === 0);
  expect(await stackOf(arcade)).not.toEqual(first);

  await stackUntil(arcade, arcade.keys, ({ pieces }) => pieces === 3);
  await arcade.press('KeyP');
  await arcade.click('quit');
  expect((await arcade.dialog('result')).focus).toBe('playAgain');
  await arcade.says('/10.');
  await arcade.says('Grey rows');
  await arcade.click('review');
  const { game } = await arcade.scene('Review');
  expect(game.message).toContain('The most time went here');
  await arcade.click('free');
  expect((await arcade.scene('Tetris')).game.players[0].rows).toEqual(game.players[0].rows);
  await arcade.follow('games', 'Games');
  expect(await arcade.listed(1)).toEqual(['tetris finished']);
});

test('Free opens a fumen, finds its perfect clear, undoes, refuses a bad fumen and survives a reload', async ({
  arcade,
  page,
}) => {
  await arcade.play(`/#/tetris?fumen=${WELL}`);
  const well = Array(4).fill('#########.');
  expect(await stackOf(arcade)).toEqual(well);
  await arcade.click('perfectClear');
  const { game } = await arcade.until((state) => state.game.outline);
  expect(game.outline.map(([x]) => x)).toEqual([9, 9, 9, 9]);
  await arcade.says('Outline: turned right, column 10, row 1');
  await arcade.press('ArrowUp', ...Array(4).fill('ArrowRight'), 'Space');
  expect(await arcade.player()).toMatchObject({ lines: 4, piece: { kind: 'O' } });
  await arcade.press('Control+z');
  expect(await stackOf(arcade)).toEqual(well);

  await arcade.click('mirror', 'fumen');
  await arcade.dialog('fumen');
  await page.keyboard.type('v115@9gF8\n');
  await arcade.notice('cut short or garbled');
  await arcade.reload();
  expect(await stackOf(arcade)).toEqual(Array(4).fill('.#########'));
  await arcade.press('KeyU');
  expect(await stackOf(arcade)).toEqual(well);
});

test('Free is painted by pad and by dragging, and the CPU says what it would do', async ({ arcade, page }) => {
  await arcade.play('/#/tetris?mode=free');
  const pad = await arcade.plugPad();
  await pad.tap('pause');
  await arcade.choose(pad, 'paint');
  await arcade.dialog('paint');
  await pad.tap('confirm', 'right', 'next');
  await pad.set({ buttons: { [PAD.a]: true } });
  await pad.tap('right', 'right');
  await pad.set({ buttons: { [PAD.a]: false } });
  await pad.tap('right');
  expect(await stackOf(arcade)).toEqual(['#III......']);
  const { x, y } = await arcade.control('board');
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 400, y + 5);
  await page.mouse.up();
  await arcade.until(({ game }) => game.players[0].rows.includes('.....IIIII'));
  await pad.tap('back', PAD.lt);
  expect(await stackOf(arcade)).toEqual(['#III......']);
  await pad.set({ buttons: { [PAD.lt]: true } });
  await arcade.until(({ game }) => game.players[0].rows.at(-1) === '..........');
  await pad.set({ buttons: { [PAD.lt]: false } });
  await arcade.click('queue', 'letter-T', 'letter-I');
  expect((await arcade.control('queue')).value).toBe('TI');
  await arcade.click('done');
  await pad.tap('pause');
  await arcade.choose(pad, 'advice');
  expect((await arcade.until(({ game }) => game.outline)).game.message).toContain('The CPU would put');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

  test('Free is painted with a finger, and then played on', async ({ arcade }) => {
    await arcade.play('/#/tetris?mode=free');
    await arcade.touch('paint', 'brush-row', 'board');
    await arcade.until(({ game }) => game.players[0].rows.some((row) => /^#+\.#+$/.test(row)));
    await arcade.touch('undo', 'done', 'hardDrop');
    const { game } = await arcade.until((state) => state.game.players[0].pieces === 1);
    expect(game.players[0].rows.join('')).not.toContain('#');
  });
});

test('in Finesse a piece with presses to spare comes back, and the way that is shown places it', async ({ arcade }) => {
  await arcade.play('/#/tetris?mode=finesse&seed=12');
  const { outline } = (await arcade.state()).game;
  await arcade.press('ArrowRight', 'ArrowLeft', 'ArrowLeft', 'Space');
  expect((await arcade.state()).game).toMatchObject({ verdict: 'extra', way: ['left', 'hardDrop'], outline });
  await arcade.press('ArrowLeft', 'Space');
  expect((await arcade.state()).game).toMatchObject({ verdict: 'right', way: [], streak: 1 });
});

test('handling is set by the millisecond, and tried on the board beside it', async ({ arcade, page }) => {
  await arcade.open();
  await arcade.click('tetris', 'handling');
  await arcade.scene('Settings');
  await page.keyboard.type('117');
  await arcade.press('ArrowLeft');
  expect(await arcade.control('shiftDelay')).toMatchObject({ label: 'Auto-shift delay (DAS)', value: '116 ms · 7F' });
  await arcade.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await arcade.until(({ game }) => game.players[0].piece.cells.some(([x]) => x === 0));
  await page.keyboard.up('ArrowLeft');
  await arcade.press('Escape');
  expect(await arcade.state()).toMatchObject({ scene: 'Settings', focus: 'shiftDelay', game: { status: 'paused' } });
  expect((await arcade.control('shiftDelay')).value).toBe('116 ms · 7F');
});
