import type { Board } from './board.ts';
import { inputs } from './inputs.ts';
import weights from './intuition.json';
import { load, network, SUMS } from './network.ts';
import { NOTE, NOTES, notes, sketch } from './sketch.ts';
import { SKETCH_ROWS } from './traits.ts';

/**
 * How likely each quiet move is to be the best of them, at a glance. The rows of the pieces are added up, and multiplied by
 * those of the move's two squares; its motives add to that.
 */
export interface Intuition {
  readonly rows: readonly (readonly number[])[];
  /** By kind. */
  readonly motives: readonly (readonly number[])[];
}

/** A weight of 1, in a row and in a motive. A hunch is a logarithm of a chance, in the second unit. */
export const ROW_UNIT = 128;
export const HUNCH_UNIT = 256;
const PRODUCT_SHIFT = Math.log2(ROW_UNIT ** 2 / HUNCH_UNIT);
/** A hunch of 0 is a chance of about one in twelve. */
export const FAIR_HUNCH = 2.5 * HUNCH_UNIT;
export const WORST_HUNCH = -8 * HUNCH_UNIT;

load(network, SKETCH_ROWS.safe, weights.rows);
const { addUp, match } = network.routines;
const MOTIVE_WEIGHTS = Int16Array.from(weights.motives.flat());
/** By how far a move is behind the best, in sixteenths: its chance beside that one's. */
const SHARES = Float32Array.from({ length: 128 }, (_, behind) => Math.exp((-16 * behind) / HUNCH_UNIT));

/** Writes a hunch for each of these moves, which are all the quiet ones of the position. */
export function feelOut(board: Board, moves: Int32Array, first: number, end: number, hunches: Int32Array): void {
  sketch(board, moves, first, end);
  addUp(inputs.size, SUMS, 0);
  let best = -(2 ** 30);
  for (let index = first; index < end; index++) {
    const at = NOTES * index;
    const product = match(SUMS + board.turn, notes[at + NOTE.origin] as number, notes[at + NOTE.target] as number);
    const appeal =
      (product >> PRODUCT_SHIFT) +
      (MOTIVE_WEIGHTS[notes[at + NOTE.departure] as number] as number) +
      (MOTIVE_WEIGHTS[notes[at + NOTE.arrival] as number] as number) +
      (MOTIVE_WEIGHTS[notes[at + NOTE.effects] as number] as number);
    hunches[index] = appeal;
    best = Math.max(best, appeal);
  }
  let shares = 0;
  for (let index = first; index < end; index++)
    shares += SHARES[Math.min((best - (hunches[index] as number) + 8) >> 4, SHARES.length - 1)] as number;
  const excess = best + ((HUNCH_UNIT * Math.log(shares)) | 0) - FAIR_HUNCH;
  for (let index = first; index < end; index++)
    hunches[index] = Math.max((hunches[index] as number) - excess, WORST_HUNCH);
}
