import { Board } from '../../src/logic/chess/engine/board.ts';
import { finalScore, scoreWithoutMoves } from '../../src/logic/chess/engine/endings.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';
import { Judge } from '../../src/logic/chess/engine/judge.ts';
import { DEEPEST, STRENGTHS } from '../../src/logic/chess/engine/levels.ts';
import { type Move, NO_MOVE } from '../../src/logic/chess/engine/move.ts';
import { WIN } from '../../src/logic/chess/engine/scores.ts';
import { Search } from '../../src/logic/chess/engine/search.ts';
import { Transpositions } from '../../src/logic/chess/engine/transpositions.ts';
import { START_FEN } from '../../src/logic/chess/position.ts';
import { Budget } from '../../src/logic/shared/budget.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { finish } from '../../src/logic/shared/thinking.ts';

/** No new depth is begun after so many nodes. */
const NODES = 120;
const RANDOM_PLIES = 8;
const LONGEST_GAME = 200;
/** A game is given to the side that is this far ahead, and drawn after so many plies without a capture or pawn move. */
const HOPELESS = 750;
const AIMLESS = 30;

export interface Game {
  /** Chooses the opening. */
  readonly seed: number;
  /** Each move after the opening, and the search's score for White before it. */
  readonly moves: readonly Move[];
  readonly scores: readonly number[];
  /** For White: 1, ½ or 0. */
  readonly result: number;
}

/** One quick game between two sets of weights. */
export function playGame(white: Int32Array, black: Int32Array, seed: number): Game {
  const board = openingOf(seed);
  const first = playerWith(board, white);
  const players = [first, black === white ? first : playerWith(board, black)] as const;
  const moves: Move[] = [];
  const scores: number[] = [];
  while (moves.length < LONGEST_GAME && board.state.quietPlies < AIMLESS && finalScore(board, 0) === null) {
    const { move, score } = players[board.turn]();
    const lead = board.turn === 0 ? score : -score;
    if (Math.abs(lead) > HOPELESS) return { seed, moves, scores, result: lead > 0 ? 1 : 0 };
    if (move === NO_MOVE) break;
    moves.push(move);
    scores.push(lead);
    board.play(move);
  }
  return { seed, moves, scores, result: 0.5 };
}

/** One search serves the whole game, since making its tables would take longer than a move. */
function playerWith(board: Board, weights: Int32Array): () => { move: Move; score: number } {
  const budget = new Budget(Infinity, Infinity, () => 0);
  const search = new Search(board, new Judge(board, STRENGTHS[8], 0, weights), new Transpositions(8000), budget, true);
  return () => {
    let score = scoreWithoutMoves(board, 0);
    search.bestMove = NO_MOVE;
    budget.used = 0;
    for (let depth = 1; depth <= DEEPEST && budget.used < NODES; depth++) {
      score = finish(search.score(depth, -WIN, WIN, 0));
    }
    return { move: search.bestMove, score };
  };
}

export function openingOf(seed: number): Board {
  const random = new Random(seed);
  const board = new Board(START_FEN, 'fide');
  for (let ply = 0; ply < RANDOM_PLIES; ply++) {
    const moves = legalMoves(board);
    if (moves.length > 0) board.play(random.pick(moves));
  }
  return board;
}
