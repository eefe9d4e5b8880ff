import { type Game, gameWithId, tableOf } from '../../config/games.ts';
import { meritText } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { isRatedGame, type RatedGame, RIVALS } from '../../logic/players/rivals.ts';
import { SCORE, type Score } from '../../logic/players/scores/score.ts';
import type { Table } from '../../logic/players/scores/table.ts';
import type { Summary } from '../../logic/players/summary.ts';
import { targetsOf } from '../../logic/players/targets.ts';
import { ratingText, rivalOf, rivalPortrait } from '../players/portrait.ts';
import type { Services } from '../services.ts';
import type { Status } from './cabinet.ts';
import { choicesOf } from './choices.ts';
import { waitingFor } from './waiting.ts';

/** What a cabinet says to whoever is playing: the game that waits, the next rival, or their best and its next target. */
export function statusOf(game: Game, services: Services, strings: Strings): Status {
  const [waiting] = waitingFor(services.history, game);
  if (waiting) return waitingStatus(waiting, strings);
  if (isRatedGame(game.id)) return rivalStatus(game.id, services, strings);
  const table = tableOf(game, choicesOf(game, services).options);
  // The first menu does not wait for the scores, and is drawn again when they have been read.
  const best = services.records.hasRead(SCORE) ? bestIn(table, services) : undefined;
  const headline = best ? strings.menu.best(meritText(best)) : game.text(strings).tagline;
  return { headline, detail: nextTarget(table, best, strings) };
}

export function bestIn(table: Table, { careers, profiles, scoreboard }: Services): Score | undefined {
  return careers.bests(profiles.current.id, scoreboard.rows(table)).at(-1);
}

export function nextTarget(table: Table, best: Score | undefined, { players }: Strings): string {
  const targets = targetsOf(table, best);
  const next = targets.find(({ reached }) => !reached);
  if (!next) return targets.length > 0 ? players.allTargets : '';
  return players.target(players.metals[next.metal], meritText({ ...table, ...next.merit }));
}

function waitingStatus(waiting: Summary, strings: Strings): Status {
  const detail = gameWithId(waiting.game).progress(waiting, strings);
  return { face: rivalOf(waiting, strings)?.face, headline: strings.history.continue, detail };
}

function rivalStatus(game: RatedGame, { careers: { current } }: Services, strings: Strings): Status {
  const { players } = strings;
  const { name, face } = rivalPortrait(game, current.nextRival(game), strings);
  const beaten = RIVALS[game].filter((_, index) => current.stars(game, index + 1) > 0).length;
  const rating = current.ratingHistory(game).length > 0 && ratingText(game, current.rating(game).rating, strings);
  const detail = rating
    ? game === 'omok'
      ? rating
      : players.rating(rating)
    : players.beaten(beaten, RIVALS[game].length);
  return { face, headline: players.next(name), detail };
}
