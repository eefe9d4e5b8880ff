import { toSteps } from './time.ts';

const DELAY = toSteps(500);
const RESTARTS = 15;

/** One piece's wait before it locks, and the lowest row that it has reached. */
export class LockDelay {
  private rested = 0;
  private restarts = 0;

  constructor(private lowest: number) {}

  /** From 0 to 1, when the piece locks. */
  get progress(): number {
    return this.rested / DELAY;
  }

  /** Gives how many of the rows down to this one are new. A new lowest row gives back the wait and the restarts. */
  reach(row: number): number {
    const newRows = Math.max(0, this.lowest - row);
    if (newRows > 0) {
      this.lowest = row;
      this.rested = 0;
      this.restarts = 0;
    }
    return newRows;
  }

  /** A move or a turn. One made in the air before any rest uses up nothing. */
  restart(resting: boolean): void {
    if (this.restarts === RESTARTS || (!resting && this.rested === 0)) return;
    this.restarts += 1;
    this.rested = 0;
  }

  /** One step at rest. Says whether the wait is over. */
  rest(): boolean {
    this.rested += 1;
    return this.rested >= DELAY;
  }
}
