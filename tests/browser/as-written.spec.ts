import { expect, test } from './arcade.ts';
import { download, drop, paste } from './files.ts';

const KINGS = '4k3/8/8/8/8/8/8/R3K3';

test('an annotated game is shown with its recorded result, and saved as it came after a reload', async ({ arcade }) => {
  const pgn = `[Site "Busan"]\n[Round "3"]\n[Result "1-0"]\n
1. Nf3 {[%clk 0:03:00]} 1... Nf6 (1... d5 $1) 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8\n1-0\n`;
  await arcade.play('/#/chess');
  await drop(arcade, pgn);
  await arcade.until((state) => state.game.result === '1-0');
  await arcade.reload();
  await arcade.click('gameMenu', 'record');
  expect(await download(arcade, 'save')).toBe(pgn);
});

test('a result that contradicts the mate is reported', async ({ arcade }) => {
  await arcade.open();
  await paste(arcade, '1. f3 e5 2. g4 Dh4# 1–0');
  await arcade.notice('contradicts the mate');
  await arcade.scene('Review');
});

test('a study with null moves is reviewed, and played on against the CPU', async ({ arcade }) => {
  await arcade.open();
  await paste(arcade, '1. e4 -- 2. d4 Nf6 3. -- Nc6 *');
  await arcade.scene('Review');
  await arcade.status('ready');
  await arcade.press(...Array(6).fill('ArrowRight'));
  await arcade.click('playFromHere');
  await arcade.scene('Chess');
  await arcade.type('e5');
  await arcade.until((state) => state.game.moves.length === 8);
});

test('of an EPD file the player picks a position', async ({ arcade }) => {
  await arcade.open();
  await drop(arcade, `${KINGS} w - - bm Ra8+; id "first";\n${KINGS} b - - id "second";\n`);
  expect((await arcade.control('game-2')).label).toBe('2. second');
  await arcade.click('game-2');
  expect((await arcade.scene('Chess')).game.fen).toBe(`${KINGS} b - - 0 1`);
});

test('so does the trainer, past a comment', async ({ arcade }) => {
  const mate = '6k1/5ppp/8/8/8/8/8/R3K3 w - -';
  await arcade.play('/#/trainer?pattern=backRankMate');
  await drop(arcade, `# Two positions\n${KINGS} w - -\n${mate} bm Ra8#;\n`);
  await arcade.click('game-2');
  await arcade.until((state, fen) => state.game?.fen.startsWith(fen), mate);
});

test('a puzzle file that is too large opens with its start, and says so', async ({ arcade }) => {
  const mate = 'a1,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,,,,,mate\n';
  await arcade.open();
  await drop(arcade, mate + `a2,${KINGS} w - - 0 1,a1a2 e8e7,,,,,,${'x'.repeat(20_000)}\n`.repeat(550));
  await arcade.says(/only its start was read\. 1\d\d puzzles opened/);
});

test('with no clipboard, Copy shows the text, selected', async ({ arcade, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await arcade.play('/#/chess');
  await arcade.type('e4');
  await arcade.click('gameMenu', 'record', 'copyPgn');
  await arcade.dialog('copy');
  const selected = () =>
    document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd);
  expect(await page.evaluate(selected)).toMatch(/^\[Event .*\n1\. e4 \*\n$/s);
  await arcade.press('Escape');
  await arcade.dialog('record');
  await expect(page.locator('textarea')).toHaveCount(0);
});
