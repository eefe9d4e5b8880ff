import { NO_FEAT } from './feat.ts';
import type { Lock } from './landing.ts';
import type { Drop, Rules } from './rules.ts';

/** The numbers of one player's game. */
export class Tally {
  score = 0;
  lines = 0;
  level = 1;
  /** Locked so far. */
  pieces = 0;
  /** Rows of attack, whether they were sent or cancelled others. */
  attack = 0;
  /** How many clears took one line, two, three, and four or more. */
  readonly clears = [0, 0, 0, 0];
  /** T-spin clears and perfect clears, and the longest run of each kind. */
  readonly feats = { spins: 0, perfects: 0, combo: 0, chain: 0 };
  lastFeat = NO_FEAT;
  private sinceRise = { lines: 0, pieces: 0 };

  constructor(private readonly rules: Rules) {}

  appear(): void {
    this.sinceRise.pieces += 1;
    this.riseIfDue();
  }

  fall(rows: number, drop: Drop): void {
    this.score += rows * this.rules.pointsPerRow(this.level, drop);
  }

  /** Gives the points that it earned, at the level that it was made on. */
  lock(lock: Lock): number {
    const { feats } = this;
    const { landing, feat } = lock;
    const points = this.rules.pointsFor(lock, this.level);
    const size = Math.min(landing.lines, this.clears.length);
    if (size > 0) this.clears[size - 1] = (this.clears[size - 1] ?? 0) + 1;
    feats.spins += Number(size > 0 && feat.spin !== null);
    feats.perfects += Number(feat.perfect);
    feats.combo = Math.max(feats.combo, feat.combo);
    feats.chain = Math.max(feats.chain, feat.chain);
    this.lastFeat = feat;
    this.score += points;
    this.pieces += 1;
    this.lines += landing.lines;
    this.sinceRise.lines += landing.lines;
    this.riseIfDue();
    return points;
  }

  private riseIfDue(): void {
    const { lines, pieces, keepsSpare } = this.rules.levelAfter;
    if (this.sinceRise.lines < lines && this.sinceRise.pieces < pieces) return;
    this.level += 1;
    this.sinceRise = { lines: keepsSpare ? this.sinceRise.lines - lines : 0, pieces: 0 };
  }
}
