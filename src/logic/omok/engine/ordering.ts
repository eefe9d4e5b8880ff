import type { Board } from './board.ts';
import { isForbidden } from './forbidden.ts';
import { CELL_BITS, CELL_COUNT, type Cell, directionBetween, NO_CELL, NO_DIRECTION } from './grid.ts';
import { FOUR, shapeIn } from './patterns.ts';
import type { Side } from './side.ts';
import { MAKES_FOUR, UNSTOPPABLE } from './threats.ts';

const OWN_WEIGHT = 3;
const OPPONENT_WEIGHT = 2;
const FAVOURITE_PRIORITY = 1 << 16;

/** The points where a player may make an open four or two fours. */
export function winningPoints(board: Board, side: Side): Cell[] {
  const cells = side.collect(UNSTOPPABLE);
  return side.law.hasBans ? cells.filter((cell) => !isForbidden(board, side, cell)) : cells;
}

/** The allowed moves worth a look, handed out best first. Most searches stop after a few, so they are not sorted. */
export class MoveQueue {
  /** Each is a priority above a cell. */
  private readonly moves: number[] = [];

  /** `dangers` are the opponent's winning points. If there are any, a move must stop them all, or be a four. */
  constructor(
    private readonly board: Board,
    private readonly side: Side,
    dangers: readonly Cell[],
    favourite: Cell,
  ) {
    const opponent = board.opponentOf(side);
    for (const cell of board.cells) {
      const priority = OWN_WEIGHT * side.worthAt(cell) + OPPONENT_WEIGHT * opponent.worthAt(cell);
      if (priority === 0) continue;
      if (dangers.length > 0 && side.threatAt(cell) < MAKES_FOUR && !stopsAll(opponent, dangers, cell)) continue;
      this.moves.push(((cell === favourite ? FAVOURITE_PRIORITY : priority) << CELL_BITS) | cell);
    }
  }

  /** `NO_CELL` when none is left. */
  next(): Cell {
    const { moves } = this;
    while (moves.length > 0) {
      let best = 0;
      for (let index = 1; index < moves.length; index++) {
        if ((moves[index] as number) > (moves[best] as number)) best = index;
      }
      const cell = (moves[best] as number) & (CELL_COUNT - 1);
      moves[best] = moves[moves.length - 1] as number;
      moves.pop();
      if (!isForbidden(this.board, this.side, cell)) return cell;
    }
    return NO_CELL;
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
