import type { State } from './board.ts';
import { type Move, NO_MOVE } from './move.ts';
import { isDecisive } from './scores.ts';

/** What a stored score says about the true one. An exact score is both. */
const AT_LEAST = 1;
const AT_MOST = 2;

/** An entry's fields. */
const LOCK = 0;
const MOVE = 1;
const SCORE = 2;
const DEPTH_AND_BOUND = 3;
const FIELDS = 4;

/** 16 MB. */
const MOST_ENTRIES = 2 ** 20;

/** What the search has found out about positions, which it meets again by other move orders and at each new depth. */
export class Transpositions {
  private readonly entries: Int32Array;
  private readonly mask: number;

  /** A short search gets a small table, which is quicker to make. */
  constructor(nodes = MOST_ENTRIES) {
    const size = Math.min(2 ** Math.ceil(Math.log2(nodes)), MOST_ENTRIES);
    this.entries = new Int32Array(size * FIELDS);
    this.mask = size - 1;
  }

  bestMove(state: State): Move {
    const entry = this.entryOf(state);
    return this.entries[entry + LOCK] === state.lock ? (this.entries[entry + MOVE] as Move) : NO_MOVE;
  }

  /** A score that makes a search of this depth and window needless, if one is stored. */
  recall(state: State, depth: number, alpha: number, beta: number, ply: number): number | null {
    const entry = this.entryOf(state);
    const depthAndBound = this.entries[entry + DEPTH_AND_BOUND] as number;
    if (this.entries[entry + LOCK] !== state.lock || depthAndBound >> 2 < depth) return null;
    const score = nearer(this.entries[entry + SCORE] as number, -ply);
    const settles = (depthAndBound & AT_LEAST && score >= beta) || (depthAndBound & AT_MOST && score <= alpha);
    return settles ? score : null;
  }

  /** `move` is the one that raised alpha, if any did. */
  store(state: State, depth: number, move: Move, score: number, beta: number, ply: number): void {
    const entry = this.entryOf(state);
    const bound = (move === NO_MOVE ? 0 : AT_LEAST) | (score < beta ? AT_MOST : 0);
    this.entries[entry + MOVE] = move || this.bestMove(state);
    this.entries[entry + LOCK] = state.lock;
    this.entries[entry + SCORE] = nearer(score, ply);
    this.entries[entry + DEPTH_AND_BOUND] = (depth << 2) | bound;
  }

  private entryOf(state: State): number {
    return (state.key & this.mask) * FIELDS;
  }
}

/** The table counts a win's plies from its own position, and the search from the root. */
function nearer(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}
