import type { Landing } from './landing.ts';
import type { Piece } from './piece.ts';

export const WAITING_ROWS = 10;

export interface Attack {
  /** Top first, `#` and `.`. */
  readonly rows: readonly string[];
  /** Where each of them lay on the sender's board. */
  readonly heights: readonly number[];
}

/** Two or more full rows are sent as they stood before the piece. Rows that only an item removed are not. */
export function classicAttack({ before, full }: Landing, piece: Piece): Attack | null {
  if (full.length < 2) return null;
  const [board, heights] = [before.with(piece.cells, '.'), full.toReversed()];
  return { rows: heights.map((y) => board.row(y).replace(/[^.]/g, '#')), heights };
}

/** The rows that are on their way to a player. */
export class WaitingRows {
  /** Top first. Replaced, never changed, so that a view can tell by looking whether to draw them again. */
  rows: readonly string[] = [];

  /** A later attack goes underneath, and what does not fit is cut off its bottom. */
  add(rows: readonly string[]): void {
    this.rows = [...this.rows, ...rows].slice(0, WAITING_ROWS);
  }

  take(count: number): readonly string[] {
    const taken = this.rows.slice(0, count);
    this.rows = this.rows.slice(count);
    return taken;
  }
}
