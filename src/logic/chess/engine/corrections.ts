import type { Board } from './board.ts';
import { nudge } from './history.ts';

const SLOTS = 2 ** 14;
const MOST_BONUS = 2000;

/** By how much searches have found the evaluation wrong, in positions with the same pawns or one side's same pieces. */
export class Corrections {
  private readonly errors = new Int16Array(3 * SLOTS);

  /** A lead also fades as the fifty moves run out. */
  corrected(board: Board, evaluation: number): number {
    const { errors } = this;
    const error =
      (errors[slotOf(board, 0)] as number) +
      (errors[slotOf(board, 1)] as number) +
      (errors[slotOf(board, 2)] as number);
    return (((evaluation + (error >> 7)) * (256 - board.state.quietPlies)) / 256) | 0;
  }

  learn(board: Board, error: number, depth: number): void {
    const bonus = Math.max(-MOST_BONUS, Math.min(2 * error * depth, MOST_BONUS));
    for (let part = 0; part < 3; part++) nudge(this.errors, slotOf(board, part), bonus);
  }
}

function slotOf(board: Board, part: number): number {
  const key = part === 2 ? board.pawnKey : board.army(part === 0 ? 0 : 1).key;
  return part * SLOTS + ((2 * key + board.turn) & (SLOTS - 1));
}
