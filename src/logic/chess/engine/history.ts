import type { Board } from './board.ts';
import { type Move, originOf, targetOf } from './move.ts';
import { PIECES } from './pieces.ts';
import { SQUARES } from './squares.ts';

/** Of each table. */
const MOST_MERIT = 8192;
/** A piece and the square that it goes to. */
const ARRIVALS = PIECES * 64;

/** How well each quiet move has done in this search: at all, and after each of the last two moves. */
export class History {
  private readonly overall = new Int16Array(2 * SQUARES * SQUARES);
  private readonly sequels = new Int16Array(ARRIVALS * ARRIVALS);

  constructor(private readonly board: Board) {}

  meritOf(move: Move): number {
    const { board, sequels } = this;
    const { state } = board;
    const arrival = arrivalOf(board.at(originOf(move)), move);
    return (
      (this.overall[2 * move + board.turn] as number) +
      (sequels[this.rowAfter(state.move) + arrival] as number) +
      (sequels[this.rowAfter((state.previous ?? state).move) + arrival] as number)
    );
  }

  reward(move: Move, bonus: number): void {
    const { board, sequels } = this;
    const { state } = board;
    const arrival = arrivalOf(board.at(originOf(move)), move);
    nudge(this.overall, 2 * move + board.turn, bonus);
    nudge(sequels, this.rowAfter(state.move) + arrival, bonus);
    nudge(sequels, this.rowAfter((state.previous ?? state).move) + arrival, bonus);
  }

  private rowAfter(move: Move): number {
    return arrivalOf(this.board.at(targetOf(move)), move) * ARRIVALS;
  }
}

function arrivalOf(piece: number, move: Move): number {
  const square = targetOf(move);
  return piece * 64 + ((square + (square & 7)) >> 1);
}

/** Old merit fades as new comes in, which keeps it within bounds. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  const merit = table[index] as number;
  table[index] = merit + bonus - (merit * Math.abs(bonus)) / MOST_MERIT;
}
