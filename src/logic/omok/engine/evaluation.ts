import { type Cross, FIVE, shapeIn, TWO } from './patterns.ts';
import type { Side } from './side.ts';
import { MAKES_FOUR_THREE, MAKES_THREE, type Threat } from './threats.ts';
import WEIGHTS from './weights.json';

/** A win scores this less the stones on the board, so a sooner win scores more, by whatever path it is reached. */
export const WIN = 16_000;
/** Scores beyond this, either way, are forced results and not estimates. */
export const DECIDED = 15_000;
/** An estimate stays within this. One of 200 wins about three games in four. */
export const LARGEST_ESTIMATE = 10_000;
/** The weights of an estimate are finer than a score, because hundreds of points add up. */
export const WEIGHT_A_POINT = 32;

/**
 * A point has four worths to its player. Two add up to the estimate, for the player to move and for the other. Two order
 * the moves: the worth of playing there, and to the opponent, of getting there first.
 */
export type Role = 'moving' | 'waiting' | 'attack' | 'defence';

/** The weights that a cross adds up: one for each shape, and since games are won where lines cross, for each pair. */
export function termsOf(cross: Cross): number[] {
  const shapes = [0, 1, 2, 3].map((direction) => shapeIn(cross, direction)).filter((shape) => shape > 0);
  const joined = shapes.filter((shape) => shape >= TWO).map((shape) => shape - TWO);
  joined.sort((a, b) => b - a);
  const pairs = joined.flatMap((high, index) => joined.slice(index + 1).map((low) => (high * (high + 1)) / 2 + low));
  return [...shapes, ...pairs.map((pair) => FIVE + 1 + pair)];
}

export function worthOf(cross: Cross, role: Role): number {
  return termsOf(cross).reduce((sum, term) => sum + (WEIGHTS[role][term] as number), 0);
}

/** The first point that makes a threat counts for more than the next, so none, one, two and more have a weight each. */
export function threatTerm(side: Side, threat: Threat): number {
  return 4 * (threat - MAKES_THREE) + Math.min(side.count(threat), 3);
}

/** The score for the player to move, when neither player can make an open four or a five. */
export function estimate(mover: Side, waiter: Side): number {
  let lead = mover.movingWorth + waiter.waitingWorth;
  for (let threat = MAKES_THREE; threat <= MAKES_FOUR_THREE; threat++) {
    lead += WEIGHTS.movingThreats[threatTerm(mover, threat)] as number;
    lead += WEIGHTS.waitingThreats[threatTerm(waiter, threat)] as number;
  }
  return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, (lead / WEIGHT_A_POINT) | 0));
}
