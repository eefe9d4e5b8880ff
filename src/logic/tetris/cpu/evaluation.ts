import { VISIBLE_ROWS, WIDTH } from '../board.ts';
import { bitCount, DOOR, FULL_ROW, heightsOf, type Stack } from './stack.ts';

/** What each fault of a stack costs. */
const COST = {
  /** A block beside a gap, in a row and in a column. */
  rowEdge: 9,
  columnEdge: 20,
  hole: 13,
  rowWithHole: 26,
  /** A block that lies over a hole. */
  cover: 2,
  /** A well, by the square of its depth up to three. Beyond that it must cost less than the holes of covering it. */
  well: 5,
  deepWell: 12,
  /** Each row of the stack's height. */
  height: 4,
  /** A column, by the square of how far it stands above a safe height. */
  peril: 1.5,
  /** The height at which a piece lands. */
  landing: 8,
  lost: 1e6,
};

/** What a clear of none to four rows is worth to a CPU that wants to attack. A single sends nothing. */
const ATTACK = [0, -55, 25, 90, 190];
/** What each cleared row is worth to one that must dig. */
const DIGGING = 25;
const SAFE_HEIGHT = 9;

/** How much of its greed a CPU can afford, from 1 down to 0 as the stack grows and the pieces speed up. */
export function calm(stack: Stack, speed: number): number {
  return Math.max(0, Math.min(1, (13 - stack.length - speed / 6) / 4));
}

/** The worth of one move itself, apart from the stack that it leaves. */
export function reward(full: number, landingHeight: number, greed: number): number {
  return greed * (ATTACK[full] ?? 0) + (1 - greed) * DIGGING * full - COST.landing * landingHeight;
}

/** The worth of a stack. Higher is better. A greedy CPU keeps its lowest column open, for an I. */
export function evaluate(stack: Stack, greed: number): number {
  if (((stack[VISIBLE_ROWS - 2] ?? 0) | (stack[VISIBLE_ROWS - 1] ?? 0)) & DOOR) return -COST.lost;
  const heights = heightsOf(stack);
  return -(rowFaults(stack) + columnFaults(heights, greed) + COST.height * stack.length);
}

function rowFaults(stack: Stack): number {
  let [cost, roof, above, holeColumns] = [0, 0, 0, 0];
  for (let y = stack.length - 1; y >= 0; y--) {
    const row = stack[y] as number;
    const walled = (row << 1) | 1 | (1 << (WIDTH + 1));
    const holes = roof & ~row;
    // Even an empty row has its two edges at the walls.
    cost += COST.rowEdge * (bitCount((walled ^ (walled >> 1)) & ((FULL_ROW << 1) | 1)) - 2);
    cost += COST.columnEdge * bitCount(row ^ above) + COST.hole * bitCount(holes) + (holes ? COST.rowWithHole : 0);
    roof |= row;
    above = row;
  }
  for (const row of stack) {
    cost += COST.cover * bitCount(row & holeColumns);
    holeColumns |= ~row;
  }
  return cost + COST.columnEdge * bitCount(above ^ FULL_ROW);
}

function columnFaults(heights: readonly number[], greed: number): number {
  const lowest = heights.indexOf(Math.min(...heights));
  let cost = 0;
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x] as number;
    const depth = Math.max(0, Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height);
    const shallow = Math.min(depth, 3);
    cost += (COST.well * shallow * (shallow + 1) + COST.deepWell * (depth - shallow)) * (x === lowest ? 1 - greed : 1);
    cost -= x === lowest ? greed * 2 * COST.rowEdge * Math.min(depth, 4) : 0;
    cost += COST.peril * Math.max(0, height - SAFE_HEIGHT) ** 2;
  }
  return cost;
}
