import { normalised } from './csv-cells.ts';

/** Digits, perhaps in groups (India's are of two), then perhaps a fraction of zeros. */
const WHOLE = /^\+?(\d{1,16}|[1-9]\d{0,2}([,. '’])(?:\d{2,3}\2){0,5}\d{3})(?:[.,]0{1,2})?(?: ?점)?$/;

/** Nine hundred in Seoul, but nine hundred thousand in Berlin. */
const AMBIGUOUS = /^\d{1,3}\.000$/;

/** As the scoreboard shows a duration, and as a spreadsheet respells that. */
const STOPWATCH = /^(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d(?:[.,]\d{1,3})?)$/;

export function parseWhole(text: string): number | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const plain = normalised(text);
  const digits = AMBIGUOUS.test(plain) ? undefined : (WHOLE.exec(plain)?.[1] ?? exactMantissa(plain));
  const value = Number(digits?.replace(/\D/g, ''));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** `1.28400E+05` still has every digit, where `1.28E+05` has been rounded. */
function exactMantissa(text: string): string | undefined {
  const [, mantissa = '', exponent] = /^(\d[.,]\d+)e\+?(\d+)$/i.exec(text) ?? [];
  return mantissa.length - 2 === Number(exponent) ? mantissa : undefined;
}

/** A lone comma is a decimal point, unless three digits follow it: `1,234` could mean either. */
export function parseSeconds(text: string): number | undefined {
  const [, hours = 0, minutes, seconds] = STOPWATCH.exec(normalised(text)) ?? [];
  if (seconds)
    return Number((3600 * Number(hours) + 60 * Number(minutes) + Number(seconds.replace(',', '.'))).toFixed(3));
  const ungrouped = normalised(text).replace(/[,.](?=\d{3}[,.])|[ '’](?=\d{3})/, '');
  const plain = ungrouped.replace(/,(?!\d{3}$)/, '.');
  const value = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** `1:02.35`. Without its fraction it could be a time of day. */
export function isRaceTime(text: string): boolean {
  return /^(\d{1,2}:)?\d{1,2}:[0-5]\d[.,]\d{1,3}$/.test(text);
}
