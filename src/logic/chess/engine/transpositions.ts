import { type Move, NO_MOVE } from './move.ts';
import { isDecisive } from './scores.ts';
import type { State } from './state.ts';

/** What a stored score says about the true one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

export function boundOf(score: number, alpha: number, beta: number): number {
  return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

/** An entry's fields. The last holds the move, the depth and the bound. */
const LOCK = 0;
const EVALUATION = 1;
const SCORE = 2;
const FINDING = 3;
const FIELDS = 4;

export const NO_ENTRY = -1;

/** 16 MB. */
const MOST_ENTRIES = 2 ** 20;

/** What the search has found out about positions, which it meets again by other move orders and at each new depth. */
export class Transpositions {
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(nodes: number) {
    const size = Math.min(2 ** Math.ceil(Math.log2(nodes + 1)), MOST_ENTRIES);
    this.entries = new Int32Array(size * FIELDS);
    this.mask = size * FIELDS - 1;
  }

  /** The entry is good until the next `store`. */
  find({ key, lock }: State): number {
    const entry = (key * FIELDS) & this.mask;
    if (this.entries[entry + LOCK] === lock) return entry;
    return this.entries[(entry ^ FIELDS) + LOCK] === lock ? entry ^ FIELDS : NO_ENTRY;
  }

  move(entry: number): Move {
    return entry === NO_ENTRY ? NO_MOVE : (this.entries[entry + FINDING] as number) >> 10;
  }

  depth(entry: number): number {
    return ((this.entries[entry + FINDING] as number) >> 2) & 255;
  }

  evaluation(entry: number): number {
    return this.entries[entry + EVALUATION] as number;
  }

  score(entry: number, ply: number): number {
    return nearer(this.entries[entry + SCORE] as number, -ply);
  }

  is(entry: number, bound: number): boolean {
    return ((this.entries[entry + FINDING] as number) & bound) !== 0;
  }

  /** The stored score where it tells more than the outlook does, and otherwise the outlook. */
  refined(entry: number, outlook: number): number {
    if (entry === NO_ENTRY) return outlook;
    const score = this.score(entry, 0);
    return !isDecisive(score) && this.is(entry, score > outlook ? AT_LEAST : AT_MOST) ? score : outlook;
  }

  /** Whether the stored score makes a search of this depth and window needless. */
  settles(entry: number, depth: number, alpha: number, beta: number, ply: number): boolean {
    if (entry === NO_ENTRY || this.depth(entry) < depth) return false;
    const score = this.score(entry, ply);
    return score >= beta ? this.is(entry, AT_LEAST) : score <= alpha && this.is(entry, AT_MOST);
  }

  /** A position has two places to choose from, and takes the one with the shallower search. */
  store(state: State, depth: number, move: Move, score: number, bound: number, evaluation: number, ply: number): void {
    const { entries } = this;
    const known = this.find(state);
    if (known !== NO_ENTRY && this.depth(known) > depth + 3 && bound !== (AT_LEAST | AT_MOST)) return;
    const first = (state.key * FIELDS) & this.mask;
    const spare = this.depth(first) <= this.depth(first ^ FIELDS) ? first : first ^ FIELDS;
    const entry = known === NO_ENTRY ? spare : known;
    entries[entry + FINDING] = ((move || this.move(known)) << 10) | (depth << 2) | bound;
    entries[entry + LOCK] = state.lock;
    entries[entry + EVALUATION] = evaluation;
    entries[entry + SCORE] = nearer(score, ply);
  }
}

/** The table counts a win's plies from its own position, and the search from the root. */
function nearer(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}
