import { type Cross, countAtLeast, countIn, FIVE, foursIn, OPEN_FOUR, OPEN_TWO, openThreesIn } from './patterns.ts';

/** How hard a stone on a point would press the opponent, all four lines taken together. */
export type Threat = number;
export const QUIET = 0;
export const MAKES_THREE = 1;
export const MAKES_TWO_THREES = 2;
export const MAKES_FOUR = 3;
/** A four with an open two or a closed three on another line, from which an attack can go on. */
export const MAKES_FOUR_AND_MORE = 4;
export const MAKES_FOUR_THREE = 5;
/** An open four, or two fours: one stone cannot block both fives. */
export const UNSTOPPABLE = 6;
export const MAKES_FIVE = 7;
export const THREAT_COUNT = 8;

export function threatOf(cross: Cross): Threat {
  if (countIn(cross, FIVE) > 0) return MAKES_FIVE;
  const fours = foursIn(cross);
  if (fours > 1 || countIn(cross, OPEN_FOUR) > 0) return UNSTOPPABLE;
  const threes = openThreesIn(cross);
  if (fours === 1 && threes > 0) return MAKES_FOUR_THREE;
  if (fours === 1) return countAtLeast(cross, OPEN_TWO) > 1 ? MAKES_FOUR_AND_MORE : MAKES_FOUR;
  if (threes > 1) return MAKES_TWO_THREES;
  return threes === 1 ? MAKES_THREE : QUIET;
}
