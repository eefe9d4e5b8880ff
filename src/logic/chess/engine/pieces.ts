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

const DIAGONAL = [-17, -15, 15, 17];
const STRAIGHT = [-16, -1, 1, 16];
const JUMPS = [-33, -31, -18, -14, 14, 18, 31, 33];
const AROUND = [...DIAGONAL, ...STRAIGHT];

/** These four are by kind. A pawn's steps depend on its colour, so it has none here. */
export const LETTERS = ' pnbrqk';
const STEPS = [[], [], JUMPS, DIAGONAL, STRAIGHT, AROUND, AROUND].map((steps) => Int8Array.from(steps));
const WORTH = Int32Array.of(0, 100, 325, 325, 500, 975, 10_000);
const FORCE = Int8Array.of(0, 0, 3, 3, 5, 9, 0);

export function pieceOf(kind: number, colour: Colour): number {
  return (kind << 1) | colour;
}

export function kindOf(piece: number): number {
  return piece >> 1;
}

export function colourOf(piece: number): Colour {
  return (piece & 1) as Colour;
}

export function stepsOf(kind: number): Int8Array {
  return STEPS[kind] as Int8Array;
}

export function slides(kind: number): boolean {
  return kind >= BISHOP && kind <= QUEEN;
}

/** A rough value for weighing exchanges, in hundredths of a pawn. */
export function worthOf(piece: number): number {
  return WORTH[piece >> 1] as number;
}

/** In pawns. Pawns and kings have none. */
export function forceOf(piece: number): number {
  return FORCE[piece >> 1] as number;
}
