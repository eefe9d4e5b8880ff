import type { EngineLevel } from '../../shared/levels.ts';
import { DEEPEST } from './transpositions.ts';

export interface Strength {
  readonly depth: number;
  readonly nodes: number;
  /** The longest win by continuous fours that it sees, in fours. */
  readonly fours: number;
  /** The most by which it overrates a move. A lead of 200 wins about three games in four. */
  readonly misjudgement: number;
  /** The share of moves in which it minds only its own lines, and so overlooks a three. */
  readonly distraction: number;
  /** Whether it can then overlook a four as well. */
  readonly overlooksFours?: boolean;
}

export const STRENGTHS: Readonly<Record<EngineLevel, Strength>> = {
  1: { depth: 1, nodes: 500, fours: 1, misjudgement: 300, distraction: 0.5, overlooksFours: true },
  2: { depth: 1, nodes: 1000, fours: 1, misjudgement: 200, distraction: 0.2 },
  3: { depth: 1, nodes: 1500, fours: 2, misjudgement: 130, distraction: 0.05 },
  4: { depth: 2, nodes: 2000, fours: 3, misjudgement: 80, distraction: 0 },
  5: { depth: 4, nodes: 2500, fours: 5, misjudgement: 45, distraction: 0 },
  6: { depth: DEEPEST, nodes: 5000, fours: 8, misjudgement: 18, distraction: 0 },
  7: { depth: DEEPEST, nodes: 28_000, fours: 12, misjudgement: 0, distraction: 0 },
  8: { depth: DEEPEST, nodes: 250_000, fours: 16, misjudgement: 0, distraction: 0 },
};
