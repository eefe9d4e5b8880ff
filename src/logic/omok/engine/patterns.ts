import { REACH } from './grid.ts';

/**
 * What a stone on an empty point would make along one line. An open shape grows into an open four, and a wide one into
 * a three that can do so at either end.
 */
export type Shape = number;
export const NOTHING = 0;
export const OVERLINE = 1;
const ONE = 2;
const OPEN_ONE = 3;
export const TWO = 4;
export const OPEN_TWO = 5;
const WIDE_TWO = 6;
export const THREE = 7;
const OPEN_THREE = 8;
const WIDE_THREE = 9;
export const FOUR = 10;
/** Two fours on one line, as in `X.XXX.X`. */
const TWO_FOURS = 11;
export const OPEN_FOUR = 12;
export const FIVE = 13;

const ONE_STONE_SHORT: Readonly<Record<Shape, Shape>> = {
  [TWO]: ONE,
  [OPEN_TWO]: OPEN_ONE,
  [WIDE_TWO]: OPEN_ONE,
  [THREE]: TWO,
  [OPEN_THREE]: OPEN_TWO,
  [WIDE_THREE]: WIDE_TWO,
  [FOUR]: THREE,
  [TWO_FOURS]: THREE,
  [OPEN_FOUR]: OPEN_THREE,
};

export function isOpenThree(shape: Shape): boolean {
  return shape === OPEN_THREE || shape === WIDE_THREE;
}

/** A pattern is the ten neighbours of a point along a line, as a number in base 3 with these digits. */
const FREE = 0;
const OWN = 1;
const BLOCKED = 2;
const PATTERN_COUNT = 3 ** (2 * REACH);
const PLACE_VALUES = Int32Array.of(1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683);

function placeValue(offset: number): number {
  return PLACE_VALUES[offset + REACH] as number;
}

const WINDOW = (1 << PLACE_VALUES.length) - 1;
const IN_BASE_3 = Uint16Array.from({ length: WINDOW + 1 }, (_, bits) =>
  PLACE_VALUES.reduce((sum, value, bit) => sum + value * ((bits >> bit) & 1), 0),
);

/** The pattern round one bit of a line, from the line's own stones and its blocked points. */
export function patternAt(bit: number, own: number, blocked: number): number {
  const shift = bit - REACH;
  return (IN_BASE_3[(own >> shift) & WINDOW] as number) + BLOCKED * (IN_BASE_3[(blocked >> shift) & WINDOW] as number);
}

const UNKNOWN = -1;

/** The shape of every pattern. Each is worked out when first asked for, so there is no wait at the start. */
export class ShapeTable {
  private readonly shapes = new Int8Array(PATTERN_COUNT).fill(UNKNOWN);

  /** How far away a stone can change a shape. */
  readonly reach: number;

  constructor(private readonly sixWins: boolean) {
    this.reach = sixWins ? REACH - 1 : REACH;
  }

  shapeOf(pattern: number): Shape {
    if (this.shapes[pattern] === UNKNOWN) this.shapes[pattern] = this.classify(pattern);
    return this.shapes[pattern] as Shape;
  }

  /** A shape is defined by what one more stone can make of it. */
  private classify(pattern: number): Shape {
    const run = 1 + ownInRow(pattern, -1) + ownInRow(pattern, 1);
    if (run >= 5) return run === 5 || this.sixWins ? FIVE : OVERLINE;

    let fives = 0;
    let openFours = 0;
    let best = NOTHING;
    for (let offset = -4; offset <= 4; offset++) {
      if (offset === 0 || digitAt(pattern, offset) !== FREE) continue;
      const grown = this.shapeOf(pattern + OWN * placeValue(offset));
      if (grown === FIVE) fives++;
      if (grown === OPEN_FOUR) openFours++;
      best = Math.max(best, grown);
    }
    if (fives > 1) return run === 4 ? OPEN_FOUR : TWO_FOURS;
    if (fives === 1) return FOUR;
    return openFours > 1 ? WIDE_THREE : (ONE_STONE_SHORT[best] ?? NOTHING);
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

export function countAtLeast(cross: Cross, shape: Shape): number {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) if (shapeIn(cross, direction) >= shape) count++;
  return count;
}

/** Whether any shape is a two or better, which are the shapes with either of their two high bits set. */
export function joinsStones(cross: Cross): boolean {
  return (cross & 0xcccc) !== 0;
}

export function openThreesIn(cross: Cross): number {
  return countIn(cross, OPEN_THREE) + countIn(cross, WIDE_THREE);
}

export function foursIn(cross: Cross): number {
  return countIn(cross, FOUR) + countIn(cross, OPEN_FOUR) + 2 * countIn(cross, TWO_FOURS);
}
