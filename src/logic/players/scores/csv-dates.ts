import { fail, ok, type Result } from '../../shared/result.ts';
import { normalised } from './csv-cells.ts';
import { makeTime } from './score.ts';

const ORDERS = ['ymd', 'mdy', 'dmy'] as const;
export type DateOrder = (typeof ORDERS)[number];

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const DATE = /^(\d{1,4}|[a-z]{3,9})[-/.년 ]{1,2}(\d{1,2}|[a-z]{3,9})[-/.,월 ]{1,2}(\d{1,4})(?![\d:])[.,일]{0,2}[t ]?/i;
const CLOCK =
  /^(?<half>오전|오후|[ap]m)? ?(?<hour>\d\d?)(?::|시 ?)(?<minute>[0-5]\d)(?:(?::|분 ?)(?<second>[0-5]\d)(?:[.,]\d+)?)?[분초]? ?(?<suffix>[ap]m)? ?(?<zone>z|utc|gmt|[+-][01]\d(?::?[0-5]\d)?)?$/i;

/** A spreadsheet writes a whole column one way, so a `3/14/2026` settles what a `4/2/2026` beside it means. */
export function dateOrders(column: readonly string[]): readonly DateOrder[] {
  const witnesses = column.filter((text) => /^\d\d?\W+\d/.test(text)).map(split);
  const dated = witnesses.filter(({ parts }) => ORDERS.some((order) => readDay(parts, order)));
  return ORDERS.filter((order) => dated.every(({ parts }) => readDay(parts, order)));
}

/** A time with no zone is local. One that names different days in the likely orders is not guessed at. */
export function parseTime(text: string, likely: readonly DateOrder[]): Result<string, 'badTime' | 'ambiguousTime'> {
  const { parts, rest } = split(text);
  const daysIn = (orders: readonly DateOrder[]): string[] => orders.flatMap((order) => readDay(parts, order) ?? []);
  const likelyDays = daysIn(likely);
  const [day, ...others] = likelyDays.length > 0 ? likelyDays : daysIn(ORDERS);
  const clock = readClock(rest || '0:00');
  if (!day || !clock) return fail('badTime');
  return others.every((other) => other === day) ? ok(makeTime(Date.parse(`${day}T${clock}`))) : fail('ambiguousTime');
}

function split(text: string): { parts: string[]; rest: string } {
  const plain = /^[3-6]\d{4}([.,]\d+)?$/.test(text) ? spellSerial(text) : normalised(text);
  const [date = '', ...parts] = DATE.exec(plain) ?? [];
  return { parts, rest: plain.slice(date.length).trim() };
}

/** A date cell that has lost its format holds the days since 30 December 1899, in local time. */
function spellSerial(text: string): string {
  const seconds = Math.round(Number(text.replace(',', '.')) * 86_400);
  return makeTime(Date.UTC(1899, 11, 30, 0, 0, seconds)).replace('Z', '');
}

/** The day in ISO 8601, if the calendar has it. */
function readDay(parts: readonly string[], order: DateOrder): string | undefined {
  const part = (letter: string): string => parts[order.indexOf(letter)] ?? '';
  const year = part('y').length === 2 ? `20${part('y')}` : part('y');
  const month = MONTHS.indexOf(part('m').slice(0, 3).toLowerCase()) + 1 || part('m');
  const day = `${year}-${pad(month)}-${pad(part('d'))}`;
  const exists = /^[12]\d{3}-\d\d-\d\d$/.test(day) && new Date(day).getUTCDate() === Number(part('d'));
  return exists ? day : undefined;
}

/** The time of day in ISO 8601, with its zone if it has one. */
function readClock(text: string): string | undefined {
  const { half, hour, minute, second = '00', suffix = half, zone = '' } = CLOCK.exec(text)?.groups ?? {};
  if (!hour || Number(hour) > (suffix ? 12 : 23)) return undefined;
  const hours = suffix ? (Number(hour) % 12) + (/오후|pm/i.test(suffix) ? 12 : 0) : hour;
  const offset = /\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : zone && 'Z';
  return `${pad(hours)}:${minute}:${second}${offset}`;
}

function pad(value: string | number): string {
  return String(value).padStart(2, '0');
}
