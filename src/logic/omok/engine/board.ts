import { Random } from '../../shared/random.ts';
import type { OmokRule } from '../variants.ts';
import { CELL_COUNT, type Cell, cellAt, REACH, STEPS } from './grid.ts';
import { LAWS } from './laws.ts';
import { BLOCKED, OWN, placeValue } from './patterns.ts';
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
    this.sides = [new Side(0, LAWS[rule][0]), new Side(1, LAWS[rule][1])];
    for (const cell of this.cells) this.contents[cell] = EMPTY;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (!this.isEmpty(cell)) for (const side of this.sides) this.tellNeighbours(side, cell, BLOCKED);
    }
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
    this.sides[0].exclude(cell);
    this.sides[1].exclude(cell);
    this.account(cell, side, 1);
  }

  /** Stones must leave in the reverse of the order they came in: see `tellNeighbours`. */
  takeBack(cell: Cell, side: Side): void {
    this.contents[cell] = EMPTY;
    this.sides[0].include(cell);
    this.sides[1].include(cell);
    this.account(cell, side, -1);
  }

  private account(cell: Cell, side: Side, sign: number): void {
    this.stoneCount += sign;
    this.hash ^= HASH_KEYS[4 * cell + side.colour] as number;
    this.check ^= HASH_KEYS[4 * cell + side.colour + 2] as number;
    this.tellNeighbours(side, cell, sign * OWN);
    this.tellNeighbours(this.opponentOf(side), cell, sign * BLOCKED);
  }

  /**
   * Points under a stone, or behind a blocking one, are not told. They cannot matter until that earlier stone is taken
   * back, and by then this one is gone too.
   */
  private tellNeighbours(side: Side, cell: Cell, digit: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const step = STEPS[direction] as number;
      for (let sign = -1; sign <= 1; sign += 2) {
        for (let offset = sign; offset * sign <= REACH; offset += sign) {
          const neighbour = cell + offset * step;
          const content = this.contents[neighbour];
          if (content === EMPTY) side.changePattern(neighbour, direction, digit * placeValue(-offset));
          else if (content !== side.colour) break;
        }
      }
    }
  }
}
