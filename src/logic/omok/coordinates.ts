const LETTER_A = 65;

/** `H8` for 7, 7: both count from 0, and y goes up from row 1. */
export function pointName(x: number, y: number): string {
  return `${columnName(x)}${y + 1}`;
}

export function columnName(x: number): string {
  return String.fromCharCode(LETTER_A + x);
}

/** It knows no board, so `Z99` is a point. */
export function parsePoint(text: string): [x: number, y: number] | null {
  const name = text.trim();
  if (!/^[a-z][1-9]\d{0,2}$/i.test(name)) return null;
  return [name.toUpperCase().charCodeAt(0) - LETTER_A, Number(name.slice(1)) - 1];
}
