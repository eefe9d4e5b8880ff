import { makeTime, type Score, TABLES, type Table } from '../../scores/score.ts';
import type { Scoreboard } from '../../scores/scoreboard.ts';
import type { Archive, Stored } from '../../shared/archive.ts';
import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.ts';
import { REPLAY, type Replay } from './record.ts';

/** Of Tetris, and as many of Versus. */
export const RECENT_KEPT = 20;

/** The stored replays: the recent ones, and the best of each table at each difficulty. */
export class Replays {
  constructor(
    private readonly archive: Archive,
    private readonly scoreboard: Scoreboard,
    private readonly newId: () => string,
  ) {}

  /** Call it after the game's score has been stored, which may make it a table's best. */
  keep(replay: Replay): void {
    if (replay.results.every(({ pieces }) => pieces === 0)) return;
    this.archive.put(REPLAY, this.newId(), replay);
    const { bests } = this;
    for (const { id, data } of this.newestFirst(replay.game).slice(RECENT_KEPT))
      if (!bests.has(data)) this.archive.remove(REPLAY, id);
  }

  newestFirst(game?: Replay['game']): Stored<Replay>[] {
    return this.archive
      .all(REPLAY)
      .filter(({ data }) => data.game === (game ?? data.game))
      .sort((a, b) => b.data.saved.savedAt - a.data.saved.savedAt);
  }

  /** A row and its replay are matched by what they hold, since a row gets a new id whenever it is imported. */
  of({ game, rules, mode, difficulty, score, time }: Score): Replay | undefined {
    const same = ({ data: { saved, results, ...replay } }: Stored<Replay>): boolean =>
      results[0].score === score &&
      [replay.game, saved.options.rules, saved.options.mode, saved.options.difficulty].join() ===
        [game, rules, mode, difficulty].join() &&
      makeTime(saved.savedAt).slice(0, 16) === time?.slice(0, 16);
    return this.archive.all(REPLAY).find(same)?.data;
  }

  /** Makes room in storage: the oldest goes, and a table's best only when no other is left. Says whether one did. */
  dropOne(): boolean {
    const [all, bests] = [this.newestFirst(), this.bests];
    const least = all.findLast(({ data }) => !bests.has(data)) ?? all.at(-1);
    if (least) this.archive.remove(REPLAY, least.id);
    return least !== undefined;
  }

  private get bests(): Set<Replay | undefined> {
    const best = (table: Table, difficulty: Difficulty): Replay | undefined =>
      this.scoreboard
        .rows(table, difficulty)
        .map(({ data }) => this.of(data))
        .find(Boolean);
    const tables = TABLES.filter(({ game }) => game === 'tetris');
    return new Set(tables.flatMap((table) => DIFFICULTIES.map((difficulty) => best(table, difficulty))));
  }
}
