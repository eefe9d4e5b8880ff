import { Board } from '../../src/logic/omok/engine/board.ts';
import { LARGEST_ESTIMATE } from '../../src/logic/omok/engine/evaluation.ts';
import { type Cell, cellAt } from '../../src/logic/omok/engine/grid.ts';
import { STRENGTHS } from '../../src/logic/omok/engine/levels.ts';
import { Player } from '../../src/logic/omok/engine/player.ts';
import type { Side } from '../../src/logic/omok/engine/side.ts';
import { MAKES_FIVE } from '../../src/logic/omok/engine/threats.ts';
import { LARGEST_SIZE } from '../../src/logic/omok/variants.ts';
import { Budget } from '../../src/logic/shared/budget.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { finish } from '../../src/logic/shared/thinking.ts';

const OPENING_SPAN = 7;
const MOST_STONES = 90;

/** A move, and the search's score for its player: null in the opening and where there was no choice. */
export type Turn = readonly [move: Cell, score: number | null];

export function emptyBoard(): Board {
  return new Board(LARGEST_SIZE, 'freestyle');
}

export function moverOn(board: Board): Side {
  return board.sides[board.stoneCount % 2] as Side;
}

/** From a few random stones until one side sees its win. */
export function playGame(seed: number, nodes: number): Turn[] {
  const random = new Random(seed);
  const board = emptyBoard();
  const turns = opening(random).map((move): Turn => [move, null]);
  for (const [move] of turns) board.place(move, moverOn(board));
  while (board.stoneCount < MOST_STONES) {
    const side = moverOn(board);
    const player = new Player(board, side, STRENGTHS[8], random);
    const move = finish(player.choose(new Budget(nodes, 1, () => 0)));
    const score = side.threatAt(move) === MAKES_FIVE ? LARGEST_ESTIMATE : player.score;
    turns.push([move, score]);
    if (score !== null && score >= LARGEST_ESTIMATE) break;
    board.place(move, side);
  }
  return turns;
}

function opening(random: Random): Cell[] {
  const corner = (): number => random.below(LARGEST_SIZE - OPENING_SPAN + 1);
  const [left, bottom, count] = [corner(), corner(), 2 + random.below(7)];
  const stones = new Set<Cell>();
  while (stones.size < count)
    stones.add(cellAt(left + random.below(OPENING_SPAN), bottom + random.below(OPENING_SPAN)));
  return [...stones];
}
