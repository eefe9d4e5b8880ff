import { type Cross, shapeIn } from './patterns.ts';

/** A win scores this less the stones on the board, so a sooner win scores more, by whatever path it is reached. */
export const WIN = 16_000;
/** Scores beyond this, either way, are proved results and not estimates. */
export const DECIDED = 15_000;
const LARGEST_ESTIMATE = 10_000;

/** By shape: nothing, overline, two, open two, three, open three, four, two fours, open four, five. */
const WORTH_ALONE: readonly number[] = [0, 0, 1, 4, 5, 14, 14, 60, 60, 200];
/** Games are won where lines cross, so each pair of shapes through a point adds the product of these. */
const WORTH_CROSSED: readonly number[] = [0, 0, 0.5, 2, 2.5, 7, 8, 8, 8, 8];

/** The player to move gets to use their points first. */
const MOVER_WEIGHT = 1.25;

/** What an empty point is worth to a player, from the shapes that their stone would make there. */
export function worthOf(cross: Cross): number {
  let worth = 0;
  let crossed = 0;
  for (let direction = 0; direction < 4; direction++) {
    const shape = shapeIn(cross, direction);
    worth += (WORTH_ALONE[shape] as number) + crossed * (WORTH_CROSSED[shape] as number);
    crossed += WORTH_CROSSED[shape] as number;
  }
  return Math.round(worth);
}

/** The score for the player to move, from the total worth of each player's points. */
export function estimate(moverWorth: number, waiterWorth: number): number {
  const lead = (MOVER_WEIGHT * moverWorth - waiterWorth) | 0;
  return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, lead));
}
