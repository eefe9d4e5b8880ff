import NETWORK from './network.json';
import type { Side } from './side.ts';
import { SUMS, threatTerm } from './terms.ts';
import { MAKES_FOUR_THREE, MAKES_THREE } from './threats.ts';

/** A win scores this less the stones on the board, so a sooner win scores more, by whatever path it is reached. */
export const WIN = 16_000;
/** Scores beyond this, either way, are forced results and not estimates. */
export const DECIDED = 15_000;
/** An estimate stays within this. One of 200 wins about three games in four. */
export const LARGEST_ESTIMATE = 10_000;

/** The file holds whole numbers, and this is a weight of 1 in each of its first two layers. */
export const UNIT = 2048;

const TERM_ROWS = Int32Array.from(NETWORK.terms.flat());
const NEURON_ROWS = Float64Array.from(NETWORK.neurons.flat());
const OUTPUTS = Float64Array.from(NETWORK.outputs);
const inputs = new Float64Array(2 * SUMS);

/**
 * The score for the player to move, when neither player can make an open four or a five. It is no plain sum, since a
 * defender's shapes count for little once the attacker has enough: each neuron weighs both players' sums, and counts
 * only above 0.
 */
export function estimate(mover: Side, waiter: Side): number {
  takeSums(mover, 0);
  takeSums(waiter, SUMS);
  let lead = 0;
  for (let neuron = 0; neuron < OUTPUTS.length; neuron++) {
    const row = 2 * SUMS * neuron;
    const level = weigh(row, 0) + weigh(row, 4) + (weigh(row, 8) + weigh(row, 12));
    lead += (level + Math.abs(level)) * (OUTPUTS[neuron] as number);
  }
  return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, (lead / (2 * UNIT * UNIT)) | 0));
}

/** Four of a neuron's sixteen inputs. In a loop, each addition would wait for the one before. */
const weigh = (row: number, at: number): number =>
  product(row, at) + product(row, at + 1) + (product(row, at + 2) + product(row, at + 3));

const product = (row: number, input: number): number =>
  (inputs[input] as number) * (NEURON_ROWS[row + input] as number);

function takeSums(side: Side, first: number): void {
  const at = side.addUp();
  for (let sum = 0; sum < SUMS; sum++) inputs[first + sum] = side.sums[at + sum] as number;
  for (let threat = MAKES_THREE; threat <= MAKES_FOUR_THREE; threat++) {
    const row = SUMS * threatTerm(threat, side.count(threat));
    for (let sum = 0; sum < SUMS; sum++) (inputs[first + sum] as number) += TERM_ROWS[row + sum] as number;
  }
}
