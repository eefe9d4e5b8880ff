import { FILE_A, flip, OCCUPIED, type Sets } from './sets.ts';
import { fileOf, rankOf, SQUARES, squareAt } from './squares.ts';

/** The four lines through a square. */
export const RISING = 0;
export const FALLING = 1;
export const RANK = 2;
export const FILE = 3;
export const NO_LINE = -1;
const STEPS = [
  [1, 1],
  [1, -1],
  [1, 0],
  [0, 1],
] as const;

/** Only a line's six inner squares can block it, so what stands on it is one of so many patterns. */
const PATTERNS = 64;

/** By square, line and pattern: what a sliding piece sees, the first piece in each direction included. */
export const SIGHTS: Sets = new Int32Array(2 * SQUARES * STEPS.length * PATTERNS);
const WHOLE_LINES: Sets = new Int32Array(2 * SQUARES * STEPS.length);
/** By two squares: 2 × their line, plus 1 in one of its directions. */
const DIRECTIONS = new Int8Array(SQUARES * SQUARES).fill(2 * NO_LINE);

function traceRay(from: number, line: number, sign: number): void {
  const [across, up] = STEPS[line as 0];
  let blockers = 0;
  let [file, rank] = [fileOf(from) + sign * across, rankOf(from, 0) + sign * up];
  for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += sign * across, rank += sign * up) {
    const to = squareAt(file, rank);
    DIRECTIONS[from * SQUARES + to] = 2 * line + Number(sign > 0);
    flip(WHOLE_LINES, 2 * (4 * from + line), to);
    for (let pattern = 0; pattern < PATTERNS; pattern++)
      if ((pattern & blockers) === 0) flip(SIGHTS, 2 * ((4 * from + line) * PATTERNS + pattern), to);
    blockers |= (1 << (line === FILE ? rank : file)) >> 1;
  }
}

for (let from = 0; from < SQUARES; from++) {
  for (let line = RISING; line <= FILE; line++) for (const sign of [-1, 1]) traceRay(from, line, sign);
}

export const directionOf = (from: number, to: number): number => DIRECTIONS[(from << 6) | to] as number;

export const lineOf = (from: number, to: number): number => directionOf(from, to) >> 1;

/** A set of `SIGHTS`. Multiplying gathers the line's bits, one from each file, at the top of a word. */
export const sightAcross = (sets: Sets, square: number, line: number): number => {
  const index = (square << 3) | (line << 1);
  const low = (sets[OCCUPIED] as number) & (WHOLE_LINES[index] as number);
  const high = (sets[OCCUPIED + 1] as number) & (WHOLE_LINES[index | 1] as number);
  return (index << 6) | ((Math.imul(low | high, 2 * FILE_A) >>> 26) << 1);
};

/** The same for a file, whose bits are one from each rank. */
export const sightOnFile = (sets: Sets, square: number): number => {
  const low = ((sets[OCCUPIED] as number) >> (square & 7)) & FILE_A;
  const high = ((sets[OCCUPIED + 1] as number) >> (square & 7)) & FILE_A;
  return (square << 9) | (FILE << 7) | ((Math.imul(low | (high << 4), 0x01020408) >>> 24) & 126);
};

export const sightOf = (sets: Sets, square: number, line: number): number =>
  line === FILE ? sightOnFile(sets, square) : sightAcross(sets, square, line);
