import type { Tally } from './career.ts';
import type { GameId, Summary } from './summary.ts';

/** A player's record against each name that they have met in a room, in the order of the list. It is not rated. */
export function onlineTallies(own: readonly Summary[], played: GameId): [name: string, tally: Tally][] {
  const tallies = new Map<string, Tally>();
  for (const { game, online, anonymous, outcome } of own) {
    if (game !== played || online === undefined || anonymous || !outcome) continue;
    const tally = tallies.get(online) ?? { won: 0, drawn: 0, lost: 0 };
    tallies.set(online, { ...tally, [outcome]: tally[outcome] + 1 });
  }
  return [...tallies];
}
