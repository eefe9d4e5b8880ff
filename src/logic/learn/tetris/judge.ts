import { WIDTH } from '../../tetris/board.ts';
import { type Bitboard, bitboardOf, bitCount, FULL_ROW, place } from '../../tetris/cpu/bitboard.ts';
import { footprint, type Move } from '../../tetris/cpu/movegen.ts';
import type { Tetromino } from '../../tetris/piece.ts';
import type { Goal, TetrisStart } from './start.ts';

export type Why =
  | 'outside'
  | 'hole'
  | 'noSpin'
  | 'mini'
  | 'fewLines'
  | 'noClear'
  | 'tooFew'
  | 'noI'
  | 'buried'
  | 'leftOver'
  | 'tooHigh';
export type PieceVerdict = 'solved' | 'correct' | Why;

/** Where a puzzle stands between two pieces. */
export interface Stand {
  readonly stack: Bitboard;
  /** Hold leaves a choice of the first two. */
  readonly pieces: readonly Tetromino[];
  readonly lines: number;
}

interface Turn {
  readonly start: TetrisStart;
  readonly before: Stand;
  readonly move: Move;
  readonly cleared: number;
  readonly after: Stand;
}

/** A move is wrong before the last piece only when no way of playing the rest could reach the goal. */
const JUDGES: Record<Goal, (turn: Turn) => PieceVerdict> = {
  outline({ start, before, move, after }) {
    const wanted = start.line[start.pieces.length - before.pieces.length] as Move;
    if (footprint(wanted.end) !== footprint(move.end)) return 'outside';
    return wanted.spin && move.spin !== 'full' ? 'noSpin' : untilLast(after);
  },
  flat: ({ before, after }) => (holesIn(after.stack).length > holesIn(before.stack).length ? 'hole' : untilLast(after)),
  combo: ({ cleared, after }) => (cleared === 0 ? 'noClear' : untilLast(after)),
  lines({ start: { count }, after }) {
    if (after.lines >= count) return 'solved';
    return canFill(after, count - after.lines) ? 'correct' : 'tooFew';
  },
  tetris({ cleared, after }) {
    if (cleared === 4) return 'solved';
    if (!after.pieces.includes('I')) return 'noI';
    return canFill(after, 4) ? 'correct' : 'tooFew';
  },
  spin({ start: { count }, move: { spin }, cleared, after }) {
    if (spin === 'full' && cleared >= count) return 'solved';
    if (!after.pieces.includes('T')) return spin === 'full' ? 'fewLines' : (spin ?? 'noSpin');
    return canFill(after, count) ? 'correct' : 'tooFew';
  },
  dig({ before, move, after }) {
    const floor = move.end.cells.reduce((row, [x, y]) => (y === 0 ? row | (1 << x) : row), before.stack[0] ?? 0);
    if (floor === FULL_ROW) return 'solved';
    return sealedRows(after.stack) < after.pieces.length ? 'correct' : 'buried';
  },
  perfect({ after }) {
    if (after.stack.length === 0) return 'solved';
    return canFill(after, after.stack.length) ? 'correct' : 'leftOver';
  },
};

export function firstStand({ rows, pieces }: TetrisStart): Stand {
  return { stack: bitboardOf(rows), pieces, lines: 0 };
}

export function judge(start: TetrisStart, before: Stand, move: Move): { verdict: PieceVerdict; after: Stand } {
  const { stack, full: cleared } = place(before.stack, move.end);
  const pieces = before.pieces.toSpliced(before.pieces.indexOf(move.end.kind as Tetromino), 1);
  const after = { stack, pieces, lines: before.lines + cleared };
  const verdict = JUDGES[start.goal]({ start, before, move, cleared, after });
  // The next piece needs two rows to turn in.
  return { verdict: verdict === 'correct' && stack.length > start.spawnRow - 2 ? 'tooHigh' : verdict, after };
}

/** The empty cells that have a block somewhere above them. */
export function holesIn(stack: Bitboard): [x: number, y: number][] {
  const holes: [number, number][] = [];
  for (let y = stack.length - 1, roof = 0; y >= 0; roof |= stack[y--] as number)
    for (let x = 0, covered = roof & ~(stack[y] as number); covered >> x; x++)
      if ((covered >> x) & 1) holes.push([x, y]);
  return holes;
}

function untilLast({ pieces }: Stand): PieceVerdict {
  return pieces.length === 0 ? 'solved' : 'correct';
}

/** Whether the pieces have cells enough for this many of the fullest rows. */
function canFill({ stack, pieces }: Stand, rows: number): boolean {
  const gaps = stack.map((row) => WIDTH - bitCount(row)).sort((a, b) => a - b);
  let needed = 0;
  for (let row = 0; row < rows; row++) needed += gaps[row] ?? WIDTH;
  return needed <= 4 * pieces.length;
}

/** From the floor up, the rows with a cell shut in on all sides. Each waits for a piece to clear the row above it. */
function sealedRows(stack: Bitboard): number {
  return stack.findIndex((row, y) => {
    const walled = ((row << 1) | 1) & ((row >> 1) | (1 << (WIDTH - 1)));
    return !(~row & walled & (stack[y + 1] ?? 0) & (stack[y - 1] ?? FULL_ROW));
  });
}
