import { REACH } from './grid.ts';

/** What a stone on an empty point would make along one line. An open shape grows into an open four. */
export type Shape = number;
export const NOTHING = 0;
export const OVERLINE = 1;
export const TWO = 2;
export const OPEN_TWO = 3;
export const THREE = 4;
export const OPEN_THREE = 5;
export const FOUR = 6;
/** Two fours on one line, as in `X.XXX.X`. */
export const TWO_FOURS = 7;
export const OPEN_FOUR = 8;
export const FIVE = 9;

const ONE_STONE_SHORT: Readonly<Record<Shape, Shape>> = {
  [THREE]: TWO,
  [OPEN_THREE]: OPEN_TWO,
  [FOUR]: THREE,
  [TWO_FOURS]: THREE,
  [OPEN_FOUR]: OPEN_THREE,
};

/** A pattern is the ten neighbours of a point along a line, as a number in base 3 with these digits. */
const FREE = 0;
export const OWN = 1;
export const BLOCKED = 2;
const PATTERN_COUNT = 3 ** (2 * REACH);
const PLACE_VALUES = Int32Array.of(1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683);

export function placeValue(offset: number): number {
  return PLACE_VALUES[offset + REACH] as number;
}

const UNKNOWN = -1;

/** The shape of every pattern. Each is worked out when first asked for, so there is no wait at the start. */
export class ShapeTable {
  private readonly shapes = new Int8Array(PATTERN_COUNT).fill(UNKNOWN);

  constructor(private readonly sixWins: boolean) {}

  shapeOf(pattern: number): Shape {
    if (this.shapes[pattern] === UNKNOWN) this.shapes[pattern] = this.classify(pattern);
    return this.shapes[pattern] as Shape;
  }

  /** A shape is defined by what one more stone can make of it. */
  private classify(pattern: number): Shape {
    const run = 1 + ownInRow(pattern, -1) + ownInRow(pattern, 1);
    if (run >= 5) return run === 5 || this.sixWins ? FIVE : OVERLINE;

    let fives = 0;
    let best = NOTHING;
    for (let offset = -4; offset <= 4; offset++) {
      if (offset === 0 || digitAt(pattern, offset) !== FREE) continue;
      const grown = this.shapeOf(pattern + OWN * placeValue(offset));
      if (grown === FIVE) fives++;
      best = Math.max(best, grown);
    }
    if (fives > 1) return run === 4 ? OPEN_FOUR : TWO_FOURS;
    return fives === 1 ? FOUR : (ONE_STONE_SHORT[best] ?? NOTHING);
  }
}

function digitAt(pattern: number, offset: number): number {
  return Math.floor(pattern / placeValue(offset)) % 3;
}

function ownInRow(pattern: number, sign: number): number {
  let count = 0;
  while (count < REACH && digitAt(pattern, sign * (count + 1)) === OWN) count++;
  return count;
}

/** A cross is a point's four shapes in one number, four bits to a direction. */
export type Cross = number;
export const CROSS_COUNT = 1 << 16;

export function shapeIn(cross: Cross, direction: number): Shape {
  return (cross >> (4 * direction)) & 15;
}

export function withShape(cross: Cross, direction: number, shape: Shape): Cross {
  return (cross & ~(15 << (4 * direction))) | (shape << (4 * direction));
}

export function countIn(cross: Cross, shape: Shape): number {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) if (shapeIn(cross, direction) === shape) count++;
  return count;
}

export function foursIn(cross: Cross): number {
  return countIn(cross, FOUR) + countIn(cross, OPEN_FOUR) + 2 * countIn(cross, TWO_FOURS);
}
