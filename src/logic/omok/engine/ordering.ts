import type { Board } from './board.ts';
import { isForbidden } from './forbidden.ts';
import { CELL_BITS, CELL_COUNT, type Cell, directionBetween, NO_CELL, NO_DIRECTION, STEPS } from './grid.ts';
import { countAtLeast, FOUR, joinsStones, shapeIn, THREE } from './patterns.ts';
import type { Side } from './side.ts';
import { MAKES_FOUR, QUIET, UNSTOPPABLE } from './threats.ts';

const FAVOURITE_PRIORITY = 1 << 18;
/** The most by which a point's record moves it up or down the order. A move 100 higher is 2.7 times as often best. */
const LARGEST_CREDIT = 150;
const NO_POINTS: readonly Cell[] = [];

/** The points where a player may make an open four or two fours. */
export function winningPoints(board: Board, side: Side): readonly Cell[] {
  if (side.count(UNSTOPPABLE) === 0) return NO_POINTS;
  const cells = side.collect(UNSTOPPABLE);
  return side.law.hasBans ? cells.filter((cell) => !isForbidden(board, side, cell)) : cells;
}

/** How well each point has served each player in this search. */
export class History {
  private readonly credits = new Int16Array(2 * CELL_COUNT);

  creditOf(side: Side, cell: Cell): number {
    return this.credits[2 * cell + side.colour] as number;
  }

  /** Moves the credit a share of the way to its limit: up for a positive share, and down for a negative one. */
  adjust(side: Side, cell: Cell, share: number): void {
    const credit = this.creditOf(side, cell);
    this.credits[2 * cell + side.colour] = Math.round(credit + share * LARGEST_CREDIT - Math.abs(share) * credit);
  }
}

/** The allowed moves worth a look, handed out best first. Most searches stop after a few, so they are not sorted. */
export class MoveQueue {
  /** Each is a priority above a cell. */
  private readonly moves: number[];
  private length = 0;
  private side: Side;
  private favourite = NO_CELL;

  constructor(
    private readonly board: Board,
    private readonly history = new History(),
  ) {
    this.moves = board.cells.slice();
    [this.side] = board.sides;
  }

  /**
   * `dangers` are the opponent's winning points: a move must stop them all, or be a four. `trap` is a point where the
   * opponent would win by a four and a three.
   */
  fill(side: Side, dangers: readonly Cell[], trap = NO_CELL, favourite = NO_CELL): this {
    const opponent = this.board.opponentOf(side);
    this.side = side;
    this.favourite = favourite;
    this.length = 0;
    if (dangers.length > 0) return this.addAnswers(opponent, dangers);
    const { cells } = this.board;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      if (!joinsStones(side.crossAt(cell) | opponent.crossAt(cell))) continue;
      if (trap === NO_CELL || maySpoil(side, opponent, trap, cell)) this.add(opponent, cell);
    }
    return this;
  }

  private addAnswers(opponent: Side, dangers: readonly Cell[]): this {
    const { side } = this;
    const danger = dangers[0] as Cell;
    for (let threat = MAKES_FOUR; threat <= UNSTOPPABLE; threat++) {
      for (let cell = side.first(threat); cell !== NO_CELL; cell = side.next(threat, cell)) this.add(opponent, cell);
    }
    this.addDefence(opponent, dangers, danger);
    for (let direction = 0; direction < 4; direction++) {
      if (shapeIn(opponent.crossAt(danger), direction) < FOUR) continue;
      for (let offset = -4; offset <= 4; offset++) {
        if (offset !== 0) this.addDefence(opponent, dangers, danger + offset * (STEPS[direction] as number));
      }
    }
    return this;
  }

  private addDefence(opponent: Side, dangers: readonly Cell[], cell: Cell): void {
    if (this.side.threatAt(cell) < MAKES_FOUR && stopsAll(opponent, dangers, cell)) this.add(opponent, cell);
  }

  private add(opponent: Side, cell: Cell): void {
    const priority = this.side.attackAt(cell) + opponent.defenceAt(cell) + this.history.creditOf(this.side, cell);
    this.moves[this.length++] = ((cell === this.favourite ? FAVOURITE_PRIORITY : priority) << CELL_BITS) | cell;
  }

  /** `NO_CELL` when none is left. */
  next(): Cell {
    const { moves } = this;
    while (this.length > 0) {
      let best = --this.length;
      const last = moves[best] as number;
      let highest = last;
      for (let index = this.length - 1; index >= 0; index--) {
        if ((moves[index] as number) <= highest) continue;
        highest = moves[index] as number;
        best = index;
      }
      moves[best] = last;
      const cell = highest & (CELL_COUNT - 1);
      if (!isForbidden(this.board, this.side, cell)) return cell;
    }
    return NO_CELL;
  }

  /** Drops the quiet moves, and the fours that lead nowhere. */
  keepAttacks(): void {
    let kept = 0;
    for (let index = 0; index < this.length; index++) {
      const move = this.moves[index] as number;
      const threat = this.side.threatAt(move & (CELL_COUNT - 1));
      if (threat !== QUIET && threat !== MAKES_FOUR) this.moves[kept++] = move;
    }
    this.length = kept;
  }

  rest(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = this.next(); cell !== NO_CELL; cell = this.next()) cells.push(cell);
    return cells;
  }
}

/** A defence takes the winning point itself, or a point of one of the fives that it would threaten. */
export function stopsAll(attacker: Side, dangers: readonly Cell[], cell: Cell): boolean {
  for (const danger of dangers) {
    if (danger === cell) continue;
    const direction = directionBetween(danger, cell);
    if (direction === NO_DIRECTION || shapeIn(attacker.crossAt(cell), direction) < FOUR) return false;
  }
  return true;
}

/** A four and a three are stopped on one of their lines, or by a stone that lets the block of the four be a four. */
function maySpoil(defender: Side, attacker: Side, trap: Cell, cell: Cell): boolean {
  const direction = directionBetween(trap, cell);
  if (cell === trap || (direction !== NO_DIRECTION && shapeIn(attacker.crossAt(cell), direction) >= THREE)) return true;
  return countAtLeast(defender.crossAt(cell), THREE) > 0;
}
