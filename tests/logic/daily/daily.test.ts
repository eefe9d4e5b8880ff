import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MINED } from '../../../src/assets/puzzles.ts';
import { chessChallenge } from '../../../src/logic/daily/chess-challenge.ts';
import { addDays, monthOf, monthStart } from '../../../src/logic/daily/dates.ts';
import { omokChallenge } from '../../../src/logic/daily/omok-challenge.ts';
import { firstTryIn, standingOf, tetrisChallenge } from '../../../src/logic/daily/tetris-challenge.ts';
import { Tries } from '../../../src/logic/daily/tries.ts';
import { parseProblems } from '../../../src/logic/learn/problem.ts';
import { hash } from '../../../src/logic/shared/hash.ts';
import { SoloGame } from '../../../src/logic/tetris/game.ts';
import { hasMode, TETRIS_TABLES } from '../../../src/logic/tetris/modes.ts';
import { soloSetup } from '../../../src/logic/tetris/saved.ts';
import { Browser, backUp, openRecords, restore } from '../storage/browser.ts';

const OMOK = parseProblems('omok', readFileSync('src/assets/puzzles/omok.txt', 'utf8'));
const DATE = '2026-03-15';
const PASSED = { outcome: 'passed', over: true };
const MISSED = { outcome: 'missed', over: true };
const daysFrom = (date, length) => Array.from({ length }, (_, days) => addDays(date, days));

function play(tries, date, today = date, news = PASSED) {
  tries.begin(date, 'chess', today);
  return tries.report(date, 'chess', news);
}

describe('a day’s challenges', () => {
  test.each([
    ['2026-03-15', 'modern-normal-4023331100', { of: 'lines', target: 30 }, '6c3a70f4', '21f3747b'],
    ['2026-03-16', 'classic-timed-3085805790', { of: 'score', target: 100_000 }, 'abfaa7f0', 'ac1b95c2'],
    ['2027-01-01', 'classic-normal-589673105', { of: 'tetrises', target: 2 }, '069e4d08', '1565e7af'],
    ['2028-02-29', 'modern-sprint-20-2228772108', { of: 'time', target: 9000 }, '96465cf8', 'cd71f63d'],
  ])('of %s never change', (date, id, goal, chess, omok) => {
    expect(tetrisChallenge(date)).toMatchObject({ id, goal });
    expect([chessChallenge(date, MINED).id, omokChallenge(date, OMOK).id]).toEqual([chess, omok]);
  });

  // An edit that spares the days above can still change others. New puzzles need a pool of their own, from a future date on.
  test('are picked from the same puzzles, in the same way, as ever', () => {
    const picks = (challenge, set) => daysFrom(DATE, 14).map((date) => challenge(date, set).id);
    const mates = MINED.map(({ id, fen, mateIn }) => [id, fen, mateIn]);
    const omok = OMOK.map(({ id, start, goal, line }) => [id, start, goal, line.length]);
    const pinned = [mates, omok, [picks(chessChallenge, MINED), picks(omokChallenge, OMOK)]];
    expect(pinned.map((each) => hash(each.join()))).toEqual(['0py2r8h01u9h3q', '06wfr1a0kpi4xv', '13gk1jz0dy8agu']);
  });

  test('do not repeat in a year, and the mode is never yesterday’s', () => {
    const year = daysFrom(DATE, 366);
    const options = year.map((date) => tetrisChallenge(date).options);
    expect(new Set(options.map(({ seed }) => seed)).size).toBe(366);
    expect(new Set(year.map((date) => chessChallenge(date, MINED).id)).size).toBe(366);
    expect(options.filter(({ rules, mode }, day) => !hasMode(rules, mode) || mode === options[day - 1]?.mode)).toEqual(
      [],
    );
  });

  test('give every table its turn in a fortnight', () => {
    const played = daysFrom('2027-01-03', 14).map((date) => tetrisChallenge(date).options);
    for (const { rules, mode } of TETRIS_TABLES)
      expect(played).toContainEqual(expect.objectContaining({ rules, mode }));
  });

  test('exist on a computer whose clock has been reset', () => {
    expect(chessChallenge('1969-12-31', MINED).mateIn).toBe(2);
    expect(tetrisChallenge('1969-12-31').options.mode).toBe('item');
  });

  test('a goal is passed when it is reached, and a race only when it is finished in time', () => {
    const game = new SoloGame(soloSetup(tetrisChallenge(DATE).options, 0));
    const outcomeOf = (of, target) => standingOf({ of, target }, game).outcome;
    game.simulation.stats.lines = 30;
    for (let step = 0; step < 60; step++) game.step();
    expect([outcomeOf('lines', 30), outcomeOf('lines', 31), outcomeOf('time', 100)]).toEqual([
      'passed',
      undefined,
      undefined,
    ]);
    game.simulation.end('goal');
    expect([outcomeOf('lines', 31), outcomeOf('time', 100), outcomeOf('time', 99)]).toEqual([
      'missed',
      'passed',
      'missed',
    ]);
  });
});

