import type { Board } from './board.ts';
import { type Cell, STEPS } from './grid.ts';
import { isOpenThree, OPEN_FOUR, shapeIn } from './patterns.ts';
import type { Side } from './side.ts';
import { MAKES_FIVE } from './threats.ts';

export function allowedCells(board: Board, side: Side): Cell[] {
  return board.cells.filter((cell) => board.isEmpty(cell) && !isForbidden(board, side, cell));
}

export function forbiddenCells(board: Board, side: Side): Cell[] {
  return board.cells.filter((cell) => board.isEmpty(cell) && isForbidden(board, side, cell));
}

export function isForbidden(board: Board, side: Side, cell: Cell): boolean {
  if (!side.law.hasBans) return false;
  const cross = side.crossAt(cell);
  if (side.law.forbidsOutright(cross)) return true;
  return side.law.suspectsDoubleThree(cross) && realThrees(board, side, cell) > 1;
}

/** A three is real if an allowed move, which is not a five, turns it into an open four. */
function realThrees(board: Board, side: Side, cell: Cell): number {
  const opensFour = (direction: number, step: number): boolean => {
    let end = cell;
    while (board.holds(end, side)) end += step;
    if (!board.isEmpty(end) || shapeIn(side.crossAt(end), direction) !== OPEN_FOUR) return false;
    return side.threatAt(end) !== MAKES_FIVE && !isForbidden(board, side, end);
  };
  const cross = side.crossAt(cell);
  board.place(cell, side);
  const threes = STEPS.filter(
    (step, direction) =>
      isOpenThree(shapeIn(cross, direction)) && (opensFour(direction, step) || opensFour(direction, -step)),
  );
  board.takeBack(cell, side);
  return threes.length;
}
