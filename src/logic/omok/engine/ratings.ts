import type { Threat } from './threats.ts';

/** What every stone needs to know of a cross, in one word: its threat, then its worths when moving and when waiting. */
export type Rating = number;
export const UNRATED: Rating = 0;
const RATED = 8;
const LARGEST_WORTH = (1 << 13) - 1;

export function makeRating(threat: Threat, moving: number, waiting: number): Rating {
  const field = (worth: number): number => Math.max(-LARGEST_WORTH, Math.min(LARGEST_WORTH, worth)) & 0x3fff;
  return threat | RATED | (field(moving) << 4) | (field(waiting) << 18);
}

export function threatIn(rating: Rating): Threat {
  return rating & 7;
}

export function movingWorthIn(rating: Rating): number {
  return (rating << 14) >> 18;
}

export function waitingWorthIn(rating: Rating): number {
  return rating >> 18;
}
