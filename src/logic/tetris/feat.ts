import type { Board } from './board.ts';
import type { Cell } from './piece.ts';
import { LAST_OFFSET, type Turned } from './rotation.ts';

export type Spin = 'mini' | 'full';

/** What one piece achieved, and the two runs that it leaves going. */
export interface Feat {
  readonly lines: number;
  readonly spin: Spin | null;
  /** It left the board empty. */
  readonly perfect: boolean;
  /** Clears in a row, this one included. */
  readonly combo: number;
  /** Fours and T-spin clears since the last plain clear, this one included. */
  readonly chain: number;
}

export const NO_FEAT: Feat = { lines: 0, spin: null, perfect: false, combo: 0, chain: 0 };

export function featAfter(last: Feat, lines: number, spin: Spin | null, emptied: boolean): Feat {
  if (lines === 0) return { ...NO_FEAT, spin, chain: last.chain };
  return { lines, spin, perfect: emptied, combo: last.combo + 1, chain: lines === 4 || spin ? last.chain + 1 : 0 };
}

/** Players count a combo, or a back to back, by what follows its first clear. */
export function repeatsIn(run: number): number {
  return Math.max(0, run - 1);
}

export function isBackToBack({ lines, chain }: Feat): boolean {
  return lines > 0 && chain > 1;
}

/** The corners of a T's square, clockwise from top left. The first two are in front of a T that points up. */
// biome-ignore format: a table
const CORNERS: readonly Cell[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

/** For a piece whose last move was this turn. Walls and the floor fill a corner as a block does. */
export function spinOf(board: Pick<Board, 'at'>, { piece, offset }: Turned): Spin | null {
  if (piece.kind !== 'T') return null;
  const filled = CORNERS.map(([x, y]) => board.at(piece.x + x, piece.y + y) !== '.');
  if (filled.filter(Boolean).length < 3) return null;
  return (filled[piece.rotation] && filled[(piece.rotation + 1) % 4]) || offset === LAST_OFFSET ? 'full' : 'mini';
}
