import { exchangeGain } from '../../src/logic/chess/engine/attacks.ts';
import type { Board } from '../../src/logic/chess/engine/board.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';
import { type Move, nameOfMove, originOf, promotionOf, targetOf } from '../../src/logic/chess/engine/move.ts';
import { worthOf } from '../../src/logic/chess/engine/pieces.ts';
import type { Random } from '../../src/logic/shared/random.ts';

/** The share of its moves on which it asks what the other side could take. */
const CARE = 0.5;
const PROMOTION = 800;

/** A stand-in for someone who knows only the rules: it has no plan, takes what it can, and sees a mate in one. */
export function noviceMove(board: Board, random: Random): string {
  const isCareful = random.next() < CARE;
  const appealOf = (move: Move): number => {
    const gain = worthOf(board.at(targetOf(move))) + (promotionOf(move) ? PROMOTION + promotionOf(move) : 0);
    board.play(move);
    const losses = legalMoves(board).map((reply) => exchangeGain(board, originOf(reply), targetOf(reply)));
    const mates = losses.length === 0 && board.state.inCheck;
    board.undo();
    return mates ? Infinity : gain - (isCareful ? Math.max(0, ...losses) : 0) + random.next();
  };
  const moves = legalMoves(board);
  const appeals = moves.map(appealOf);
  return nameOfMove(moves[appeals.indexOf(Math.max(...appeals))] as Move);
}
