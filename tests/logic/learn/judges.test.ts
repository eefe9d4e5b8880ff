import { describe, expect, test } from 'vitest';
import { CHESS_LESSONS } from '../../../src/config/lessons/chess.ts';
import { OMOK_LESSONS } from '../../../src/config/lessons/omok.ts';
import { starsOf } from '../../../src/logic/learn/attempt.ts';
import { filtered, puzzleAt, varied } from '../../../src/logic/learn/choice.ts';
import { problemFromTurningPoint } from '../../../src/logic/learn/mistakes.ts';
import { makeProblems, parseProblems } from '../../../src/logic/learn/problem.ts';
import { Progress } from '../../../src/logic/learn/progress.ts';
import { Random } from '../../../src/logic/shared/random.ts';
import { openRecords } from '../storage/browser.ts';
import { attemptAt, followHints, play, solver } from './solving.ts';

const stepOf = (id) =>
  [...CHESS_LESSONS, ...OMOK_LESSONS].flatMap(({ steps }) => steps).find((step) => step.id === `lesson:${id}`);

test.each([
  ['chess-rook-1', 'e7', 'e2e7', 'correct'],
  ['chess-pawn-2', 'a pawn past its star', 'd3d4', 'passed'],
  ['chess-guarded-1', 'a guarded pawn', 'Qxe5', 'taken'],
  ['chess-guarded-1', 'a move that takes nothing', 'h3', 'noCapture'],
  ['chess-capture-2', 'the pawn, where the queen was to be had', 'Nxg5', 'worthLess'],
  ['chess-defence-1', 'another safe square', 'Nf3', 'solved'],
  ['chess-defence-1', 'a safe square that the engine likes less', 'Nb3', 'solved'],
  ['chess-defence-1', 'the knight left where it is', 'h3', 'taken'],
  ['chess-check-1', 'no check', 'Ra7', 'noCheck'],
  ['chess-castling-1', 'the other side', 'O-O-O', 'other'],
  ['chess-stalemate-1', 'stalemate', 'Qg6', 'stalemate'],
  ['chess-fork-1', 'a check that forks nothing', 'Nf6+', 'taken'],
  ['chess-pin-2', 'a check that gives the rook away', 'Rxe5+', 'taken'],
  ['chess-queen-mate-1', 'the queen given away', 'Qd5+', 'taken'],
  ['omok-five-1', 'a stone apart', 'a1', 'missedFive'],
  ['omok-open-four-1', 'either end', 'g5', 'correct'],
  ['omok-open-four-1', 'a four with a gap', 'b5', 'noOpenFour'],
  ['omok-open-three-1', 'a stone apart', 'a1', 'noThree'],
  ['omok-block-three-1', 'no block', 'a1', 'loses'],
  ['omok-block-three-1', 'the other end', 'g5', 'solved'],
  ['omok-four-three-1', 'a quiet move', 'a1', 'noThreat'],
  ['omok-four-three-1', 'a slower win', 'f6', 'onlyFours'],
  ['omok-trap-three-1', 'the four that Black may block', 'e5', 'answered'],
])('%s judges %s', (id, _what, moves, verdict) => {
  expect(play(attemptAt(stepOf(id)), moves)).toBe(verdict);
});

test('the lessons on fouls have the crosses that they speak of', () => {
  expect([...attemptAt(stepOf('omok-renju-1')).position.forbidden.keys()]).toContain('D7');
  for (const step of ['three', 'four', 'six'].map((foul) => stepOf(`omok-trap-${foul}-1`)))
    expect([...attemptAt(step).position.play('f6').value.forbidden.keys()]).toContain(step.marks[0]);
});

test('no Omok lesson is solved by the point that the cursor starts on', () => {
  const steps = OMOK_LESSONS.flatMap((lesson) => lesson.steps).filter(({ start }) => start.includes(' 9 '));
  expect(steps.length).toBeGreaterThan(20);
  expect(steps.filter((step) => play(attemptAt(step), 'e5') === 'solved').map(({ id }) => id)).toEqual([]);
});

test('a move that the engine finds as good is right in one’s own game, but not in a tactic', () => {
  const { start, line } = stepOf('chess-guarded-1');
  const verdicts = ['game:1', 'a1'].map((id) =>
    play(attemptAt({ id, game: 'chess', goal: 'best', start, line }), 'h3'),
  );
  expect(verdicts).toEqual(['solved', 'worse']);
});

