import { Random } from '../../src/logic/shared/random.ts';
import { chanceOf, type Sample, SCALE } from './samples.ts';

const STEPS = 2500;
const BATCH = 2000;
const FIRST_STEP = 0.8;
/** The pull back to a weight's starting value, which keeps a rare feature from following a few games. */
const CAUTION = 0.01;

/** Logistic regression by gradient descent on random batches, each weight's step scaled by its recent slopes. */
export function fit(start: Int32Array, samples: readonly Sample[]): Int32Array {
  const random = new Random(1);
  const weights = Float64Array.from(start);
  const squares = new Float64Array(start.length);
  for (let step = 0; step < STEPS; step++) {
    const length = FIRST_STEP * (1 - step / STEPS);
    const slopes = weights.map((weight, index) => (CAUTION * (weight - (start[index] as number))) / samples.length);
    for (let count = 0; count < BATCH; count++) addSlopes(slopes, weights, random.pick(samples));
    slopes.forEach((slope, index) => {
      const square = (squares[index] as number) + (slope ** 2 - (squares[index] as number)) / Math.min(step + 1, 100);
      squares[index] = square;
      if (square > 0) (weights[index] as number) -= (length * slope) / Math.sqrt(square);
    });
  }
  return Int32Array.from(weights, Math.round);
}

/** The mean square of the errors in White's chance. */
export function errorOf(weights: Int32Array, samples: readonly Sample[]): number {
  const row = Float64Array.from(weights);
  return samples.reduce((sum, sample) => sum + missOf(row, sample) ** 2, 0) / samples.length;
}

function missOf(weights: Float64Array, { features, phase, target }: Sample): number {
  let score = 0;
  for (let index = 0; index < features.length; index += 2) {
    const at = 2 * (features[index] as number);
    const weight = (weights[at] as number) * phase + (weights[at + 1] as number) * (1 - phase);
    score += weight * (features[index + 1] as number);
  }
  return chanceOf(score) - target;
}

function addSlopes(slopes: Float64Array, weights: Float64Array, sample: Sample): void {
  const { features, phase } = sample;
  const miss = missOf(weights, sample) / SCALE / BATCH;
  for (let index = 0; index < features.length; index += 2) {
    const at = 2 * (features[index] as number);
    const slope = miss * (features[index + 1] as number);
    (slopes[at] as number) += slope * phase;
    (slopes[at + 1] as number) += slope * (1 - phase);
  }
}
