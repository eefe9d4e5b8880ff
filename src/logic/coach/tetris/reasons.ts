import { Board, VISIBLE_ROWS } from '../../tetris/board.ts';
import { land, spawned } from '../../tetris/landing.ts';
import type { Kind, Piece } from '../../tetris/piece.ts';
import { type Pose, poseOf, type Shape, shapeOf } from './shape.ts';

/** What is wrong with the placement. */
export type Fault =
  { readonly cause: 'topsOut' | 'blocksWell' } | { readonly cause: 'buries' | 'stacksHigher'; readonly count: number };

/** What the better one does that it does not. */
export type Merit =
  { readonly cause: 'keepsWell' | 'buriesNothing' } | { readonly cause: 'clears'; readonly count: number };

export type TetrisReason =
  | {
      readonly cause: 'placement';
      readonly fault: Fault | null;
      readonly merit: Merit | null;
      readonly pose: Pose;
      /** The piece that hold would bring, if that is the one to play. */
      readonly instead: Kind | null;
      /** How it gets to a place that no drop reaches. */
      readonly way: 'tuck' | 'spin' | null;
    }
  | { readonly cause: 'presses'; readonly used: number; readonly needed: number };

interface Outcome extends Shape {
  readonly lines: number;
  readonly lost: boolean;
  readonly fillsWell: boolean;
}

const MUCH_HIGHER = 2;

/** Compares two places for a piece, given the piece that comes next and where it appears. */
export function contrast(
  rows: readonly string[],
  played: Piece,
  better: Piece,
  next: Piece,
  spawnRow: number,
): { fault: Fault | null; merit: Merit | null; pose: Pose } {
  const before = shapeOf(rows);
  const outcomeOf = (piece: Piece): Outcome => {
    const { after, lines } = land(Board.fromText(rows), piece);
    const lost = piece.bottom >= VISIBLE_ROWS || !after.fits(spawned(next, spawnRow));
    return {
      ...shapeOf(after.stackText),
      lines,
      lost,
      fillsWell: lines === 0 && piece.cells.some(([x]) => x === before.well),
    };
  };
  const [own, other] = [outcomeOf(played), outcomeOf(better)];
  const keepsWell = own.fillsWell && !other.fillsWell && other.well === before.well;
  const fault = faultOf(before, own, other, keepsWell);
  return { fault, merit: meritOf(before, own, other, keepsWell), pose: poseOf(better.cells) };
}

function faultOf(before: Shape, own: Outcome, other: Outcome, keepsWell: boolean): Fault | null {
  if (own.lost && !other.lost) return { cause: 'topsOut' };
  if (own.holes > Math.max(before.holes, other.holes)) return { cause: 'buries', count: own.holes - before.holes };
  if (keepsWell) return { cause: 'blocksWell' };
  return own.height - other.height >= MUCH_HIGHER ? { cause: 'stacksHigher', count: own.height - other.height } : null;
}

function meritOf(before: Shape, own: Outcome, other: Outcome, keepsWell: boolean): Merit | null {
  if (other.lines > own.lines) return { cause: 'clears', count: other.lines };
  if (keepsWell) return { cause: 'keepsWell' };
  return own.holes > before.holes && other.holes <= before.holes ? { cause: 'buriesNothing' } : null;
}
