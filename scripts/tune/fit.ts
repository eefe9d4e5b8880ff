import { Random } from '../../src/logic/shared/random.ts';
import type { Model } from './model.ts';
import { SAMPLE_SIZE } from './samples.ts';

const BATCH = 4096;
/** The steps grow over this share of the work, and then shrink to nothing. */
const WARM_UP = 0.03;

/** Gradient descent on random batches, until it has seen so many samples. */
export function fit(model: Model, samples: Int16Array, views: number, rate: number): void {
  const random = new Random(1);
  const steps = Math.ceil(views / BATCH);
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) model.study(samples, SAMPLE_SIZE * random.below(countOf(samples)));
    model.step(rate * Math.min((step + 1) / steps / WARM_UP, 1 - step / steps));
  }
}

export function countOf(samples: Int16Array): number {
  return samples.length / SAMPLE_SIZE;
}

/** The mean square of the errors in the chance of winning. */
export function errorOf(model: Model, samples: Int16Array): number {
  let sum = 0;
  for (let at = 0; at < samples.length; at += SAMPLE_SIZE) sum += model.miss(samples, at) ** 2;
  return sum / countOf(samples);
}
