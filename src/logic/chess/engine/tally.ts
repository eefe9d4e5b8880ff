import type { Colour } from '../../shared/position.ts';

/** White's lead as a sum of weighted features, which is what lets a script tune the evaluation. */
export class Tally {
  opening = 0;
  ending = 0;

  constructor(private readonly weights: Int32Array) {}

  add(term: number, colour: Colour, times: number): void {
    const signed = Math.imul(times, 1 - 2 * colour);
    this.opening = (this.opening + Math.imul(this.weights[2 * term] as number, signed)) | 0;
    this.ending = (this.ending + Math.imul(this.weights[2 * term + 1] as number, signed)) | 0;
  }
}
