import type { Colour } from '../../shared/position.ts';

// The engine's smallest functions are constants. A declared one could be replaced, so V8 checks it wherever it is inlined.

/** A square is 8 × rank + file. */
export const SQUARES = 64;
export const NO_SQUARE = -1;
export const RANK_STEP = 8;

export const squareAt = (file: number, rank: number): number => rank * RANK_STEP + file;

export const fileOf = (square: number): number => square & 7;

/** From 0 to 7, counted from this colour's own side of the board. */
export const rankOf = (square: number, colour: Colour): number => (square >> 3) ^ (7 * colour);

export const forward = (colour: Colour): number => RANK_STEP - 2 * RANK_STEP * colour;

export const filesApart = (from: number, to: number): number => Math.abs((from & 7) - (to & 7));

export const ranksApart = (from: number, to: number): number => Math.abs((from >> 3) - (to >> 3));

/** In king's moves. */
export const distance = (from: number, to: number): number => Math.max(filesApart(from, to), ranksApart(from, to));

export const squareNamed = (name: string): number =>
  squareAt('abcdefgh'.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1);

export const nameOfSquare = (square: number): string => `${'abcdefgh'.charAt(fileOf(square))}${rankOf(square, 0) + 1}`;

/** A piece on a square as one number, for tables. */
export const postOf = (piece: number, square: number): number => (piece << 6) | square;

/** 0 for a dark square and 1 for a light one. */
export const shadeOf = (square: number): number => (square ^ (square >> 3)) & 1;
