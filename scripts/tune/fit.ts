import { Random } from '../../src/logic/shared/random.ts';
import type { Model } from './model.ts';
import type { Samples } from './samples.ts';

const BATCH = 4096;
/** The steps grow over this share of the work, and then shrink to nothing. */
const WARM_UP = 0.03;

/** Gradient descent on random batches, until it has seen so many samples. */
export function fit(model: Model, { words, starts }: Samples, views: number, rate: number, detail: number): void {
  const random = new Random(starts.length);
  const steps = Math.ceil(views / BATCH);
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) model.study(words, random.pick(starts));
    model.step(rate * Math.min((step + 1) / steps / WARM_UP, 1 - step / steps), detail);
  }
}

/** The mean square of the errors in the chance of winning. */
export function errorOf(model: Model, { words, starts }: Samples): number {
  return starts.reduce((sum, at) => sum + model.miss(words, at) ** 2, 0) / starts.length;
}
