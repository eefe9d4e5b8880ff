import { type Cross, countIn, FIVE, foursIn, OPEN_FOUR, OPEN_THREE } from './patterns.ts';

/** How hard a stone on a point would press the opponent, all four lines taken together. */
export type Threat = number;
export const QUIET = 0;
export const MAKES_THREE = 1;
export const MAKES_FOUR = 2;
export const MAKES_FOUR_THREE = 3;
/** An open four, or two fours: one stone cannot block both fives. */
export const UNSTOPPABLE = 4;
export const MAKES_FIVE = 5;
export const THREAT_COUNT = 6;

export function threatOf(cross: Cross): Threat {
  if (countIn(cross, FIVE) > 0) return MAKES_FIVE;
  const fours = foursIn(cross);
  if (fours > 1 || countIn(cross, OPEN_FOUR) > 0) return UNSTOPPABLE;
  const three = countIn(cross, OPEN_THREE) > 0;
  if (fours === 1) return three ? MAKES_FOUR_THREE : MAKES_FOUR;
  return three ? MAKES_THREE : QUIET;
}
