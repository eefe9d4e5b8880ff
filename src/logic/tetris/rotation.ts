import type { Board } from './board.ts';
import type { Cell, Piece } from './piece.ts';

/** Clockwise, anticlockwise, or a half turn. */
export type Turn = 1 | -1 | 2;

/** A turned piece, and the number of the offset that fitted, from 0 for none. */
export interface Turned {
  readonly piece: Piece;
  readonly offset: number;
}

export const LAST_OFFSET = 4;

/** The Super Rotation System's offsets for the clockwise turns 0→R, R→2, 2→L and L→0. */
// biome-ignore format: a table
const OFFSETS: Record<'I' | 'others', readonly (readonly Cell[])[]> = {
  others: [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  I: [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
};

// biome-ignore format: a table
const HALF_TURN_OFFSETS: readonly Cell[] = [[0, 0], [0, 1]];

/** Null if no offset fits. */
export function rotate(board: Board, piece: Piece, turn: Turn): Turned | null {
  if (piece.kind === 'W') return null;
  const turned = piece.turned(turn);
  // An anticlockwise turn negates the offsets of the clockwise turn that it undoes.
  const quarter = OFFSETS[piece.kind === 'I' ? 'I' : 'others'][turn === 1 ? piece.rotation : turned.rotation] ?? [];
  const [offsets, sign] = [turn === 2 ? HALF_TURN_OFFSETS : quarter, Math.sign(turn)];
  for (const [offset, [x, y]] of offsets.entries()) {
    const kicked = turned.moved(x * sign, y * sign);
    if (board.fits(kicked)) return { piece: kicked, offset };
  }
  return null;
}
