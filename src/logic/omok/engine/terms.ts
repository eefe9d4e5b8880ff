import { type Cross, FIVE, shapeIn, TWO } from './patterns.ts';
import { MAKES_FOUR_THREE, MAKES_THREE, type Threat } from './threats.ts';

// What the weights are weights of.

const JOINED_SHAPES = FIVE - TWO + 1;
export const CROSS_TERMS = FIVE + 1 + (JOINED_SHAPES * (JOINED_SHAPES + 1)) / 2;
export const TERMS = threatTerm(MAKES_FOUR_THREE, Infinity) + 1;

/** A cross has a term for each shape, and since games are won where lines cross, for each pair. */
export function termsOf(cross: Cross): number[] {
  const shapes = [0, 1, 2, 3].map((direction) => shapeIn(cross, direction)).filter((shape) => shape > 0);
  const joined = shapes.filter((shape) => shape >= TWO).map((shape) => shape - TWO);
  joined.sort((a, b) => b - a);
  const pairs = joined.flatMap((high, index) => joined.slice(index + 1).map((low) => (high * (high + 1)) / 2 + low));
  return [...shapes, ...pairs.map((pair) => FIVE + 1 + pair)];
}

/** The first point that makes a threat counts for more than the next, so none, one, two and more have a term each. */
export function threatTerm(threat: Threat, points: number): number {
  return CROSS_TERMS + 4 * (threat - MAKES_THREE) + Math.min(points, 3);
}

/** The sums that a player's terms add up to. Each term has a row with a weight for each. */
export const SUMS = 8;
