import type { Board } from './board.ts';
import { type Move, targetOf } from './move.ts';
import type { MovePicker } from './ordering.ts';
import { distance } from './squares.ts';

/** What the search knows of the position at one step of its line. */
export class Ply {
  evaluation = 0;
  /** The evaluation with its corrections, or a loss when in check. */
  outlook = 0;
  /** The same, unless an earlier search of the position knows better. */
  estimate = 0;
  /** The outlook is better than at the same side's last turn. */
  improving = false;

  constructor(readonly picker: MovePicker) {}

  /** Counts the signs that the move just played may matter, though it comes late. */
  promiseOf(board: Board, move: Move, onBestLine: boolean, doomed: boolean): number {
    const presses = board.state.inCheck || distance(targetOf(move), board.army(board.turn).king) <= 2;
    const isKiller = move === this.picker.killer;
    return Number(onBestLine) + Number(!doomed) + Number(this.improving) + Number(isKiller) + Number(presses);
  }
}
