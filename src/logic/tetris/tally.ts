import type { Landing } from './landing.ts';
import type { Rules } from './rules.ts';

/** The numbers of one player's game. */
export class Tally {
  score = 0;
  lines = 0;
  level = 1;
  /** Locked so far. */
  pieces = 0;
  /** How many clears took one line, two, three, and four or more. */
  readonly clears = [0, 0, 0, 0];
  private sinceRise = { lines: 0, pieces: 0 };

  constructor(private readonly rules: Rules) {}

  appear(): void {
    this.sinceRise.pieces += 1;
    this.riseIfDue();
  }

  fall(rows: number): void {
    this.score += rows * this.rules.pointsPerRow(this.level);
  }

  /** Gives the points that the landing earned. */
  lock(landing: Landing): number {
    const points = this.rules.pointsFor(landing);
    const size = Math.min(landing.lines, this.clears.length);
    if (size > 0) this.clears[size - 1] = (this.clears[size - 1] ?? 0) + 1;
    this.score += points;
    this.pieces += 1;
    this.lines += landing.lines;
    this.sinceRise.lines += landing.lines;
    this.riseIfDue();
    return points;
  }

  private riseIfDue(): void {
    const { lines, pieces } = this.rules.levelAfter;
    if (this.sinceRise.lines < lines && this.sinceRise.pieces < pieces) return;
    this.level += 1;
    this.sinceRise = { lines: 0, pieces: 0 };
  }
}
