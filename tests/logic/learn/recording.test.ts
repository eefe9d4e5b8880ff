import { describe, expect, test } from 'vitest';
import { PuzzleTry } from '../../../src/logic/daily/puzzle-try.ts';
import { Tries } from '../../../src/logic/daily/tries.ts';
import { recordAttempt } from '../../../src/logic/learn/attempt-recorder.ts';
import { queueMistakes } from '../../../src/logic/learn/mistakes.ts';
import { Progress } from '../../../src/logic/learn/progress.ts';
import { PERSON } from '../../../src/logic/match/seats.ts';
import { FIRST_PLAYER } from '../../../src/logic/players/profiles.ts';
import { treeOf } from '../../../src/logic/record/tree.ts';
import { openRecords } from '../storage/browser.ts';
import { attemptAt, play, solver } from './solving.ts';

const LADDER = { id: 'ladder', fen: '7k/8/R7/1R6/8/8/8/4K3 w - - 0 1', mateIn: 2, patterns: [], grade: 500 };
const dueIds = (progress) => progress.due(Infinity).map(({ id }) => id);

function act(attempt, acts) {
  for (const each of acts.split(' ')) each === 'hint' ? attempt.askHint() : play(attempt, each);
}

describe('an attempt', () => {
  test.each([
    ['ladder', 'Rb7', { stars: 0, due: [], rating: 0 }],
    ['ladder', 'Rb7 Ra8', { stars: 3, due: [], rating: 1 }],
    ['ladder', 'hint', { stars: 0, due: ['ladder'], rating: -1 }],
    ['ladder', 'Kd1 Rb7 Ra8', { stars: 2, due: ['ladder'], rating: -1 }],
    ['lesson:ladder', 'hint Kd1 Rb7 Ra8', { stars: 2, due: [] }],
  ])('at %s that goes %s leaves %j', (id, acts, left) => {
    const [attempt, progress] = [attemptAt({ ...LADDER, id }), new Progress(openRecords())];
    const before = progress.rating('chess');
    recordAttempt(attempt, progress, () => 0);
    act(attempt, acts);
    const rating = Math.sign(progress.rating('chess') - before);
    expect({ stars: progress.stars({ id }), due: dueIds(progress), rating }).toMatchObject(left);
  });
});

describe('a day’s puzzle', () => {
  const DATE = '2026-03-15';

  function begun() {
    const tries = new Tries(openRecords(), 'main');
    tries.begin(DATE, 'chess', DATE);
    const visit = () => {
      const thisTry = new PuzzleTry(tries, DATE, 'chess');
      const attempt = attemptAt(LADDER, solver, thisTry.reached);
      thisTry.record(attempt);
      return (acts) => {
        act(attempt, acts);
        return [thisTry.counts, tries.get(DATE, 'chess').outcome];
      };
    };
    return visit;
  }

  test.each([
    ['Rb7', true, undefined],
    ['Rb7 Ra8', true, 'passed'],
    ['hint', false, 'missed'],
    ['Kd1 Rb7 Ra8', false, 'missed'],
  ])('after %s counts: %s, and is %s', (acts, counts, outcome) => {
    expect(begun()()(acts)).toEqual([counts, outcome]);
  });

  test('goes on where it was left, and is then practice from the start', () => {
    const visit = begun();
    visit()('Rb7');
    expect(visit()('Ra8')).toEqual([true, 'passed']);
    expect(visit()('Rb7 hint')).toEqual([false, 'passed']);
  });

  test('is practice in a tab where another has ended it', () => {
    const visit = begun();
    const [one, other] = [visit(), visit()];
    one('hint');
    expect(other('Rb7 Ra8')).toEqual([false, 'missed']);
  });
});

describe('a review in which White allows a fork and Black misses a mate', () => {
  const notes = [
    { grade: 'blunder', reason: { theme: 'fork' }, line: ['e2e4'] },
    { grade: 'blunder', reason: { theme: 'mate', cause: 'missedMate', puzzle: LADDER }, line: [] },
    {},
  ];
  const CPU = { kind: 'engine', level: 3 };

  test.each([
    ['two players here', {}, [0, 1]],
    ['White against the CPU', { seats: [PERSON, CPU] }, [0]],
    ['Black against the CPU', { seats: [PERSON, CPU], colours: [1, 0] }, [1]],
    ['White in a room', { online: 'Bo' }, [0]],
    ['Black in a room', { online: 'Bo', colours: [1, 0] }, [1]],
    ['White against another profile', { seats: [PERSON, { ...PERSON, player: 'bo' }] }, [0]],
    [
      'the second seat',
      {
        seats: [
          { ...PERSON, player: 'bo' },
          { ...PERSON, player: FIRST_PLAYER },
        ],
      },
      [1],
    ],
    ['a file', { imported: true }, [1]],
  ])('queues, for %s, its own moments once', (_, played, moments) => {
    const record = { game: 'chess', seats: [PERSON, PERSON], colours: [0, 1], tree: treeOf([]), ...played };
    const line = {
      record,
      player: FIRST_PLAYER,
      review: { notes, last: 2, turningPoint: 0 },
      turns: [0, 1, 0],
      startAt: String,
    };
    const progress = new Progress(openRecords());
    expect([queueMistakes(line, progress, 0), queueMistakes(line, progress, 0)]).toEqual([moments, []]);
    expect(dueIds(progress)).toHaveLength(moments.length);
  });
});
