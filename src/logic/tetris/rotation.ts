import type { Board } from './board.ts';
import type { Cell, Piece } from './piece.ts';

/** Clockwise or anticlockwise. */
export type Turn = 1 | -1;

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

/** The turned piece and the number of the offset that fitted, or null if none did. */
export function rotate(board: Board, piece: Piece, turn: Turn): { piece: Piece; offset: number } | null {
  if (piece.kind === 'W') return null;
  const turned = piece.turned(turn);
  // An anticlockwise turn negates the offsets of the clockwise turn that it undoes.
  const offsets = OFFSETS[piece.kind === 'I' ? 'I' : 'others'][turn === 1 ? piece.rotation : turned.rotation] ?? [];
  for (const [offset, [x, y]] of offsets.entries()) {
    const kicked = turned.moved(x * turn, y * turn);
    if (board.fits(kicked)) return { piece: kicked, offset };
  }
  return null;
}
