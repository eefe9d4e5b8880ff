import type { Budget } from '../../shared/budget.ts';
import type { Thinking } from '../../shared/thinking.ts';
import { givesCheck } from './attacks.ts';
import type { Board } from './board.ts';
import { finalScore, scoreWithoutMoves } from './endings.ts';
import { History } from './history.ts';
import type { Judge } from './judge.ts';
import { type Move, NO_MOVE, originOf, targetOf } from './move.ts';
import { MovePicker } from './ordering.ts';
import { depthAfterPass, isFarAhead, isFutile, losesTooMuch, mayPass, reductionOf } from './pruning.ts';
import { Quiescence } from './quiescence.ts';
import { DRAW, isDecisive, MOST_PLIES, negated, WIN } from './scores.ts';
import { AT_LEAST, AT_MOST, NO_ENTRY, type Transpositions } from './transpositions.ts';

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
  /** By ply: the evaluation before any move. */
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
    this.quiescence = new Quiescence(board, judge, table, this.history, budget);
  }

  *score(depth: number, alpha: number, beta: number, ply: number): Thinking<number> {
    return this.settle(depth, alpha, beta, ply) ?? (yield* this.expand(depth, alpha, beta, ply));
  }

  /**
   * The score of a position whose moves need not be searched, or null if `expand` must follow. Most positions end
   * here, which spares them the cost of a generator.
   */
  private settle(depth: number, alpha: number, beta: number, ply: number): number | null {
    const { board, table } = this;
    if (ply > 0) {
      const final = finalScore(board, ply);
      if (final !== null) return final;
      // A quicker win than any from here is known already.
      if (alpha >= WIN - ply) return alpha;
      if (beta <= ply - WIN - 1) return beta;
      if (depth <= 0 || ply >= MOST_PLIES) return this.quiescence.score(alpha, beta, ply, 0);
    }
    const entry = table.find(board.state);
    const onBestLine = beta - alpha > 1;
    if (!onBestLine && table.settles(entry, depth, alpha, beta, ply)) return table.score(entry, ply);
    const outlook = board.state.inCheck ? -WIN : entry === NO_ENTRY ? this.judge.score() : table.outlook(entry);
    this.outlooks[ply] = outlook;
    if (onBestLine || !this.selective || board.state.inCheck || isDecisive(beta)) return null;
    const isRefuted = entry !== NO_ENTRY && table.is(entry, AT_MOST) && table.score(entry, ply) < beta;
    return !isRefuted && isFarAhead(outlook, beta, depth, this.isImproving(ply)) ? (outlook + beta) >> 1 : null;
  }

  private *expand(depth: number, alpha: number, beta: number, ply: number): Thinking<number> {
    const { board, budget, table } = this;
    const { state } = board;
    const outlook = this.outlooks[ply] as number;
    const improving = this.isImproving(ply);
    const onBestLine = beta - alpha > 1;
    const mayGuess = this.selective && ply > 0 && !state.inCheck;
    const remembered = (ply === 0 && this.bestMove) || table.move(table.find(state));

    if (mayGuess && !onBestLine && outlook >= beta && !isDecisive(beta) && mayPass(board, depth)) {
      budget.count();
      board.pass();
      const score = negated(yield* this.score(depthAfterPass(outlook, beta, depth), negated(beta), 1 - beta, ply + 1));
      board.undo();
      if (score >= beta) return isDecisive(score) ? beta : score;
    }

    // A position with no move on record has not mattered so far.
    if (mayGuess && depth >= 4 && remembered === NO_MOVE) depth--;
    const picker = this.pickerAt(ply);
    picker.start(true, remembered);
    if (picker.size === 0) return scoreWithoutMoves(board, ply);
    const isForced = picker.size === 1;

    let best = -WIN;
    let bestMove = NO_MOVE;
    let dropped = false;
    for (let tried = 0; tried < picker.size && best < beta; tried++) {
      const move = picker.next();
      const quiet = board.isQuiet(move);
      const maySkip = mayGuess && !onBestLine && !isDecisive(best) && (quiet || picker.isLosing);
      if (maySkip && !givesCheck(board, originOf(move), targetOf(move))) {
        if (quiet && !dropped && isFutile(outlook, alpha, depth, tried, improving)) {
          picker.dropQuiet();
          dropped = true;
          continue;
        }
        if (losesTooMuch(board, move, depth)) continue;
      }
      const isLate = this.selective && quiet && tried >= (ply === 0 ? 3 : 1) && depth > 2 && !state.inCheck;
      const promise = Number(onBestLine) + Number(improving) + Number(move === picker.killer);
      const reduction = isLate ? reductionOf(board, move, depth, tried, this.history.meritOf(move), promise) : 0;

      if (budget.tick()) yield;
      board.play(move);
      const checks = board.state.inCheck;
      const extended = this.selective && depth > 1 && (isForced || (checks && !picker.isLosing));
      const full = extended ? depth : depth - 1;
      // A move that beats alpha is searched again: first to the full depth, then with the full window.
      let next = checks ? full : full - reduction;
      let limit = tried === 0 ? beta : alpha + 1;
      let score: number;
      for (;;) {
        const low = negated(limit);
        const high = negated(alpha);
        score = negated(this.settle(next, low, high, ply + 1) ?? (yield* this.expand(next, low, high, ply + 1)));
        if (score <= alpha || budget.spent) break;
        if (next < full) next = full;
        else if (limit < beta && score < beta) limit = beta;
        else break;
      }
      board.undo();
      if (budget.spent) return DRAW;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (ply === 0) this.bestMove = move;
    }
    if (best >= beta) picker.learn(depth);
    const bound = (bestMove === NO_MOVE ? 0 : AT_LEAST) | (best < beta ? AT_MOST : 0);
    table.store(state, depth, bestMove, best, bound, outlook, ply);
    return best;
  }

  private isImproving(ply: number): boolean {
    return ply < 2 || (this.outlooks[ply] as number) > (this.outlooks[ply - 2] as number);
  }

  private pickerAt(ply: number): MovePicker {
    while (this.pickers.length <= ply) this.pickers.push(new MovePicker(this.board, this.history));
    return this.pickers[ply] as MovePicker;
  }
}
