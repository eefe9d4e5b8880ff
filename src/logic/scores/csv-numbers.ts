/** Digits, perhaps in groups (India's are of two), then perhaps a fraction of zeros. */
const WHOLE = /^\+?(\d{1,16}|[1-9]\d{0,2}([,. '’])(?:\d{2,3}\2){0,5}\d{3})(?:[.,]0{1,2})?(?: ?점)?$/;

/** Nine hundred in Seoul, but nine hundred thousand in Berlin. */
const AMBIGUOUS = /^\d{1,3}\.000$/;

export function parseWhole(text: string): number | undefined {
  const digits = AMBIGUOUS.test(text) ? undefined : WHOLE.exec(text.normalize('NFKC'))?.[1];
  const value = Number(digits?.replace(/\D/g, ''));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** A lone comma is a decimal point, unless three digits follow it: `1,234` could mean either. */
export function parseSeconds(text: string): number | undefined {
  const plain = text.replace(/,(?=\d{3}\.)/, '').replace(/,(?!\d{3}$)/, '.');
  const value = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}
