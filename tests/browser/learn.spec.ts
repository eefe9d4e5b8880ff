import { readFileSync } from 'node:fs';
import { CHESS_LESSONS } from '../../src/config/lessons/chess.ts';
import { parseProblems } from '../../src/logic/learn/problem.ts';
import { expect, test } from './arcade.ts';
import { steerTo } from './chessboard.ts';

const OMOK = parseProblems('omok', readFileSync('src/assets/puzzles/omok.txt', 'utf8'));
const TACTICS = parseProblems('chess', readFileSync('src/assets/puzzles/tactics.txt', 'utf8'));

/** Types the player's moves of the puzzle on show. */
async function solve(arcade, problems) {
  const { puzzle } = (await arcade.status('playing')).game;
  const problem = problems.find(({ id }) => id === puzzle);
  for (const move of problem.line.filter((_, ply) => ply % 2 === 0)) {
    await arcade.until(({ game }) => !game.waiting);
    await arcade.type(move);
  }
  return problem;
}

test('a pad alone goes from the menu through the first lesson of chess, whose stars are kept', async ({ arcade }) => {
  await arcade.open();
  const pad = await arcade.plugPad();
  await arcade.choose(pad, 'learn');
  await arcade.choose(pad, 'chess-lessons');
  expect((await arcade.scene('Trainer')).game).toMatchObject({ puzzle: 'lesson:chess-rook-1', cursor: 'e2' });
  await arcade.says('White: Rook e2. ★ e7');
  for (const squares of ['e2 e3 e7 c7', 'd5 d2 g2 g7 b7'].map((path) => path.split(' '))) {
    for (const [index, to] of squares.slice(1).entries()) {
      await arcade.until(({ game }) => !game.waiting);
      await steerTo(arcade, pad, squares[index], to);
    }
    expect((await arcade.status('over')).game.stars).toBe(squares[0] === 'e2' ? 2 : 3);
    await pad.tap('confirm');
  }
  await arcade.open('/#/learn?game=chess&set=lessons');
  expect((await arcade.scene('Trainer')).game.puzzle).toBe('lesson:chess-bishop-1');
});

test('How to play leads to the lessons of Omok, where a wrong try is shown why', async ({ arcade }) => {
  await arcade.open('/?lang=ko');
  await arcade.click('omok', 'howTo', 'learn');
  await arcade.scene('Trainer');
  await arcade.type('a1');
  const { game } = await arcade.until((state) => state.game.verdict === 'wrong' && !state.game.waiting);
  expect(game.why).toBe('아직 다섯 개가 아니에요. 내 돌이 네 개인 줄을 찾아보세요.');
  await arcade.type('g5');
  expect((await arcade.status('over')).game).toMatchObject({ puzzle: 'lesson:omok-five-1', stars: 2 });
});

test('a solved Omok puzzle raises the rating, and a missed one comes back for review', async ({ arcade, page }) => {
  await page.clock.install();
  await arcade.open('/#/learn?game=omok&set=puzzles');
  const rating = async () => Number((await arcade.control('list')).label.match(/\d+/));
  const before = await rating();
  const { id, grade } = await solve(arcade, OMOK);
  expect((await arcade.status('over')).game.message).toBe(`Puzzle rating ${before} → ${await rating()}`);
  await arcade.click('next');
  const missed = (await arcade.status('playing')).game.puzzle;
  expect([Math.abs(grade - before) < 100, (await rating()) > before, missed === id]).toEqual([true, true, false]);
  const raised = await rating();
  await arcade.click('hint');
  await expect.poll(rating).toBeLessThan(raised);
  await page.clock.fastForward('11:00');
  await arcade.click('gameMenu', 'learn', 'review');
  expect((await arcade.scene('Trainer')).game.puzzle).toBe(missed);
  await solve(arcade, OMOK);
  await arcade.click('next');
  expect((await arcade.scene('Learn')).focus).toBe('omok-puzzles');
});

test('the filters find a chess tactic, which is solved', async ({ arcade }) => {
  await arcade.open('/#/learn');
  await arcade.click('chess-browse', 'theme-fork', 'length-2', 'start');
  await arcade.scene('Trainer');
  expect((await solve(arcade, TACTICS)).themes).toContain('fork');
  expect((await arcade.status('over')).game).toMatchObject({ verdict: 'correct', stars: 3 });
  await arcade.says('Puzzle rating 500 →');
});

test('Omok Rush counts a solved puzzle', async ({ arcade }) => {
  await arcade.open('/#/learn');
  await arcade.click('omok-rush');
  const { id } = await solve(arcade, OMOK);
  await arcade.until(({ game }, last) => game.puzzle !== last, id);
  await arcade.click('gameMenu', 'quit', 'enterName', 'done');
  expect((await arcade.scene('Scoreboard')).scores).toEqual([{ name: 'Player 1', score: 1, highlighted: true }]);
});

test('a lesson done again earns three stars, and the last one leads to the easiest rival', async ({ arcade }) => {
  await arcade.open('/#/learn?game=chess&set=lessons');
  const play = async (...moves) => {
    for (const move of moves) {
      await arcade.until(({ game }) => !game.waiting);
      await arcade.type(move);
    }
    return (await arcade.until(({ game }) => game.status === 'over' || !game.waiting)).game;
  };
  await arcade.click('hint');
  expect(await play('e2e7', 'e7c7')).toMatchObject({ stars: 2, message: expect.stringContaining('in 2 moves') });
  await arcade.click('startOver');
  expect((await play('e2e7', 'e7c7')).stars).toBe(3);

  await arcade.press('Tab', ...Array(CHESS_LESSONS.length - 1).fill('ArrowDown'), 'Enter');
  while ((await arcade.state()).game.status !== 'over') {
    await arcade.press('Slash', 'Slash');
    await arcade.until(({ game }) => game.hint);
    await arcade.press('Slash');
    await play((await arcade.until(({ game }) => game.hint.length > 2)).game.hint);
  }
  await arcade.click('next', 'play');
  await arcade.scene('Chess');
  await arcade.type('e4');
  await arcade.until(({ game }) => game.moves.length === 2);
});
