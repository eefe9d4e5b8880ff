import type { Archive, Stored } from '../shared/archive.ts';
import type { Difficulty } from '../shared/difficulty.ts';
import type { RecordKind } from '../shared/records.ts';
import { clipName, compareScores, nameSchema, SCORE, type Score, sameTable, type Table, tidyName } from './score.ts';

export const ROWS_KEPT = 100;

export const NAME: RecordKind<string> = { name: 'name', schema: nameSchema };

export interface Merged {
  readonly added: number;
  readonly known: number;
  /** Below the last row that a table keeps. */
  readonly tooLow: number;
}

export class Scoreboard {
  constructor(
    private readonly archive: Archive,
    private readonly newId: () => string,
  ) {}

  get lastName(): string | undefined {
    return this.archive.get(NAME, 'last');
  }

  get all(): Score[] {
    return this.archive
      .all(SCORE)
      .map((row) => row.data)
      .sort(compareScores);
  }

  rows(table: Table, difficulty?: Difficulty): Stored<Score>[] {
    return this.archive
      .all(SCORE)
      .filter(({ data }) => sameTable(data, table) && data.difficulty === (difficulty ?? data.difficulty))
      .sort(compareRows);
  }

  best(table: Table, difficulty?: Difficulty): number {
    return this.rows(table, difficulty)[0]?.data.score ?? 0;
  }

  /** Gives the new row's id, or null if the score does not make the table. */
  add(score: Score): string | null {
    return this.admit([score])[0] ?? null;
  }

  rename(id: string, typed: string): void {
    const [score, name] = [this.archive.get(SCORE, id), tidyName(clipName(tidyName(typed)))];
    if (score) this.archive.put(SCORE, id, { ...score, name });
    this.archive.put(NAME, 'last', name);
  }

  /** Each stored row answers for one twin in the file, so a second import adds nothing and a first loses nothing. */
  merge(scores: readonly Score[]): Merged {
    const stored = groupBy(this.all, identity);
    const fresh = scores.filter((score) => !stored.get(identity(score))?.pop());
    const groups = groupBy(fresh, rivalry);
    const added = [...groups.values()].flatMap((group) => this.admit(group)).length;
    return { added, known: scores.length - fresh.length, tooLow: fresh.length - added };
  }

  reset(): void {
    for (const { id } of this.archive.all(SCORE)) this.archive.remove(SCORE, id);
  }

  /** Stores those of one table's and one difficulty's scores that make it, and gives their ids. */
  private admit(scores: readonly Score[]): string[] {
    const [first] = scores;
    if (!first) return [];
    const old = this.rows(first, first.difficulty);
    const best = scores.toSorted(compareScores).slice(0, ROWS_KEPT);
    const fresh = best.map((data) => ({ id: this.newId(), data }));
    const kept = new Set([...old, ...fresh].sort(compareRows).slice(0, ROWS_KEPT));
    const admitted = fresh.filter((row) => kept.has(row));
    for (const { id, data } of admitted) this.archive.put(SCORE, id, data);
    for (const row of old) if (!kept.has(row)) this.archive.remove(SCORE, row.id);
    return admitted.map((row) => row.id);
  }
}

/** Of scores that come best first, those that could make a table. */
export function contenders(scores: readonly Score[]): Score[] {
  return [...groupBy(scores, rivalry).values()].flatMap((group) => group.slice(0, ROWS_KEPT));
}

/** Scores compete for rows only within one table and one difficulty. */
function rivalry({ game, rules, mode, difficulty }: Score): string {
  return [game, rules, mode, difficulty].join();
}

function compareRows(a: Stored<Score>, b: Stored<Score>): number {
  return compareScores(a.data, b.data);
}

/** To the minute, because spreadsheets drop the seconds. */
function identity({ game, rules, mode, difficulty, score, time, name }: Score): string {
  return JSON.stringify([game, rules, mode, difficulty, score, time?.slice(0, 16), name]);
}

function groupBy(scores: readonly Score[], keyOf: (score: Score) => string): Map<string, Score[]> {
  const groups = new Map<string, Score[]>();
  for (const score of scores) {
    const key = keyOf(score);
    if (!groups.get(key)?.push(score)) groups.set(key, [score]);
  }
  return groups;
}
