import type { Colour } from '../../shared/position.ts';
import { POSTS } from './pieces.ts';
import type { Placement } from './placement.ts';
import { fileOf } from './squares.ts';

/**
 * A small neural network, as whole numbers. Each side sees the board from its own end, and adds up a row of `inputs` for
 * each piece that it sees, and the `biases`. Each sum is a neuron: it is held between 0 and `FULL`, and squared. The
 * score weighs the neurons of the side to move and then the other's by one row of `outputs`, which ends in a constant.
 */
export interface Weights {
  /** By post, from the first piece that is not `EMPTY`. */
  readonly inputs: readonly (readonly number[])[];
  readonly biases: readonly number[];
  /** By stage of the game. */
  readonly outputs: readonly (readonly number[])[];
}

export const NEURONS = 64;
export const STAGES = 4;
export const FULL = 255;
/** The posts of empty squares have no weights. */
export const FIRST_POST = 128;

/** Turns a post, by exclusive or, into the one that this side sees: its own pieces white, and its king on the left. */
export function viewOf(board: Placement, colour: Colour): number {
  return (colour === 0 ? 0 : 64 + 56) + (fileOf(board.army(colour).king) > 3 ? 7 : 0);
}

export function stageOf(board: Placement): number {
  return Math.min((board.army(0).size + board.army(1).size - 1) >> 3, STAGES - 1);
}

/** Two neurons share a 32-bit word, so one addition serves both. */
export const WORDS = NEURONS / 2;

export function pack({ inputs, biases }: Weights): Int32Array {
  const words = new Int32Array((POSTS + 1) * WORDS);
  for (const [index, row] of [...inputs, biases].entries()) {
    for (let word = 0; word < WORDS; word++)
      words[(FIRST_POST + index) * WORDS + word] = (row[2 * word] as number) + ((row[2 * word + 1] as number) << 16);
  }
  return words;
}
