import type { MovePicker } from './ordering.ts';

/** What the search knows of the position at one step of its line. */
export class Ply {
  evaluation = 0;
  /** The evaluation with its corrections, or a loss when in check. */
  outlook = 0;
  /** The same, unless an earlier search of the position knows better. */
  estimate = 0;
  /** The outlook is better than at the same side's last turn. */
  improving = false;

  constructor(readonly picker: MovePicker) {}
}
