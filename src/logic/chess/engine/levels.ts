import type { EngineLevel } from '../../shared/levels.ts';
import type { Flaws } from './judge.ts';

export interface Strength extends Flaws {
  readonly depth: number;
  readonly nodes: number;
}

export const DEEPEST = 64;

export const STRENGTHS: Readonly<Record<EngineLevel, Strength>> = {
  1: { depth: 1, nodes: 500, sight: 1, misjudgement: 400 },
  2: { depth: 1, nodes: 500, sight: 2, misjudgement: 170 },
  3: { depth: 1, nodes: 500, sight: 4, misjudgement: 60 },
  4: { depth: DEEPEST, nodes: 800, sight: 7, misjudgement: 250 },
  5: { depth: DEEPEST, nodes: 1200, sight: 7, misjudgement: 130 },
  6: { depth: DEEPEST, nodes: 4000, sight: 7, misjudgement: 45 },
  7: { depth: DEEPEST, nodes: 22_000, sight: 7, misjudgement: 0 },
  8: { depth: DEEPEST, nodes: 250_000, sight: 7, misjudgement: 0 },
};

/** Kept back for the delays between the engine and the clock. */
const RESERVE_MILLISECONDS = 500;

/** The time for one move. It is a share of what is left, so the clock never runs out. */
export function timeForMove(left: number, increment = 0, movesToGo = 25): number {
  const spare = Math.max(left - RESERVE_MILLISECONDS, left / 10, 0);
  return Math.min(spare / movesToGo + 0.75 * increment, spare / 2);
}
