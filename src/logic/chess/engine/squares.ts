import type { Colour } from '../../shared/position.ts';

/** A square is 16 × rank + file, so a step off any edge sets a bit of 0x88, and a difference tells a direction. */
export const SQUARES = 128;
export const NO_SQUARE = -1;
export const RANK_STEP = 16;

export function squareAt(file: number, rank: number): number {
  return rank * RANK_STEP + file;
}

export function isOnBoard(square: number): boolean {
  return (square & 0x88) === 0;
}

export function fileOf(square: number): number {
  return square & 7;
}

/** From 0 to 7, counted from this colour's own side of the board. */
export function rankOf(square: number, colour: Colour): number {
  return (square >> 4) ^ (7 * colour);
}

export function forward(colour: Colour): number {
  return RANK_STEP - 2 * RANK_STEP * colour;
}

/** In king's moves. */
export function distance(from: number, to: number): number {
  return Math.max(Math.abs((from & 7) - (to & 7)), Math.abs((from >> 4) - (to >> 4)));
}

export function squareNamed(name: string): number {
  return squareAt('abcdefgh'.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1);
}

export function nameOfSquare(square: number): string {
  return `${'abcdefgh'.charAt(fileOf(square))}${rankOf(square, 0) + 1}`;
}

/** A piece on a square as one number, for tables: 64 × piece + 8 × rank + file. */
export function postOf(piece: number, square: number): number {
  return (piece << 6) | ((square + (square & 7)) >> 1);
}

/** 0 for a dark square and 1 for a light one. */
export function shadeOf(square: number): number {
  return (square ^ (square >> 4)) & 1;
}
