import { Random } from '../../shared/random.ts';
import type { OmokRule } from '../variants.ts';
import { CELL_COUNT, type Cell, cellAt } from './grid.ts';
import { LAWS } from './laws.ts';
import { Side } from './side.ts';

/** A cell holds a colour, or one of these. */
const EMPTY = 2;
const WALL = 3;

const random = new Random(1);
const HASH_KEYS = Int32Array.from({ length: 4 * CELL_COUNT }, () => random.below(2 ** 30));

/** The stones, with both players' views kept up to date as stones are placed and taken back. */
export class Board {
  readonly cells: readonly Cell[];
  readonly sides: readonly [black: Side, white: Side];
  stoneCount = 0;
  /** Two independent hashes of the stones: one finds a slot in a table, and the other confirms it. */
  hash = 0;
  check = 0;
  private readonly contents = new Uint8Array(CELL_COUNT).fill(WALL);

  constructor(
    readonly size: number,
    rule: OmokRule,
  ) {
    this.cells = Array.from({ length: size * size }, (_, index) => cellAt(index % size, Math.floor(index / size)));
    this.sides = [new Side(0, LAWS[rule][0], this.cells), new Side(1, LAWS[rule][1], this.cells)];
    for (const cell of this.cells) this.contents[cell] = EMPTY;
  }

  opponentOf(side: Side): Side {
    return side.colour === 0 ? this.sides[1] : this.sides[0];
  }

  isEmpty(cell: Cell): boolean {
    return this.contents[cell] === EMPTY;
  }

  holds(cell: Cell, side: Side): boolean {
    return this.contents[cell] === side.colour;
  }

  place(cell: Cell, side: Side): void {
    this.contents[cell] = side.colour;
    this.stoneCount++;
    this.rehash(cell, side);
    this.sides[0].notice(cell, side.colour);
    this.sides[1].notice(cell, side.colour);
  }

  /** Stones must leave in the reverse of the order they came in. */
  takeBack(cell: Cell, side: Side): void {
    this.contents[cell] = EMPTY;
    this.stoneCount--;
    this.rehash(cell, side);
    this.sides[0].forget(cell);
    this.sides[1].forget(cell);
  }

  private rehash(cell: Cell, side: Side): void {
    this.hash ^= HASH_KEYS[4 * cell + side.colour] as number;
    this.check ^= HASH_KEYS[4 * cell + side.colour + 2] as number;
  }
}
