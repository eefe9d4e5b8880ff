import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board, State } from './board.ts';
import { leadInEnding, materialOf } from './endings.ts';
import { NO_MOVE, originOf, targetOf } from './move.ts';
import { FULL, NEURONS, pack, stageOf, viewOf, WORDS } from './network.ts';
import { EMPTY, POSTS } from './pieces.ts';
import { negated } from './scores.ts';
import { postOf } from './squares.ts';
import weights from './weights.json';

const ROWS = pack(weights);
const OUTPUTS = Int32Array.from(weights.outputs.flat());
/** Sums are kept for each side at so many plies, and then their places are used again. */
const KEPT = 128;
/** It is quicker to add up the board again than to follow more moves than this. */
const LONGEST_TRAIL = 8;

/** Judges a position without looking ahead: its material, and what the network says besides. */
export class Evaluation {
  private readonly sums = new Int32Array(2 * KEPT * WORDS);
  /** Which position and view each row of sums is of. */
  private readonly tags = new Int32Array(2 * KEPT).fill(-1);

  constructor(private readonly board: Board) {}

  /** For the side to move. */
  score(): number {
    const { board } = this;
    const own = board.turn;
    const other = otherColour(own);
    const row = stageOf(board) * (2 * NEURONS + 1);
    const opinion = (this.weigh(own, row) + this.weigh(other, row + NEURONS)) / FULL ** 2;
    const score =
      materialOf(board, own) - materialOf(board, other) + (opinion | 0) + (OUTPUTS[row + 2 * NEURONS] as number);
    return score > 0 ? leadInEnding(board, own, score) : negated(leadInEnding(board, other, negated(score)));
  }

  private weigh(colour: Colour, row: number): number {
    const { board, sums } = this;
    const view = viewOf(board, colour);
    const slot = slotOf(board.state, colour);
    if (!this.follow(board.state, colour, view, LONGEST_TRAIL)) {
      this.addUp(slot, view);
      // The other moves from the position before are likely to come next.
      if (isPlain(board.state)) this.cross(board.state, colour, view, false);
    }
    let total = 0;
    for (let word = 0; word < WORDS; word++) {
      const pair = sums[slot * WORDS + word] as number;
      const first = Math.imul(fired((pair << 16) >> 16), OUTPUTS[row + 2 * word] as number);
      total = (total + first + Math.imul(fired(pair >> 16), OUTPUTS[row + 2 * word + 1] as number)) | 0;
    }
    return total;
  }

  /** A position's sums are made from those before it, if they are known. */
  private follow(state: State, colour: Colour, view: number, steps: number): boolean {
    if (this.tags[slotOf(state, colour)] === (state.lock ^ view)) return true;
    if (steps === 0 || !isPlain(state) || !this.follow(state.previous as State, colour, view, steps - 1)) return false;
    this.cross(state, colour, view, true);
    return true;
  }

  /** A move changes only three rows. This makes the sums after it from those before it, or the other way round. */
  private cross(state: State, colour: Colour, view: number, forward: boolean): void {
    const { sums } = this;
    const { move, mover, captured } = state;
    const made = forward ? state : (state.previous as State);
    const from = slotOf(forward ? (state.previous as State) : state, colour) * WORDS;
    const into = slotOf(made, colour) * WORDS;
    const left = (postOf(mover, originOf(move)) ^ view) * WORDS;
    const reached = (postOf(mover, targetOf(move)) ^ view) * WORDS;
    const taken = (postOf(captured, targetOf(move)) ^ view) * WORDS;
    for (let word = 0; word < WORDS; word++) {
      const change = (ROWS[reached + word] as number) - (ROWS[left + word] as number) - (ROWS[taken + word] as number);
      sums[into + word] = (sums[from + word] as number) + (forward ? change : 0 - change);
    }
    this.tags[slotOf(made, colour)] = made.lock ^ view;
  }

  private addUp(slot: number, view: number): void {
    const { board, sums } = this;
    for (let word = 0; word < WORDS; word++) sums[slot * WORDS + word] = ROWS[POSTS * WORDS + word] as number;
    for (let colour = 0; colour < 2; colour++) {
      const { squares, size } = board.army(colour as Colour);
      for (let index = 0; index < size; index++) {
        const square = squares[index] as number;
        const row = (postOf(board.at(square), square) ^ view) * WORDS;
        for (let word = 0; word < WORDS; word++) (sums[slot * WORDS + word] as number) += ROWS[row + word] as number;
      }
    }
    this.tags[slot] = board.state.lock ^ view;
  }
}

/** It was reached by one piece's move, or by a pass. */
function isPlain({ previous, move, mover }: State): boolean {
  return previous !== null && (mover !== EMPTY || move === NO_MOVE);
}

function slotOf({ ply }: State, colour: Colour): number {
  return 2 * (ply % KEPT) + colour;
}

/** Held between 0 and `FULL` without a branch, which the processor could not predict, and squared. */
function fired(sum: number): number {
  const level = ((sum & ~(sum >> 31)) | ((FULL - sum) >> 31)) & FULL;
  return Math.imul(level, level);
}