test('a month is laid out in weeks from Sunday', () => {
  expect(monthOf('2026-02-14')).toEqual(daysFrom('2026-02-01', 28));
  expect(monthOf('2028-02-29')).toEqual([null, null, ...daysFrom('2028-02-01', 29), null, null, null, null]);
  expect([monthStart('2026-01-31', -1), monthStart('2026-01-31', 1)]).toEqual(['2025-12-01', '2026-02-01']);
});

describe('the first try', () => {
  test('counts once, even in two tabs that have not heard of each other', () => {
    const browser = new Browser();
    const [one, other] = [browser.openTab(), browser.openTab()].map(({ records }) => new Tries(records, 'main'));
    expect([play(one, DATE, DATE, MISSED), play(other, DATE)]).toEqual([true, false]);
    expect(other.get(DATE, 'chess')).toMatchObject(MISSED);
  });

  test('is each player’s own, and is found by its game', () => {
    const records = openRecords();
    new Tries(records, 'main').begin(DATE, 'tetris', DATE, 'first');
    new Tries(records, 'main').begin(DATE, 'tetris', DATE, 'again');
    new Tries(records, 'ann').begin(DATE, 'tetris', DATE, 'hers');
    expect(['first', 'again', 'hers'].map((id) => firstTryIn(records, id))).toEqual([
      { player: 'main', date: DATE },
      undefined,
      { player: 'ann', date: DATE },
    ]);
  });

  test('stays passed if its game is lost afterwards', () => {
    const tries = new Tries(openRecords(), 'main');
    play(tries, DATE, DATE, { outcome: 'passed', value: 30 });
    tries.report(DATE, 'chess', MISSED);
    expect(tries.get(DATE, 'chess')).toMatchObject({ ...PASSED, value: 30 });
  });

  test('comes back from a backup, which replaces none that is over', async () => {
    const tabs = [new Browser().openTab(), new Browser().openTab()];
    const [there, here] = tabs.map(({ records }) => new Tries(records, 'main'));
    const days = daysFrom(DATE, 3);
    for (const date of days) play(there, date);
    play(here, days[0], days[0], MISSED);
    here.begin(days[1], 'chess', days[1]);
    await restore(tabs[1], await backUp(tabs[0]));
    expect(days.map((date) => here.get(date, 'chess').outcome)).toEqual(['missed', 'passed', 'passed']);
  });
});

describe('the streak', () => {
  test.each(['2026-12-29', '2028-02-27', '2026-03-06', '2026-10-23'])(
    'runs on from %s over a month’s end or a clock change, until a whole day is left out',
    (start) => {
      const tries = new Tries(openRecords(), 'main');
      for (const date of daysFrom(start, 5)) play(tries, date);
      expect(daysFrom(start, 7).map((today) => tries.streak(today))).toEqual([1, 2, 3, 4, 5, 5, 0]);
    },
  );

  test('counts a miss, but not a day played later or a try left open', () => {
    const tries = new Tries(openRecords(), 'main');
    const [first, skipped, third, today] = daysFrom(DATE, 4);
    play(tries, first);
    play(tries, skipped, today);
    play(tries, third, third, MISSED);
    tries.begin(today, 'tetris', today);
    expect(tries.streak(today)).toBe(1);
  });
});
