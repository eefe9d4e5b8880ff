import { Board } from '../../src/logic/chess/engine/board.ts';
import { deepen } from '../../src/logic/chess/engine/deepening.ts';
import { finalScore, scoreWithoutMoves } from '../../src/logic/chess/engine/endings.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';
import { Judge } from '../../src/logic/chess/engine/judge.ts';
import { DEEPEST, STRENGTHS } from '../../src/logic/chess/engine/levels.ts';
import type { Move } from '../../src/logic/chess/engine/move.ts';
import { Transpositions } from '../../src/logic/chess/engine/transpositions.ts';
import { START_FEN } from '../../src/logic/chess/position.ts';
import { Budget } from '../../src/logic/shared/budget.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { finish } from '../../src/logic/shared/thinking.ts';

const NODES = 600;
const RANDOM_PLIES = 6;
const LONGEST_GAME = 200;
/** A game is given to the side that is this far ahead. */
const HOPELESS = 900;

/** Hears of each position before its move is played, with the search's score for White. */
export type Spectator = (board: Board, move: Move, score: number) => void;

/** One quick game between two sets of weights, from an opening that the seed chooses. White's result: 1, ½ or 0. */
export function playGame(white: Int32Array, black: Int32Array, seed: number, watch?: Spectator): number {
  const board = openingOf(seed);
  const playerWith = (weights: Int32Array) => {
    return { judge: new Judge(board, STRENGTHS[8], 0, weights), table: new Transpositions(32 * NODES) };
  };
  const players = [playerWith(white), playerWith(black)] as const;
  for (let ply = 0; ply < LONGEST_GAME && finalScore(board, 0) === null; ply++) {
    let score = scoreWithoutMoves(board, 0);
    const budget = new Budget(NODES, Infinity, () => 0);
    const move = finish(
      deepen({ board, ...players[board.turn], budget, depth: DEEPEST, report: (found) => (score = found.score) }),
    );
    if (board.turn === 1) score = -score;
    if (Math.abs(score) > HOPELESS) return score > 0 ? 1 : 0;
    if (!move) break;
    watch?.(board, move, score);
    board.play(move);
  }
  return 0.5;
}

function openingOf(seed: number): Board {
  const random = new Random(seed);
  const board = new Board(START_FEN, 'fide');
  for (let ply = 0; ply < RANDOM_PLIES; ply++) {
    const moves = legalMoves(board);
    if (moves.length > 0) board.play(random.pick(moves));
  }
  return board;
}
