import type { Board } from '../../src/logic/chess/engine/board.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';
import type { Move } from '../../src/logic/chess/engine/move.ts';

/** The definition of a forced mate, with no ordering, memory or short cut: the solver's baseline and its check. */
export function forcesMate(board: Board, move: Move, mateIn: number): boolean {
  board.play(move);
  const replies = legalMoves(board);
  const forces =
    replies.length === 0
      ? board.state.inCheck
      : mateIn > 1 && replies.every((reply) => loses(board, reply, mateIn - 1));
  board.undo();
  return forces;
}

function loses(board: Board, reply: Move, mateIn: number): boolean {
  board.play(reply);
  const isLost = legalMoves(board).some((move) => forcesMate(board, move, mateIn));
  board.undo();
  return isLost;
}
