import { describe, expect, test } from 'vitest';
import { difficultyOf } from '../../../src/logic/omok/engine/difficulty.ts';
import { OmokPosition } from '../../../src/logic/omok/position.ts';
import { omokMoveEvents, threatTo } from '../../../src/logic/omok/threats.ts';

const after = (moves, rule = 'freestyle') =>
  moves.split(' ').reduce((position, move) => position.play(move).value, OmokPosition.start(15, rule));

describe('a threat to White', () => {
  test.each([
    ['two stones', 'H8 A1 I8', null],
    ['an open three', 'H8 A1 I8 A3 J8', { kind: 'three', points: ['G8', 'K8'] }],
    ['a broken three', 'H8 A1 I8 A3 K8', { kind: 'three', points: ['J8'] }],
    ['a closed three', 'H8 G8 I8 A3 J8', null],
    ['a four, before a three', 'H8 G8 I8 A3 J8 A5 K9 A7 K10 A9 K8', { kind: 'five', points: ['L8'] }],
    ['a four, when White can win at once', 'H8 A1 I8 A2 J8 A3 O15 A4 K8', null],
    ['a game that is over', 'H8 A1 I8 A2 J8 A3 K8 A4 L8', null],
  ])('%s', (_, moves, threat) => {
    expect(threatTo(after(moves), 1)).toEqual(threat);
  });

  test('a six is one only where it wins', () => {
    const moves = 'C8 B8 D8 A1 E8 A3 G8 A5 H8';
    expect(threatTo(after(moves), 1)).toEqual({ kind: 'five', points: ['F8'] });
    expect(threatTo(after(moves, 'renju'), 1)).toBeNull();
  });

  test("Black's own three is none to Black", () => {
    expect(threatTo(after('H8 A1 I8 A3 J8'), 0)).toBeNull();
  });
});

test.each([
  ['H8 A1 I8', null],
  ['H8 A1 I8 A3 J8', 'three'],
  ['H8 A1 I8 A3 J8 K8', 'block'],
  ['H8 A1 I8 A3 J8 K8 G8', 'four'],
  ['H8 A1 I8 A3 J8 A5 K8', 'openFour'],
  ['H8 A1 I8 A3 J8 A5 K8 L8', null],
  ['H8 A1 I8 A3 J9 A5 J10 A7 J8', 'doubleThree'],
  ['H8 G8 I8 A3 J8 A5 K9 A7 K10 A9 K8', 'fourThree'],
  ['H8 G8 I8 A3 J8 A5 K9 A7 K10 K12 K11 A9 K8', 'doubleFour'],
])('the last move of %s is the event %s', (moves, event) => {
  expect(omokMoveEvents(after(moves)).at(-1)).toBe(event);
});

test('an opening move, a block of five and a five are easy, and a crowded board is harder than a three to block', () => {
  const four = 'H8 G8 I8 A3 J8 A5 K8';
  expect(difficultyOf(after('H8'), 'I9')).toBe(0);
  expect(difficultyOf(after(four), 'L8')).toBe(0);
  expect(difficultyOf(after(`${four} A9`), 'L8')).toBe(0);
  const three = difficultyOf(after('H8 A1 I8 A3 J8'), 'K8');
  expect(three).toBeGreaterThan(0);
  expect(difficultyOf(after('H8 I9 J8 G8 H10 H9 G9 I7'), 'I10')).toBeGreaterThan(three);
});