test('a detour or a slip costs stars, and an attempt goes on from where it was left', () => {
  const stars = (moves) => {
    const attempt = attemptAt(stepOf('chess-rook-1'));
    return [play(attempt, moves), starsOf(attempt)];
  };
  expect([stars('e2e7 e7c7'), stars('e2e3 e3e7 e7c7'), stars('e2e3 e3e4 e4e5 e5e7 e7c7')]).toEqual(
    [3, 2, 1].map((count) => ['solved', count]),
  );
  expect(play(attemptAt(stepOf('chess-rook-1'), solver, ['e2e7']), 'e7c7')).toBe('solved');
  expect([
    followHints({ ...stepOf('chess-knight-1'), line: [] }, 5),
    followHints(stepOf('omok-block-four-1'), 1),
  ]).toEqual([2, 1]);
});

describe('puzzles at one’s level', () => {
  const problems = [300, 500, 900, 1300, 2000].flatMap((grade) =>
    Array.from({ length: 15 }, (_, index) => ({
      id: `${grade}-${index}`,
      game: 'omok',
      goal: 'vcf',
      start: '',
      line: Array(1 + 2 * (index % 6)).fill('H8'),
      themes: [index % 2 ? 'vcf' : 'foul'],
      grade,
    })),
  );

  test('grow harder as they are solved, and only a first try is rated', () => {
    const [progress, random] = [new Progress(openRecords()), new Random(1)];
    const grades = Array.from({ length: 20 }, (_, time) => {
      const puzzle = puzzleAt(progress.rating('omok'), problems, progress, random);
      progress.solve(puzzle, 3, time);
      return puzzle.grade;
    });
    const rating = progress.rating('omok');
    progress.miss(
      problems.find((puzzle) => progress.solved(puzzle)),
      30,
    );
    expect([grades[0], grades.at(-1), progress.rating('omok'), progress.rating('chess')]).toEqual([
      500,
      2000,
      rating,
      500,
    ]);
    progress.miss(problems[0], 31);
    expect(progress.rating('omok')).toBeLessThan(rating);
  });

  test('reach a club player’s level by the fourth, and do not run ahead of a beginner', () => {
    const gradesFor = (strength) => {
      const progress = new Progress(openRecords());
      return Array.from({ length: 16 }, (_, time) => {
        const puzzle = { ...problems[0], id: `${time}`, grade: progress.level('omok') };
        if (puzzle.grade <= strength) progress.solve(puzzle, 3, time);
        else progress.miss(puzzle, time);
        return puzzle.grade;
      });
    };
    const club = gradesFor(1800);
    expect([...club.slice(0, 4), club.at(-1)]).toEqual([500, 843, 1241, 1676, 1820]);
    expect(Math.max(...gradesFor(400))).toBe(500);
  });

  test('are never two mates running, unless there are only mates', () => {
    const [mate, other] = [{ id: 'mate', mateIn: 3 }, problems[0]];
    expect([varied([mate, other], mate), varied([mate, other], other), varied([mate], mate)]).toEqual([
      [other],
      [mate, other],
      [mate],
    ]);
  });

  test('are filtered, and written down whole', () => {
    expect(filtered(problems, { theme: 'vcf', length: 5, difficulty: 'medium' }).map(({ id }) => id)).toEqual([
      '900-5',
      '900-11',
    ]);
    expect(parseProblems('omok', makeProblems(problems))).toEqual(problems);
  });
});

test('a turning point with a reason becomes a puzzle, to win or to defend', () => {
  const problem = (game, reason, grade = 'blunder') =>
    problemFromTurningPoint(game, { turningPoint: 0, notes: [{ grade, reason, line: ['x'] }] }, () => 'start')?.goal;
  expect([
    problem('omok', { theme: 'fourThree', missed: true }),
    problem('omok', { theme: 'openThree', missed: false }),
    problem('chess', { theme: 'fork' }, 'mistake'),
    problem('omok', { theme: 'initiative' }, 'mistake'),
    problem('chess', { theme: 'mate' }),
    problem('chess', null),
  ]).toEqual(['vct', 'defend', 'best', undefined, undefined, undefined]);
});
