import type { Cell, Kind, Piece } from './piece.ts';

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
export const ALL_ROWS = 40;

/** `.` is empty and `#` is grey. */
export type Block = Kind | '#' | '.';

const EMPTY_ROW = '.'.repeat(WIDTH);

/** The locked blocks. A board never changes: each operation gives another, so keeping an old one is free. */
export class Board {
  static readonly EMPTY = new Board([]);

  /** From the floor up to the highest row that holds a block. */
  private readonly rows: readonly string[];

  private constructor(rows: readonly string[]) {
    this.rows = rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
  }

  /** Rows are given top first, and the last lies on the floor. */
  static fromText(rows: readonly string[]): Board {
    const bad = rows.find((row) => !/^[IOTSZJLW#.]{10}$/.test(row));
    if (bad !== undefined) throw new RangeError(`A row is ten blocks, not "${bad}"`);
    return new Board(rows.toReversed());
  }

  /** The visible rows, top first. A piece is drawn in, with an item's cell as its letter in lower case. */
  toText(piece: Piece | null = null): string[] {
    const rows = Array.from({ length: VISIBLE_ROWS }, (_, y) => [...this.row(y)]);
    piece?.cells.forEach(([x, y], cell) => {
      rows[y]?.splice(x, 1, piece.itemAt(cell)?.toLowerCase() ?? piece.kind);
    });
    return rows.map((row) => row.join('')).reverse();
  }

  /** Every row up to the highest block, hidden or not, top first. */
  get stackText(): string[] {
    return this.rows.toReversed();
  }

  get height(): number {
    return this.rows.length;
  }

  row(y: number): string {
    return this.rows[y] ?? EMPTY_ROW;
  }

  /** The walls, the floor and the ceiling are as solid as grey blocks. */
  at(x: number, y: number): Block {
    return y < 0 || y >= ALL_ROWS ? '#' : ((this.row(y)[x] ?? '#') as Block);
  }

  fits(piece: Piece, rowsLower = 0): boolean {
    return piece.cells.every((cell) => this.at(cell[0], cell[1] - rowsLower) === '.');
  }

  cellsOf(wanted: (block: Block) => boolean): Cell[] {
    return this.rows.flatMap((row, y) => [...row].flatMap((_, x): Cell[] => (wanted(this.at(x, y)) ? [[x, y]] : [])));
  }

  fullRows(): number[] {
    return this.rows.flatMap((row, y) => (row.includes('.') ? [] : [y]));
  }

  with(cells: readonly Cell[], block: Block): Board {
    const height = Math.max(this.height, ...cells.map(([, y]) => y + 1));
    const rows = Array.from({ length: height }, (_, y) => this.row(y));
    for (const [x, y] of cells) {
      const row = rows[y] ?? EMPTY_ROW;
      rows[y] = row.slice(0, x) + block + row.slice(x + 1);
    }
    return new Board(rows);
  }

  /** With rows, top first, pushed in from below. */
  raised(rows: readonly string[]): Board {
    return new Board([...rows.toReversed(), ...this.rows]);
  }

  /** The rows above settle. */
  withoutRows(removed: readonly number[]): Board {
    return new Board(this.rows.filter((_, y) => !removed.includes(y)));
  }
}
