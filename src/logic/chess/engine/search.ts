import type { Budget } from '../../shared/budget.ts';
import type { Thinking } from '../../shared/thinking.ts';
import { givesCheck } from './attacks.ts';
import type { Board } from './board.ts';
import { finalScore, scoreWithoutMoves } from './endings.ts';
import type { Judge } from './judge.ts';
import { type Move, NO_MOVE, originOf, targetOf } from './move.ts';
import { History, MovePicker } from './ordering.ts';
import { depthAfterPass, isFarAhead, isFutile, losesTooMuch, mayPass, reductionOf } from './pruning.ts';
import { Quiescence } from './quiescence.ts';
import { DRAW, isDecisive, MOST_PLIES, WIN } from './scores.ts';
import type { Transpositions } from './transpositions.ts';

/**
 * Alpha-beta. A score matters only between `alpha`, which the side to move is sure of, and `beta`, which the other
 * side can hold it to. Each move after the first is only asked whether it beats alpha, which is cheaper to answer.
 */
export class Search {
  /** The best move at the root so far, even of a search that was cut short. */
  bestMove: Move = NO_MOVE;
  private readonly history: History;
  private readonly quiescence: Quiescence;
  private readonly pickers: MovePicker[] = [];
  private readonly outlooks = new Int32Array(MOST_PLIES);

  /** A search that is not `selective` skips and shortens nothing, so it misses no mate within its depth. */
  constructor(
    private readonly board: Board,
    private readonly judge: Judge,
    private readonly table: Transpositions,
    private readonly budget: Budget,
    private readonly selective: boolean,
  ) {
    this.history = new History(board);
    this.quiescence = new Quiescence(board, judge, this.history, budget);
  }

  *score(depth: number, alpha: number, beta: number, ply: number): Thinking<number> {
    const { board, budget, table } = this;
    const { state } = board;
    if (budget.tick()) yield;
    const settled = ply > 0 ? this.settle(depth, alpha, beta, ply) : null;
    if (settled !== null) return settled;

    const onBestLine = beta - alpha > 1;
    const mayGuess = this.selective && ply > 0 && !state.inCheck;
    const outlook = state.inCheck ? -WIN : this.judge.score();
    const improving = ply < 2 || outlook > (this.outlooks[ply - 2] as number);
    this.outlooks[ply] = outlook;

    if (mayGuess && !onBestLine && outlook >= beta && !isDecisive(beta)) {
      if (isFarAhead(outlook, beta, depth, improving)) return outlook;
      if (mayPass(board, depth)) {
        board.pass();
        const score = -(yield* this.score(depthAfterPass(outlook, beta, depth), -beta, 1 - beta, ply + 1));
        board.undo();
        if (score >= beta) return isDecisive(score) ? beta : score;
      }
    }

    const remembered = (ply === 0 && this.bestMove) || table.bestMove(state);
    // A position with no move on record has not mattered so far.
    if (mayGuess && depth >= 4 && remembered === NO_MOVE) depth--;
    this.pickers[ply] ??= new MovePicker(board, this.history);
    const picker = this.pickers[ply];
    picker.start(true, remembered);
    if (picker.size === 0) return scoreWithoutMoves(board, ply);

    let best = -WIN;
    let bestMove = NO_MOVE;
    for (let tried = 0; tried < picker.size && best < beta; tried++) {
      const move = picker.next();
      const quiet = board.isQuiet(move);
      const maySkip = mayGuess && !onBestLine && !isDecisive(best);
      const futile = maySkip && quiet && isFutile(outlook, alpha, depth, tried, improving);
      const skip = futile || (maySkip && (quiet || picker.isLosing) && losesTooMuch(board, move, depth));
      if (skip && !givesCheck(board, originOf(move), targetOf(move))) continue;
      const isLate = this.selective && quiet && tried >= 2 && !state.inCheck;
      const reduction = isLate ? reductionOf(depth, tried, this.history.meritOf(move), onBestLine) : 0;

      board.play(move);
      const checks = board.state.inCheck;
      const next = this.selective && checks && depth > 1 && !picker.isLosing ? depth : depth - 1;
      const shallow = checks ? next : next - reduction;
      let score = alpha + 1;
      if (shallow < next) score = -(yield* this.score(shallow, -alpha - 1, -alpha, ply + 1));
      if (score > alpha && tried > 0) score = -(yield* this.score(next, -alpha - 1, -alpha, ply + 1));
      if (tried === 0 || (score > alpha && score < beta)) score = -(yield* this.score(next, -beta, -alpha, ply + 1));
      board.undo();
      if (budget.spent) return DRAW;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (ply === 0) this.bestMove = move;
    }
    if (best >= beta) picker.learn(depth);
    table.store(state, depth, bestMove, best, beta, ply);
    return best;
  }

  /** The score of a position whose moves need not be searched, or null. */
  private settle(depth: number, alpha: number, beta: number, ply: number): number | null {
    const final = finalScore(this.board, ply);
    if (final !== null) return final;
    // A quicker win than any from here is known already.
    if (alpha >= WIN - ply) return alpha;
    if (beta <= ply - WIN - 1) return beta;
    const recalled = beta - alpha > 1 ? null : this.table.recall(this.board.state, depth, alpha, beta, ply);
    if (recalled !== null) return recalled;
    return depth <= 0 || ply >= MOST_PLIES ? this.quiescence.score(alpha, beta, ply, 0) : null;
  }
}
