import type { Game } from '../../config/games.ts';
import type { History } from '../../logic/players/history.ts';
import type { Summary } from '../../logic/players/summary.ts';

/** What a game's cabinet and its Continue offer, newest first: its own games or, if it has none, its puzzles or its Rush. */
export function waitingFor(history: Pick<History, 'waiting'>, game: Game): Summary[] {
  const own = history.waiting(game.id);
  const ids = game.id === 'omok' ? (['rush'] as const) : (game.leadsTo ?? []).map(({ id }) => id);
  const suits = ({ rules }: Summary): boolean => (game.id === 'omok') === (rules === 'omok');
  const others = ids.flatMap((id) => history.waiting(id).find(suits) ?? []);
  return own.length > 0 ? own : others.sort((a, b) => b.order - a.order).slice(0, 1);
}
