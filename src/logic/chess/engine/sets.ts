import type { Colour } from '../../shared/position.ts';
import { PIECES } from './pieces.ts';
import { fileOf, NO_SQUARE, rankOf, SQUARES } from './squares.ts';

/**
 * Sets of squares, a bit for each. JavaScript has no fast 64-bit number, so a set is two neighbouring words: White's half
 * of the board and then Black's. A set is named by the place of its first word.
 */
export type Sets = Int32Array;

/** A position has a set for each piece, for `ANY` piece of each colour, and for all of them. */
export const ANY = 0;
export const OCCUPIED = 2 * PIECES;

export const setOf = (kind: number, colour: Colour): number => (kind << 2) | (colour << 1);

export const FILE_A = 0x01010101;
export const LIGHT_SQUARES = 0x55aa55aa;

/** 1 or 0. */
export const bitOf = (sets: Sets, set: number, square: number): number =>
  ((sets[set + (square >> 5)] as number) >> square) & 1;

export const flip = (sets: Sets, set: number, square: number): void => {
  (sets[set + (square >> 5)] as number) ^= 1 << square;
};

/** The last square in one half of a set. `word ^= 1 << square` then removes it, since a shift counts modulo 32. */
export const lastOf = (word: number, half: number): number => 32 * half + 31 - Math.clz32(word);

export const overlap = (sets: Sets, set: number, others: Sets, other: number): boolean => {
  const low = (sets[set] as number) & (others[other] as number);
  return (low | ((sets[set + 1] as number) & (others[other + 1] as number))) !== 0;
};

/** The squares to the left and right of those in one half of a set. */
export const beside = (word: number): number => ((word & ~FILE_A) >>> 1) | ((word << 1) & ~FILE_A);

/** One half of a set that has moved one rank forward for this colour. */
export const advanced = (low: number, high: number, colour: Colour, half: number): number => {
  if (colour === 0) return half === 0 ? low << 8 : (high << 8) | (low >>> 24);
  return half === 0 ? (low >>> 8) | (high << 24) : high >>> 8;
};

export const anyOf = (low: number, high: number): number =>
  low !== 0 ? lastOf(low, 0) : high !== 0 ? lastOf(high, 1) : NO_SQUARE;

/** Adds up the bits in twos, then in fours, then in bytes. */
export const sizeOf = (low: number, high: number): number => {
  const first = (low - ((low >>> 1) & 0x55555555)) | 0;
  const second = (high - ((high >>> 1) & 0x55555555)) | 0;
  const fours =
    ((first & 0x33333333) + ((first >>> 2) & 0x33333333) + (second & 0x33333333) + ((second >>> 2) & 0x33333333)) | 0;
  return Math.imul(((fours & 0x0f0f0f0f) + ((fours >>> 4) & 0x0f0f0f0f)) | 0, FILE_A) >>> 24;
};

/** For each colour and square, the squares that are so many files to either side and so many ranks ahead. */
export function neighbours(holds: (files: number, ranks: number) => boolean): Sets {
  const sets = new Int32Array(4 * SQUARES);
  for (const colour of [0, 1] as const) {
    for (let from = 0; from < SQUARES; from++) {
      for (let to = 0; to < SQUARES; to++) {
        const isOne = holds(Math.abs(fileOf(to) - fileOf(from)), rankOf(to, colour) - rankOf(from, colour));
        if (isOne) flip(sets, around(from, colour), to);
      }
    }
  }
  return sets;
}

/** A set of `neighbours`. */
export const around = (square: number, colour: Colour): number => (square << 2) | (colour << 1);

export const PAWN_TARGETS = neighbours((files, ranks) => files === 1 && ranks === 1);
export const KNIGHT_TARGETS = neighbours((files, ranks) => files * Math.abs(ranks) === 2);
export const KING_TARGETS = neighbours((files, ranks) => Math.max(files, Math.abs(ranks)) === 1);
