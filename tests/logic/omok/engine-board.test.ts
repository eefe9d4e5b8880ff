import { expect, it } from 'vitest';
import { Board } from '../../../src/logic/omok/engine/board.ts';
import { estimate } from '../../../src/logic/omok/engine/evaluation.ts';
import { nameOf } from '../../../src/logic/omok/engine/grid.ts';
import { MoveQueue, winningPoints } from '../../../src/logic/omok/engine/ordering.ts';
import { Tactics } from '../../../src/logic/omok/engine/tactics.ts';
import { MAKES_THREE, THREAT_COUNT } from '../../../src/logic/omok/engine/threats.ts';
import { OMOK_RULES } from '../../../src/logic/omok/variants.ts';
import { Budget } from '../../../src/logic/shared/budget.ts';
import { Random } from '../../../src/logic/shared/random.ts';
import { read, stoppedClock } from './engine-boards.ts';

function viewOf(board) {
  const threats = Array.from({ length: THREAT_COUNT }, (_, threat) => threat).slice(MAKES_THREE);
  return board.sides.map((side) => ({
    crosses: board.cells.map((cell) => side.crossAt(cell)),
    points: threats.map((threat) => side.collect(threat)),
    estimate: estimate(side, board.opponentOf(side)),
  }));
}

it.each(OMOK_RULES)('sees the same position whatever was played and taken back on the way, under %s', (rule) => {
  const random = new Random(1);
  const [board, direct] = [new Board(9, rule), new Board(9, rule)];
  const stones = [];
  for (let step = 0; step < 120; step++) {
    if (step % 3 === 2) {
      const [cell, colour] = stones.pop();
      board.takeBack(cell, board.sides[colour]);
    } else {
      const [cell, colour] = [random.pick(board.cells.filter((each) => board.isEmpty(each))), random.below(2)];
      board.place(cell, board.sides[colour]);
      stones.push([cell, colour]);
    }
  }
  for (const [cell, colour] of stones.reverse()) direct.place(cell, direct.sides[colour]);
  expect(viewOf(board)).toEqual(viewOf(direct));
});

it('answers an open three only with defences and fours', () => {
  const { board, marked } = read(`
    O X X X * * . . .
    . . . . . . . . .
    . . * O O O * . .`);
  const [black, white] = board.sides;
  const moves = new MoveQueue(board).fill(black, winningPoints(board, white)).rest();
  expect(moves.map(nameOf).sort()).toEqual(marked.sort());
});

it('answers a coming four and three only on their lines', () => {
  const { board, marked } = read(`
    . . . . * . . . .
    . . . . * . . . .
    . . . . O . . . .
    . . . . O . . . .
    X O O O * * * . .
    . . . . * . . . .
    . . . . * . . . .`);
  const [black, white] = board.sides;
  const trap = new Tactics(board, new Budget(100, 1, stoppedClock), 2).trapOf(white);
  expect(nameOf(trap)).toBe('E3');
  expect(new MoveQueue(board).fill(black, [], trap).rest().map(nameOf).sort()).toEqual(marked.sort());
});
