import type { Random } from '../shared/random.ts';
import type { Attack } from './attack.ts';
import type { Landing } from './landing.ts';
import type { Piece, Tetromino } from './piece.ts';

export const RULE_SETS = ['classic'] as const;
export const MODES = ['normal', 'item', 'timed'] as const;
export type Mode = (typeof MODES)[number];

/** What differs between rule sets and modes. The simulation is handed one of these, and knows no other difference. */
export interface Rules {
  readonly previews: number;
  /** The row of a new piece's lowest cells. */
  readonly spawnRow: number;
  /** How long the next piece waits for a flash. */
  readonly flashSteps: number;
  /** In steps. */
  readonly timeLimit: number | null;
  readonly linesPerItem: number | null;
  /** The level rises when either count, since the last rise, is reached. */
  readonly levelAfter: { readonly lines: number; readonly pieces: number };
  /** Makes the source of pieces for one game. */
  dealer(random: Random): () => Tetromino;
  /** Rows a second. */
  speed(level: number): number;
  pointsPerRow(level: number): number;
  pointsFor(landing: Landing): number;
  /** What a landing sends to an opponent. */
  attack(landing: Landing, piece: Piece): Attack | null;
}
