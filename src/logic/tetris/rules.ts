import type { Random } from '../shared/random.ts';
import type { Action } from './actions.ts';
import type { AttackRules } from './attack.ts';
import type { Lock } from './landing.ts';
import type { Tetromino } from './piece.ts';

export const RULE_SETS = ['classic', 'modern'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const MODES = ['normal', 'item', 'timed', 'sprint'] as const;
export type Mode = (typeof MODES)[number];

/** Saved games and replays name the version of the rules that they were played under. See `editions.ts`. */
export const RULES_VERSION = 1;

export function hasMode(rules: string | undefined, mode: string | undefined): boolean {
  return mode !== (rules === 'modern' ? 'item' : 'sprint');
}

export function hasDifficulties(rules: string | undefined): boolean {
  return rules !== 'modern';
}

/** What brings a piece down. */
export type Drop = 'gravity' | 'soft' | 'hard';

/** What differs between rule sets and modes. The simulation is handed one of these, and knows no other difference. */
export interface Rules {
  readonly actions: readonly Action[];
  readonly previews: number;
  /** The row of a new piece's lowest cells. */
  readonly spawnRow: number;
  /** How long the next piece waits for a flash. */
  readonly flashSteps: number;
  /** In steps. */
  readonly timeLimit: number | null;
  /** The lines that finish the game. */
  readonly lineGoal: number | null;
  readonly linesPerItem: number | null;
  /** The level rises when either count, since the last rise, is reached. Lines to spare may count toward the next. */
  readonly levelAfter: { readonly lines: number; readonly pieces: number; readonly keepsSpare: boolean };
  /** Whether T-spins, back to back, combos and perfect clears count for anything. */
  readonly feats: boolean;
  /**
   * Whether held directions act with no delay: a soft drop runs on from its press, a direction held through the countdown is
   * charged, and an instant auto-shift takes a piece as soon as it appears or turns.
   */
  readonly eager: boolean;
  readonly attacks: AttackRules;
  /** Makes the source of pieces for one game. */
  dealer(random: Random): () => Tetromino;
  /** Rows a second. */
  speed(level: number): number;
  pointsPerRow(level: number, drop: Drop): number;
  pointsFor(lock: Lock, level: number): number;
}
