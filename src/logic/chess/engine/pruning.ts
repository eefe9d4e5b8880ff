import { otherColour } from '../../shared/position.ts';
import { exchangeGain } from './attacks.ts';
import type { Board } from './board.ts';
import { forceOf } from './endings.ts';
import { type Move, NO_MOVE, originOf, targetOf } from './move.ts';
import { distance } from './squares.ts';

// The search's guesses at what is not worth its time. `outlook` is the evaluation before any move, and `improving`
// says that it is better than at the same side's last turn.

/** So far ahead that the few plies left will hardly change it. */
export function isFarAhead(outlook: number, beta: number, depth: number, improving: boolean): boolean {
  return depth <= 7 && outlook - 80 * depth + (improving ? 55 : 0) >= beta;
}

/** With only pawns, having to move is often what loses, so passing would prove nothing. */
export function mayPass(board: Board, depth: number): boolean {
  return depth >= 3 && board.state.move !== NO_MOVE && forceOf(board, board.turn) > 0;
}

export function depthAfterPass(outlook: number, beta: number, depth: number): number {
  return depth - 4 - (depth >> 2) - Math.min(2, (outlook - beta) >> 8);
}

/** A quiet move near the horizon that comes late in the order, or that would have to gain too much. */
export function isFutile(outlook: number, alpha: number, depth: number, tried: number, improving: boolean): boolean {
  return depth <= 6 && (tried >= (4 + depth * depth) * (improving ? 1.1 : 0.6) || outlook + 80 + 90 * depth <= alpha);
}

export function losesTooMuch(board: Board, move: Move, depth: number): boolean {
  return depth <= 5 && exchangeGain(board, originOf(move), targetOf(move)) < -80 * depth;
}

/** The plies by which a late quiet move is searched less deeply. `promise` counts the signs that it may matter. */
export function reductionOf(
  board: Board,
  move: Move,
  depth: number,
  tried: number,
  merit: number,
  promise: number,
): number {
  const nearsKing = distance(targetOf(move), board.army(otherColour(board.turn)).king) <= 2;
  const plies = 1.6 + (logOf(depth) * logOf(tried + 1)) / 2.3 - merit / 6000 - 0.8 * promise - (nearsKing ? 1.2 : 0);
  return Math.max(0, Math.min(plies | 0, depth - 2));
}

const LOGS = Float32Array.from({ length: 64 }, (_, value) => Math.log(value));

function logOf(value: number): number {
  return LOGS[Math.min(value, LOGS.length - 1)] as number;
}
