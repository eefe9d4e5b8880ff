import { CELL_BITS, CELL_COUNT, type Cell } from './grid.ts';

/** What a search found, in 32 bits: the move, the bounds, the depth and the score, from the low bits up. */
export type Entry = number;
export const NO_ENTRY: Entry = 0;
export const AT_LEAST = 1 << CELL_BITS;
export const AT_MOST = 2 << CELL_BITS;
const DEPTH_SHIFT = CELL_BITS + 2;
const SCORE_SHIFT = DEPTH_SHIFT + 6;
/** Depths come in half plies. */
export const DEEPEST = 31;

export function makeEntry(move: Cell, bounds: number, depth: number, score: number): Entry {
  return move | bounds | ((2 * depth) << DEPTH_SHIFT) | (score << SCORE_SHIFT);
}

export function moveOf(entry: Entry): Cell {
  return entry & (CELL_COUNT - 1);
}

export function depthOf(entry: Entry): number {
  return ((entry >> DEPTH_SHIFT) & 63) / 2;
}

export function scoreOf(entry: Entry): number {
  return entry >> SCORE_SHIFT;
}

/** Whether the entry answers a search of this depth and window. */
export function settles(entry: Entry, depth: number, alpha: number, beta: number): boolean {
  if (depthOf(entry) < depth) return false;
  if (scoreOf(entry) >= beta) return (entry & AT_LEAST) !== 0;
  if (scoreOf(entry) <= alpha) return (entry & AT_MOST) !== 0;
  return (entry & AT_LEAST) !== 0 && (entry & AT_MOST) !== 0;
}

/** Eight bytes each, so 4 MB. */
const MOST_SLOTS = 2 ** 19;

/** Remembers positions by their hashes. The newest entry takes the slot. */
export class Transpositions {
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(nodes: number) {
    const count = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(nodes + 1)));
    this.slots = new Int32Array(2 * count);
    this.mask = count - 1;
  }

  find(hash: number, check: number): Entry {
    const slot = 2 * (hash & this.mask);
    return this.slots[slot] === check ? (this.slots[slot + 1] as Entry) : NO_ENTRY;
  }

  store(hash: number, check: number, entry: Entry): void {
    const slot = 2 * (hash & this.mask);
    this.slots[slot] = check;
    this.slots[slot + 1] = entry;
  }
}
