import * as v from 'valibot';
import { Emitter } from '../shared/emitter.ts';
import type { OnProgress } from '../storage/backends.ts';
import type { RecordKind } from '../storage/record-kind.ts';
import type { RecordStore, Stored } from '../storage/record-store.ts';
import { Career } from './career.ts';
import type { History } from './history.ts';
import { isRated, type Played, playedOf, playedSchema } from './played.ts';
import { FIRST_PLAYER } from './profiles.ts';
import { cpuRating } from './rating.ts';
import { isRatedGame } from './rivals.ts';
import { compareScores, compareTimes, type Score } from './scores/score.ts';
import { forSecondSeat, type Summary } from './summary.ts';

/** What is left of some games that were deleted together, so that no rating, star or medal goes with them. */
export const DELETED: RecordKind<Played[]> = { name: 'deleted-games', schema: v.array(playedSchema) };

/** Every player's career. It is a view of the games, worked out again when they have changed. */
export class Careers {
  readonly changes = new Emitter();
  private cache: { careers: Map<string, Career>; games: Map<string, Played> } | null = null;

  constructor(
    private readonly records: RecordStore,
    private readonly history: History,
  ) {
    for (const { changes } of [history, history.profiles]) changes.on(() => this.changed());
    records.changesElsewhere.on((kind) => kind === DELETED && this.changed());
  }

  get current(): Career {
    return this.of(this.history.profiles.current.id);
  }

  of(player: string): Career {
    return this.cached.careers.get(player) ?? new Career();
  }

  /**
   * The scores that were a player's best when they were made, the oldest first. A score without a game, from release
   * 0.1.0 or a file, is the first player's if it has their name.
   */
  bests(player: string, scores: readonly Stored<Score>[]): Score[] {
    const { profiles } = this.history;
    const { name } = profiles.owner();
    const own = scores.flatMap(({ id, data }) => {
      const game = this.cached.games.get(id);
      const owner = game ? profiles.ownerId(game.player) : data.name === (name ?? data.name) && FIRST_PLAYER;
      return owner === player ? [data] : [];
    });
    const bests: Score[] = [];
    for (const score of own.sort(compareTimes))
      if (compareScores({ ...score, name: '' }, { ...(bests.at(-1) ?? score), name: '' }) < 0 || bests.length === 0)
        bests.push(score);
    return bests;
  }

  /** For the player's own act. A rated game that is still waiting is lost by whoever deletes it. */
  async deleteGames(keys: readonly string[], onProgress?: OnProgress): Promise<void> {
    const going = new Set(keys);
    const { id } = this.history.profiles.current;
    const results = this.history.summaries.flatMap((game) => {
      const outcome = game.partner === id ? 'won' : 'lost';
      const ended: Summary = isForfeit(game) ? { ...game, status: 'finished', outcome } : game;
      const played = going.has(game.key) && playedOf(ended);
      return played ? [v.parse(playedSchema, played)] : [];
    });
    const [first] = results;
    if (first) this.records.put(DELETED, `${first.id}-${first.order}-${results.length}`, results);
    await this.history.remove(keys, onProgress);
  }

  /** With their games, but for those that are another player's too. */
  async removePlayer(id: string, onProgress?: OnProgress): Promise<void> {
    const { history } = this;
    await history.reconcile();
    const own = history.summaries.filter(({ player, partner }) => player === id && !partner);
    history.profiles.edit(id, { removed: true });
    await history.remove(
      own.map(({ key }) => key),
      onProgress,
    );
  }

  private get cached(): NonNullable<Careers['cache']> {
    if (this.cache) return this.cache;
    const deleted = this.records.all(DELETED).flatMap(({ data }) => data);
    // Of two copies of a game, the one that was finished first counts, and one that is still here comes before any other.
    const all = [...deleted, ...this.history.summaries.flatMap((summary) => playedOf(summary) ?? [])];
    this.cache = { careers: new Map(), games: new Map(all.map((game) => [game.id, game])) };
    for (const game of [...this.cache.games.values()].sort((a, b) => a.order - b.order)) this.add(game);
    return this.cache;
  }

  private add(played: Played): void {
    const { profiles } = this.history;
    const { game, opponent, strength } = played;
    const [player, partner] = [profiles.ownerId(played.player), profiles.find(played.partner)?.id];
    const career = this.careerFor(player);
    if (!isRatedGame(game)) career.add(played);
    else if (typeof opponent === 'number')
      career.add(played, {
        opponent: strength === undefined ? opponent : 'match',
        rating: cpuRating(game, strength ?? opponent),
      });
    else if (partner && partner !== player) {
      const [other, rating] = [this.careerFor(partner), career.rating(game)];
      career.add(played, { opponent: { player: partner }, rating: other.rating(game) });
      other.add({ ...forSecondSeat(played), feats: [] }, { opponent: { player }, rating });
    } else career.add(played);
  }

  private careerFor(player: string): Career {
    const career = this.of(player);
    this.cached.careers.set(player, career);
    return career;
  }

  private changed(): void {
    this.cache = null;
    this.changes.emit();
  }
}

/** Deleting it would count as a loss. */
export function isForfeit(game: Summary): boolean {
  return game.status === 'waiting' && isRated(game);
}
