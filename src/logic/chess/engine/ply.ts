import type { Board } from './board.ts';
import { coverFrom } from './cover.ts';
import { type Move, targetOf } from './move.ts';
import type { MovePicker } from './ordering.ts';
import { kindOf, PAWN } from './pieces.ts';
import { ANY, setOf } from './sets.ts';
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
  /** The plies that are taken off the search of its present move. */
  reduction = 0;
  /** The plies that are added to its own. */
  hindsight = 0;

  constructor(readonly picker: MovePicker) {}

  /** How much less than usual to reduce the late move just played, in 1024ths of a ply. Each sign that it may matter counts. */
  promiseOf(board: Board, move: Move, onBestLine: boolean, refutable: boolean): number {
    const presses = board.state.inCheck || distance(targetOf(move), board.army(board.turn).king) <= 2;
    const isKiller = move === this.picker.killer;
    const signs = Number(this.improving) + Number(isKiller) + Number(presses);
    const threats = Number(board.state.inCheck) + Number(menaces(board, targetOf(move)));
    return 1400 * Number(onBestLine) - 1100 * Number(refutable) + 950 * signs + 600 * threats - 870;
  }
}

/** Whether the piece that has just moved, other than a pawn, attacks one that stands to be lost. */
function menaces({ pieces, sets, state: { cover }, turn }: Board, square: number): boolean {
  if (kindOf(pieces[square] as number) === PAWN) return false;
  for (let half = 0; half < 2; half++) {
    const victims = (cover.sets[coverFrom(square) + half] as number) & (sets[setOf(ANY, turn) + half] as number);
    if (victims !== 0 && (victims & cover.menaced(sets, turn, half)) !== 0) return true;
  }
  return false;
}
