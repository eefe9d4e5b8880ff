import { type Board, WIDTH } from './board.ts';
import type { Feat } from './feat.ts';
import type { Cell, Piece } from './piece.ts';

/** Everything that locking one piece does to the board. */
export interface Landing {
  /** With the piece in it, before anything vanishes. */
  readonly before: Board;
  readonly after: Board;
  /** The rows that the piece filled. */
  readonly full: readonly number[];
  /** The rows that vanish: the full ones, and those of an item. */
  readonly rows: readonly number[];
  /** How many of them count as lines. */
  readonly lines: number;
  /** The blocks that a bomb empties. */
  readonly blasted: readonly Cell[];
  /** The blocks that a Colour item lights up. */
  readonly lit: readonly Cell[];
}

/** A piece's locking, as the rules judge it. */
export interface Lock {
  readonly piece: Piece;
  readonly landing: Landing;
  readonly feat: Feat;
}

/**
 * Finds the full rows, lets the item act, then settles: in that order a bomb never spoils a line.
 * A weight sinks to the floor first.
 */
export function land(board: Board, piece: Piece): Landing {
  if (piece.kind === 'W' && piece.bottom > 0) return land(crushed(board, piece), piece.moved(0, -1));
  const before = board.with(piece.cells, piece.kind);
  const full = before.fullRows();
  const { rows = full, lines = rows.length, blasted = [], lit = [] } = itemEffect(before, piece, full);
  const after = before.with(blasted, '.').withoutRows(rows);
  return { before, after, full, rows, lines, blasted, lit };
}

function itemEffect(board: Board, piece: Piece, full: readonly number[]): Partial<Landing> {
  if (!piece.mark) return {};
  const [itemX, itemY] = piece.cells[piece.mark.cell] as Cell;
  const blocks = board.cellsOf((block) => block !== '.');
  switch (piece.mark.item) {
    case 'L':
      return { rows: [...new Set([...full, itemY])] };
    case 'B':
      return { blasted: blocks.filter(([x, y]) => Math.abs(x - itemX) <= 1 && Math.abs(y - itemY) <= 1) };
    case 'A':
      return { rows: [...new Set(blocks.map(([, y]) => y))], lines: full.length };
    case 'C':
      return { lit: board.cellsOf((block) => block === piece.kind) };
  }
}

/** Where a new piece appears: centred, leaning left, with its lowest cells in this row. */
export function spawned(shape: Piece, row: number): Piece {
  return shape.moved(Math.floor((WIDTH - shape.size) / 2), row - shape.bottom);
}

/** Where a piece comes to rest if it falls straight down. */
export function dropped(board: Board, piece: Piece): Piece {
  let rows = 0;
  while (board.fits(piece, rows + 1)) rows += 1;
  return piece.moved(0, -rows);
}

/** The board after the weight has sunk by one row. */
export function crushed(board: Board, weight: Piece): Board {
  return board.with(weight.moved(0, -1).cells, '.');
}
