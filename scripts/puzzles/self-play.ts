import { Board } from '../../src/logic/chess/engine/board.ts';
import { finalScore } from '../../src/logic/chess/engine/endings.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';
import { Judge } from '../../src/logic/chess/engine/judge.ts';
import { nameOfMove } from '../../src/logic/chess/engine/move.ts';
import { WIN } from '../../src/logic/chess/engine/scores.ts';
import { Search } from '../../src/logic/chess/engine/search.ts';
import { flatten, WEIGHTS } from '../../src/logic/chess/engine/terms.ts';
import { Transpositions } from '../../src/logic/chess/engine/transpositions.ts';
import { START_FEN } from '../../src/logic/chess/position.ts';
import { Budget } from '../../src/logic/shared/budget.ts';
import type { Random } from '../../src/logic/shared/random.ts';
import { finish } from '../../src/logic/shared/thinking.ts';

/** One ply and its captures keep the pieces safe but not the king, which leaves mates on the board to be mined. */
const DEPTH = 1;
const FLAWS = { sight: 7, misjudgement: 30 };
/** A taste for attack brings the mate while the board is still full. */
const ATTACKING = flatten({ ...WEIGHTS, siege: { opening: [20], ending: [10] } });
/** Later mates are mostly those of a lone king, which are all alike. */
const LONGEST_GAME = 90;

/** The moves of a quick game of the engine against itself, in UCI, or null if it did not end in mate. */
export function playToMate(random: Random): string[] | null {
  const board = new Board(START_FEN, 'fide');
  const judge = new Judge(board, FLAWS, random.below(2 ** 30), ATTACKING);
  const search = new Search(board, judge, new Transpositions(1000), new Budget(Infinity, Infinity, () => 0), true);
  const moves: string[] = [];
  while (moves.length < LONGEST_GAME && finalScore(board, 0) === null) {
    if (legalMoves(board).length === 0) return board.state.inCheck ? moves : null;
    finish(search.score(DEPTH, -WIN, WIN, 0));
    moves.push(nameOfMove(search.bestMove));
    board.play(search.bestMove);
  }
  return null;
}
