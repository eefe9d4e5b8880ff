import * as v from 'valibot';
import { DIFFICULTIES } from '../../shared/difficulty.ts';
import { type RecordKind, whole } from '../../storage/record-kind.ts';
import { TABLES } from '../score-tables.ts';
import { type ScoreTable, sameTable, type Table } from './table.ts';

export const NAME_LENGTH = 12;

/** With room to spare: it keeps out only what no screen could draw. */
export const nameSchema = v.pipe(v.string(), v.maxLength(200));

const scoreSchema = v.object({
  score: whole(),
  name: nameSchema,
  /** When it was played, in UTC to the second: `2026-03-14T09:30:00Z`. An imported row may not say. */
  time: v.nullable(v.pipe(v.string(), v.check(isTime))),
  game: v.string(),
  mode: v.string(),
  rules: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  /** Seconds of play. */
  duration: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  lines: v.optional(whole()),
  level: v.optional(whole()),
});

export type Score = Readonly<v.InferOutput<typeof scoreSchema>>;

export const SCORE: RecordKind<Score> = { name: 'score', schema: scoreSchema, lazy: true };

/** A list of their own, since sorting a large file asks about each row many times. */
const TIMED = TABLES.filter(({ rankedBy }) => rankedBy !== 'score');

function rankingOf(table: Table): ScoreTable['rankedBy'] {
  return TIMED.find((timed) => sameTable(timed, table))?.rankedBy ?? 'score';
}

/** By the shortest, or by the longest. */
export function isRankedByDuration(table: Table): boolean {
  return rankingOf(table) !== 'score';
}

/** Slow to make, so it waits for a tie. */
let collator: Intl.Collator | undefined;

/** Fixed, so that every tab and the command agree. English order puts Latin names before Hangul ones. */
function inDictionary(a: string, b: string): number {
  if (a === b) return 0;
  collator ??= new Intl.Collator('en');
  return collator.compare(a, b);
}

/** Best first; ties by name in dictionary order, then the earlier. */
export function compareScores(a: Score, b: Score): number {
  return merit(b) - merit(a) || inDictionary(a.name, b.name) || compareTimes(a, b);
}

/** The earlier first, after any that have no time. */
export function compareTimes(a: Score, b: Score): number {
  return Number((a.time ?? '') > (b.time ?? '')) - Number((a.time ?? '') < (b.time ?? ''));
}

/** A race that has no duration comes last. Where tables are mixed, times come after all points. */
function merit(row: Score): number {
  const rankedBy = rankingOf(row);
  if (rankedBy === 'endurance') return -1 / (1 + (row.duration ?? 0));
  return rankedBy === 'duration' ? -1 - (row.duration || Number.MAX_SAFE_INTEGER) : row.score;
}

export function makeTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, 'Z');
}

function isTime(text: string): boolean {
  const milliseconds = Date.parse(text);
  return !Number.isNaN(milliseconds) && makeTime(milliseconds) === text;
}

/** A name as it is kept: composed, on one line, with no spaces at its ends. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** The first twelve characters. */
export function clipName(name: string): string {
  return [...name].slice(0, NAME_LENGTH).join('');
}

export function keptName(typed: string): string {
  return tidyName(clipName(tidyName(typed)));
}
