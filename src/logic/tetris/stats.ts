import type { Board } from './board.ts';
import { pressesNeeded, steers } from './finesse.ts';
import { linesIn } from './grey-rows.ts';
import type { Action } from './input.ts';
import { type Lock, NO_CLEAR } from './lock.ts';
import { type NotableClears, notableClearsAfter } from './notable-clears.ts';
import type { Piece } from './piece.ts';
import type { Drop, Rules } from './rules.ts';

export type StatsSnapshot = Omit<
  Stats,
  'snapshot' | 'restore' | 'spawn' | 'press' | 'hold' | 'fall' | 'lock' | 'judge'
>;

/** The numbers of one player's game. */
export class Stats {
  score = 0;
  lines = 0;
  level = 1;
  /** Locked so far. */
  pieces = 0;
  /** Rows of attack, whether they were sent or cancelled others. */
  attack = 0;
  /** Every press. One that is held counts once. */
  keys = 0;
  /** The presses that have steered the piece in play. */
  steering = 0;
  /** Pieces that were steered with more presses than their place needs. */
  faults = 0;
  /** How many clears took one line, two, three, and four or more. */
  clears: readonly number[] = [0, 0, 0, 0];
  /** T-spin clears and perfect clears, and the longest streak of each kind. */
  bonuses = { spins: 0, perfects: 0, combo: 0, backToBack: 0 };
  lastClear = NO_CLEAR;
  notableClears: NotableClears = { done: [], last: NO_CLEAR };
  /** What counts toward the next level. */
  levelProgress = { lines: 0, pieces: 0 };

  constructor(private readonly rules: Rules) {}

  snapshot(): StatsSnapshot {
    const { rules: _rules, bonuses, levelProgress, ...numbers } = this as Stats;
    return { ...numbers, bonuses: { ...bonuses }, levelProgress: { ...levelProgress } };
  }

  restore(snapshot: StatsSnapshot): void {
    Object.assign(this, snapshot, { bonuses: { ...snapshot.bonuses }, levelProgress: { ...snapshot.levelProgress } });
  }

  spawn(): void {
    this.levelProgress.pieces += 1;
    this.levelUpIfDue();
  }

  press(action: Action): void {
    this.keys += 1;
    this.steering += Number(steers(action));
  }

  hold(): void {
    this.steering = 0;
  }

  /** The finesse of a piece that is about to lock on this board. A spin is turned in with presses of its own. */
  judge(board: Board, piece: Piece, isSpin: boolean): void {
    const { rules, level, steering } = this;
    const needed = isSpin || steering === 0 ? null : pressesNeeded(board, piece, rules.spawnRow, rules.gravity(level));
    this.faults += Number(needed !== null && steering > needed);
    this.steering = 0;
  }

  fall(rows: number, drop: Drop): void {
    this.score += rows * this.rules.pointsPerRow(this.level, drop);
  }

  /** Gives the points that it earned, at the level that it was made on. */
  lock(lock: Lock): number {
    const { bonuses } = this;
    const { landing, clear } = lock;
    const points = this.rules.pointsFor(lock, this.level);
    const lines = linesIn(this.rules, landing);
    const size = Math.min(landing.lines, this.clears.length);
    this.clears = this.clears.map((count, index) => count + Number(index === size - 1));
    bonuses.spins += Number(size > 0 && clear.spin !== null);
    bonuses.perfects += Number(clear.perfect);
    bonuses.combo = Math.max(bonuses.combo, clear.combo);
    bonuses.backToBack = Math.max(bonuses.backToBack, clear.backToBack);
    this.lastClear = clear;
    this.notableClears = notableClearsAfter(this.notableClears, lock);
    this.score += points;
    this.pieces += 1;
    this.lines += lines;
    this.levelProgress.lines += lines;
    this.levelUpIfDue();
    return points;
  }

  private levelUpIfDue(): void {
    const { lines, pieces, keepsSpare } = this.rules.levelAfter;
    if (this.levelProgress.lines < lines && this.levelProgress.pieces < pieces) return;
    this.level += 1;
    this.levelProgress = { lines: keepsSpare ? this.levelProgress.lines - lines : 0, pieces: 0 };
  }
}
