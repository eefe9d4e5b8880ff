import { expect, PAD, test } from './arcade.ts';
import { download, drop } from './files.ts';

const game = async (arcade) => (await arcade.state()).game;
const inPhase = async (arcade, phase) => (await arcade.until(({ game }, name) => game.phase === name, phase)).game;

test('two people get through swap2 with a pad, a take-back and a reload', async ({ arcade }) => {
  await arcade.play('/#/omok?opening=swap2');
  const pad = await arcade.plugPad();
  await pad.tap('confirm', 'up', 'confirm');
  expect((await game(arcade)).message).toMatch(/^Player 1: .*3 of 3/);
  await pad.tap('right', 'confirm');
  await arcade.says('Guest: Play a white stone');
  await pad.tap('next', 'confirm');
  expect(await game(arcade)).toMatchObject({ history: ['H8', 'H9', 'I9', 'swap'], colour: 1 });
  await pad.tap(PAD.x);
  expect(await inPhase(arcade, 'answer')).toMatchObject({
    moves: ['H8', 'H9', 'I9'],
    colour: 0,
    opening: 'Kagetsu (D4)',
  });
  await pad.tap('next', 'right', 'confirm', 'right', 'confirm');
  await arcade.reload();
  expect((await inPhase(arcade, 'addTwo')).message).toMatch(/^Guest: .*2 of 2/);
  await arcade.type('a1 a2');
  expect((await game(arcade)).message).toBe('Choose Black or White first.');
  await arcade.click('keep');
  expect(await game(arcade)).toMatchObject({ colour: 0, message: expect.stringMatching(/^Guest: .*you are White/) });
});

test('the CPU picks one of ten offers, and the game is reviewed, saved and opened with them', async ({ arcade }) => {
  await arcade.play('/#/omok?opening=taraguchi&opponent=2&side=white&moves=h8,swap,h9i9e11');
  await arcade.click('ten');
  await arcade.type('i8 g7 j10 i7 g8 n3 i10 g9 j9 j9');
  expect((await game(arcade)).message).toContain('on offer already');
  await arcade.type('h7');
  const { history } = (await arcade.until(({ game }) => game.moves.length === 6)).game;
  expect(history.slice(6, 16)).toContain(`*${history[16]}`);
  await arcade.click('resign', 'yes', 'review');
  await arcade.until(({ scene, game }) => scene === 'Review' && game.status === 'ready');
  await arcade.follow('games', 'Games');
  await arcade.click('game-0');
  const sgf = await download(arcade, 'save');
  expect(sgf).toMatch(/PB\[Player 1\].*B\[hh\];CHOICE\[swap\].*CHOICE\[ten\];OFFER\[ih\]/);
  await arcade.play('/#/omok');
  await drop(arcade, sgf, 'game.sgf');
  expect((await arcade.until(({ game }) => game?.history)).game).toMatchObject({ history, result: 'white' });
});

test('the menu starts renju in the centre, where under a clock a pass and an offer each lead to a draw', async ({
  arcade,
}) => {
  await arcade.open();
  await arcade.click('omok', 'opponent-human', 'rule-renju', 'limit-5+3', 'start');
  await arcade.status('playing');
  await arcade.type('a1');
  expect(await game(arcade)).toMatchObject({ moves: [], message: expect.stringContaining('centre') });
  await arcade.type('h8 h9 i9');
  await arcade.click('gameMenu', 'pass');
  await arcade.says('White passed');
  await arcade.type('pass');
  expect((await arcade.dialog('result')).game).toMatchObject({ result: 'draw' });
  await arcade.click('rematch', 'gameMenu', 'offerDraw', 'yes');
  expect((await arcade.dialog('result')).game).toMatchObject({ moves: [], result: 'draw' });
});

test('a pad makes the choices of the swap2 lesson, and a wrong one is refused', async ({ arcade }) => {
  await arcade.open('/#/learn?game=omok&set=lessons');
  await arcade.click('list');
  while (!(await game(arcade)).puzzle.includes('swap2')) await arcade.press('ArrowDown');
  await arcade.press('Enter');
  const pad = await arcade.plugPad();
  for (const step of ['up', 'up', 'left']) {
    await arcade.until(({ game }) => !game.waiting);
    await pad.tap(step, 'confirm');
  }
  await arcade.status('over');
  await arcade.click('next');
  await arcade.until(({ game, listening }) => listening && game.puzzle.endsWith('swap2-2'));
  await pad.tap('confirm', 'up', 'confirm');
  await arcade.until(({ game }) => game.verdict === 'wrong' && !game.waiting);
  await pad.tap('next', 'confirm');
  expect((await arcade.status('over')).game).toMatchObject({ stars: 2, history: ['H8', 'B14', 'I8', 'swap'] });
});

test.describe('on a phone 360 pixels wide', () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true, locale: 'ko' });

  test('arrows correct the aim on 19×19, a forbidden point says so at once, and Place confirms', async ({
    arcade,
    context,
    page,
  }) => {
    await arcade.play('/#/omok?size=19&rule=renju&moves=h10a1i10a3j11a5j12a7');
    await arcade.touch('board');
    expect(await game(arcade)).toMatchObject({ cursor: 'J10', message: expect.stringContaining('삼삼 금수') });
    await arcade.touch('place', 'aim-right', 'aim-down');
    expect((await game(arcade)).moves).toHaveLength(8);
    await arcade.touch('place');
    expect((await game(arcade)).moves.at(-1)).toBe('K9');

    // A finger that slides off the board leaves the aim where it was last shown.
    const [{ x, y }, fingers] = [await arcade.control('board'), await context.newCDPSession(page)];
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y: y - 60 }]],
      ['touchMove', [{ x: 1, y }]],
      ['touchEnd', []],
    ])
      await fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { cursor, message } = await game(arcade);
    expect(message).toBe(cursor);
    await arcade.touch('place');
    expect((await game(arcade)).moves.slice(9)).toEqual([cursor]);

    await arcade.play('/#/omok?opening=swap2&moves=h8h9k6,two,i8g10');
    await arcade.touch('board');
    expect((await game(arcade)).message).toContain('먼저 고르세요');
    await arcade.touch('keep');
    expect((await game(arcade)).history.at(-1)).toBe('keep');
  });
});
