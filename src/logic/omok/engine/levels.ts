import type { EngineLevel } from '../../shared/levels.ts';
import { DEEPEST } from './transpositions.ts';

export interface Strength {
  readonly depth: number;
  readonly nodes: number;
  /** The longest win by continuous fours that it sees, in fours. */
  readonly fours: number;
  /** The most by which it overrates a move. An open two is worth about 50. */
  readonly misjudgement: number;
  /** The share of moves in which it minds only its own lines, and so overlooks a three. */
  readonly distraction: number;
  /** Whether it can then overlook a four as well. */
  readonly overlooksFours?: boolean;
}

export const STRENGTHS: Readonly<Record<EngineLevel, Strength>> = {
  1: { depth: 1, nodes: 500, fours: 1, misjudgement: 120, distraction: 0.5, overlooksFours: true },
  2: { depth: 1, nodes: 1000, fours: 1, misjudgement: 80, distraction: 0.2 },
  3: { depth: 1, nodes: 2000, fours: 2, misjudgement: 50, distraction: 0.05 },
  4: { depth: 2, nodes: 4000, fours: 3, misjudgement: 30, distraction: 0 },
  5: { depth: 4, nodes: 10_000, fours: 5, misjudgement: 15, distraction: 0 },
  6: { depth: 6, nodes: 30_000, fours: 8, misjudgement: 8, distraction: 0 },
  7: { depth: DEEPEST, nodes: 70_000, fours: 12, misjudgement: 0, distraction: 0 },
  8: { depth: DEEPEST, nodes: 160_000, fours: 16, misjudgement: 0, distraction: 0 },
};
