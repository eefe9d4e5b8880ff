import { Board } from '../../chess/engine/board/board.ts';
import { type Move, moveFromUci, moveToUci, NO_MOVE } from '../../chess/engine/board/types.ts';
import type { Coroutine } from '../../shared/coroutine.ts';
import type { Judgement } from '../questions.ts';
import type { MoveQuestion, Solve } from './questions.ts';
import { naturalMoves } from './solver/natural-moves.ts';
import { MateSearch } from './solver/search.ts';

/** A refutation that walks into a mate this short convinces nobody, even if the player has no moves left for it. */
const OBVIOUS_MATE = 2;

/** The main line of the shortest mate, against the most stubborn defence. `now` is a clock in milliseconds. */
export function solve({ fen, mateIn }: Solve, now: () => number): Coroutine<string[] | null> {
  return shortestMate(new Board(fen, 'fide'), mateIn, now);
}

/** The same on a board, which is left somewhere along the line if there is one. Null too if the nodes run out. */
export function* shortestMate(
  board: Board,
  mateIn: number,
  now: () => number,
  nodes = Infinity,
): Coroutine<string[] | null> {
  const search = new MateSearch(board, now, nodes);
  for (let moves = 1; moves <= mateIn; moves++) {
    const first = yield* search.attack(moves);
    if (first === NO_MOVE) continue;
    const line = yield* mainLine(search, first, moves - 1);
    return search.spent ? null : line.map(moveToUci);
  }
  return null;
}

export function* judge({ fen, mateIn, move }: MoveQuestion, now: () => number): Coroutine<Judgement> {
  const board = new Board(fen, 'fide');
  board.makeMove(moveFromUci(move));
  const replies = naturalMoves(board);
  if (replies.length === 0) return { verdict: board.state.inCheck ? 'checkmate' : 'wrong', reply: null };

  const search = new MateSearch(board, now);
  const left = mateIn - 1;
  for (let moves = Math.max(left, OBVIOUS_MATE); ; moves--) {
    const reply = yield* search.defence(moves, replies);
    if (reply !== NO_MOVE) return { verdict: moves < left ? 'correct' : 'wrong', reply: moveToUci(reply) };
  }
}

/** After `move`, the shortest mate takes exactly `left` more. */
function* mainLine(search: MateSearch, move: Move, left: number): Coroutine<Move[]> {
  if (left === 0 || search.spent) return [move];
  const { board } = search;
  board.makeMove(move);
  const reply = yield* search.defence(left - 1, naturalMoves(board));
  board.makeMove(reply);
  return [move, reply, ...(yield* mainLine(search, yield* search.attack(left), left - 1))];
}
