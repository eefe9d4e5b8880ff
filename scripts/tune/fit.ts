import { chanceOf, type Sample, SCALE } from './samples.ts';

const ROUNDS = 250;
const FIRST_STEP = 1.5;
/** The pull back to a weight's starting value, which keeps a rare feature from following a few games. */
const CAUTION = 3e-7;

/** Logistic regression by gradient descent, each weight's step scaled by the size of its recent slopes. */
export function fit(start: Int32Array, samples: readonly Sample[]): Int32Array {
  const weights = Float64Array.from(start);
  const squares = new Float64Array(start.length);
  for (let round = 0; round < ROUNDS; round++) {
    const step = FIRST_STEP * (1 - round / ROUNDS);
    slopesOf(weights, samples).forEach((fromGames, index) => {
      const slope = fromGames + CAUTION * ((weights[index] as number) - (start[index] as number));
      const square = 0.9 * (squares[index] as number) + 0.1 * slope ** 2;
      squares[index] = square;
      if (square > 0) (weights[index] as number) -= (step * slope) / Math.sqrt(square);
    });
  }
  return Int32Array.from(weights, Math.round);
}

function slopesOf(weights: Float64Array, samples: readonly Sample[]): Float64Array {
  const slopes = new Float64Array(weights.length);
  for (const { terms, counts, phase, target } of samples) {
    let score = 0;
    for (let index = 0; index < terms.length; index++) {
      const at = 2 * (terms[index] as number);
      const weight = (weights[at] as number) * phase + (weights[at + 1] as number) * (1 - phase);
      score += weight * (counts[index] as number);
    }
    const error = (chanceOf(score) - target) / SCALE / samples.length;
    for (let index = 0; index < terms.length; index++) {
      const at = 2 * (terms[index] as number);
      (slopes[at] as number) += error * (counts[index] as number) * phase;
      (slopes[at + 1] as number) += error * (counts[index] as number) * (1 - phase);
    }
  }
  return slopes;
}
