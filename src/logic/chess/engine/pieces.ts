import type { Colour } from '../../shared/position.ts';

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** A piece is 2 × kind + colour. */
export const EMPTY = 0;
export const PIECES = 14;
/** How many values `postOf` can have. */
export const POSTS = 64 * PIECES;

/** These three are by kind. */
export const LETTERS = ' pnbrqk';
const WORTH = Int32Array.of(0, 100, 325, 325, 500, 975, 10_000);
const FORCE = Int8Array.of(0, 0, 3, 3, 5, 9, 0);

export const pieceOf = (kind: number, colour: Colour): number => (kind << 1) | colour;

export const kindOf = (piece: number): number => piece >> 1;

export const colourOf = (piece: number): Colour => (piece & 1) as Colour;

/** A rough value for weighing exchanges, in hundredths of a pawn. */
export const worthOf = (piece: number): number => WORTH[piece >> 1] as number;

/** In pawns. Pawns and kings have none. */
export const forceOf = (piece: number): number => FORCE[piece >> 1] as number;
