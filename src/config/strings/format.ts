import { isRankedByDuration, type Score } from '../../logic/players/scores/score.ts';
import type { Table } from '../../logic/players/scores/table.ts';
import { ellipsised } from '../../logic/shared/ellipsis.ts';

/** `128,400`, which is how both languages write a whole number. `Intl` would add 30 ms to the start of the menu. */
export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 row`, `2 rows`. */
export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** `840 KB`, `12.5 MB`. */
export function bytes(size: number): string {
  return size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;
}

/** `2:05`. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(Math.floor(seconds % 60))}`;
}

/** `2:05.37`. */
export function stopwatch(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  return `${clock(hundredths / 100)}.${twoDigits(hundredths % 100)}`;
}

/** `+1.5`, `-0.3`, `0.0`. */
export function signed(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '-'}${size}`;
}

/** What a row is ranked by: its points, or a race's time. */
export function meritText(row: Table & Pick<Score, 'score' | 'duration'>): string {
  if (!isRankedByDuration(row)) return number(row.score);
  return row.duration ? stopwatch(row.duration) : '–';
}

/** `2026-03-14 09:30`, in the player's time zone. */
export function minute(milliseconds: number): string {
  const date = new Date(milliseconds);
  return `${day(milliseconds)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** `2026-03-14`, in the player's time zone. */
export function day(time: string | number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Someone else's text, in quotes, on one line, and short enough for a message. */
export function quote(value: string, most = 30): string {
  return `“${ellipsised(value.replace(/[\p{Cc}\s]+/gu, ' '), most)}”`;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** Joins what there is with full stops, for a screen reader to pause at. */
export function sentences(parts: readonly (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join('. ')
    .replace(/([.!?…])\. /g, '$1 ');
}
