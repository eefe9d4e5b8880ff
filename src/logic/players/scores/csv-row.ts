import { DIFFICULTIES } from '../../shared/difficulty.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { TABLES } from '../score-tables.ts';
import { LONGEST_VALUE } from './csv-cells.ts';
import { type DateOrder, parseTime } from './csv-dates.ts';
import { isRaceTime, parseSeconds, parseWhole } from './csv-numbers.ts';
import { type Column, meaning } from './csv-words.ts';
import type { ScoreRow } from './merge.ts';
import { isRankedByDuration, NAME_LENGTH, tidyName } from './score.ts';
import type { Table } from './table.ts';

/** What is wrong with a row, and the text that is at fault. */
export type RowFault = { readonly value: string } & (
  | { readonly cause: 'badNumber'; readonly column: 'score' | 'lines' | 'level' }
  | { readonly cause: 'noName' | 'longName' | 'total' | 'badTime' | 'ambiguousTime' }
  | { readonly cause: 'unknownTable' | 'badDifficulty' | 'badDuration' | 'extraCell' | 'longCell' }
);

/** The cells of a row that hold something. */
export type Fields = Partial<Record<Column, string>>;

type Statistics = { duration?: number; lines?: number; level?: number };

/**
 * A name that a spreadsheet would run, which export guards with an apostrophe. One that already looks guarded gets
 * another, so that import can always take one off.
 */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** Keeps a spreadsheet from reading an id as a number, and the ids in other programs' files from being taken for ours. */
export const ID_PREFIX = 'oraksil-';

/** What spreadsheets and people call a row that sums up the others: `Total`, `Ann Total`, `합계:`. */
const TOTAL =
  /(^|\s)(sub-?totals?|totals?|sum|average|avg|mean|summe|gesamt|총?합계|총계|총합|소계|평균|요약)\P{L}*$|^(계|total\s.*)$/iu;

export function readScore(written: Fields, orders: readonly DateOrder[]): Result<ScoreRow, RowFault> {
  const long = Object.values(written).find((value) => value.length > LONGEST_VALUE);
  if (long) return fail({ cause: 'longCell', value: long });

  const fields = withRaceTimeAsDuration(written);
  // A row with a date or an id is a game, whatever its player is called.
  if (!fields.time && !fields.id && TOTAL.test(fields.name ?? ''))
    return fail({ cause: 'total', value: fields.name ?? '' });

  const score = parseWhole(fields.score ?? '');
  if (score === undefined) return fail({ cause: 'badNumber', column: 'score', value: fields.score ?? '' });

  const name = unguard(tidyName(fields.name ?? ''));
  if (name === '') return fail({ cause: 'noName', value: name });
  if ([...name].length > NAME_LENGTH) return fail({ cause: 'longName', value: name });

  const time = fields.time ? parseTime(fields.time, orders) : ok(null);
  if (!time.ok) return fail({ cause: time.error, value: fields.time ?? '' });

  const table = readTable(fields);
  if (!table.ok) return table;

  const meant = meaning(fields.difficulty ?? 'normal');
  const difficulty = DIFFICULTIES.find((id) => id === meant);
  if (!difficulty) return fail({ cause: 'badDifficulty', value: fields.difficulty ?? '' });

  const statistics = readStatistics(fields);
  if (!statistics.ok) return statistics;

  const { game, rules, mode } = table.value;
  const id = fields.id?.startsWith(ID_PREFIX) && fields.id.slice(ID_PREFIX.length);
  return ok({ score, name, time: time.value, game, rules, mode, difficulty, ...statistics.value, ...(id && { id }) });
}

/** A time that names no mode is of the 40-line sprint. */
const TIMED_TABLES = TABLES.filter(isRankedByDuration).sort(
  (a, b) => Number(b.mode === 'sprint') - Number(a.mode === 'sprint'),
);

/** A race's time may stand in the column for the date or, as the scoreboard shows it, in place of the score. */
function withRaceTimeAsDuration(fields: Fields): Fields {
  const { score = '', time = '' } = fields;
  const duration = fields.duration ?? [time, score].find(isRaceTime);
  if (duration === undefined) return fields;
  const moved = { ...fields, duration, time: time === duration ? undefined : fields.time };
  const race = score === '' || score === duration ? readTable(fields, TIMED_TABLES) : null;
  return race?.ok && isRaceTime(duration) ? { ...moved, ...race.value, score: '0' } : moved;
}

function unguard(name: string): string {
  return name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name;
}

/** The first table that fits what the row says. */
function readTable(fields: Fields, tables: readonly Table[] = TABLES): Result<Table, RowFault> {
  const said = (['game', 'rules', 'mode'] as const).filter((column) => fields[column]);
  const ids = said.map((column) => meaning(fields[column] ?? ''));
  const table = tables.find((each) => said.every((column, index) => each[column] === ids[index]));
  return table ? ok(table) : fail({ cause: 'unknownTable', value: said.map((column) => fields[column]).join(' / ') });
}

function readStatistics(fields: Fields): Result<Statistics, RowFault> {
  const statistics: Statistics = {};
  for (const column of ['duration', 'lines', 'level'] as const) {
    const value = fields[column];
    if (value === undefined) continue;
    statistics[column] = column === 'duration' ? parseSeconds(value) : parseWhole(value);
    if (statistics[column] !== undefined) continue;
    return fail(column === 'duration' ? { cause: 'badDuration', value } : { cause: 'badNumber', column, value });
  }
  return ok(statistics);
}
