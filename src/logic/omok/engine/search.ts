import type { Budget } from '../../shared/budget.ts';
import type { Thinking } from '../../shared/thinking.ts';
import type { Board } from './board.ts';
import { DECIDED, estimate, WIN } from './evaluation.ts';
import { isForbidden } from './forbidden.ts';
import { type Fours, hasFour } from './fours.ts';
import { type Cell, NO_CELL } from './grid.ts';
import { MoveQueue, stopsAll, winningPoints } from './ordering.ts';
import type { Side } from './side.ts';
import { MAKES_FIVE, QUIET } from './threats.ts';
import { AT_LEAST, AT_MOST, makeEntry, moveOf, scoreOf, settles, Transpositions } from './transpositions.ts';

/** A lead of this much for each ply left is taken to be safe without a search. */
const SAFE_LEAD_A_PLY = 70;
/** Quiet moves are dropped after this many moves, and more for each ply left. */
const LEAST_WIDTH = 4;
const WIDTH_A_PLY = 2;

/** Alpha-beta. Every score is from the view of `side`, the player to move. */
export class Search {
  private readonly table: Transpositions;

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
    private readonly fours: Fours,
    private readonly longestFours: number,
  ) {
    this.table = new Transpositions(budget.nodes);
  }

  /**
   * Plays a move and scores it. The first move is expected to be the best, so a later one (by `rank`, from 0) gets a
   * narrow and shallower search, and the full one only if it surprises.
   */
  *scoreMove(side: Side, move: Cell, rank: number, depth: number, alpha: number, beta: number): Thinking<number> {
    const opponent = this.board.opponentOf(side);
    const reduction = reductionFor(rank, depth, side.threatAt(move) === QUIET);
    this.board.place(move, side);
    let score = rank === 0 ? beta : -(yield* this.score(opponent, depth - 1 - reduction, -alpha - 1, -alpha));
    if (score > alpha && (rank === 0 || reduction > 0 || score < beta)) {
      score = -(yield* this.score(opponent, depth - 1, -beta, -alpha));
    }
    this.board.takeBack(move, side);
    return score;
  }

  private *score(side: Side, depth: number, alpha: number, beta: number): Thinking<number> {
    const { board, budget } = this;
    if (budget.tick()) yield;
    if (budget.spent) return 0;

    const opponent = board.opponentOf(side);
    const win = WIN - board.stoneCount;
    if (side.count(MAKES_FIVE) > 0) return win - 1;
    if (opponent.count(MAKES_FIVE) > 0) {
      const block = opponent.first(MAKES_FIVE);
      if (opponent.count(MAKES_FIVE) > 1 || isForbidden(board, side, block)) return 2 - win;
      // A forced reply costs no depth.
      return yield* this.scoreMove(side, block, 0, depth + 1, alpha, beta);
    }
    if (winningPoints(board, side).length > 0) return win - 3;

    const plies = Math.max(depth, 0);
    const entry = this.table.find(board.hash, board.check);
    if (settles(entry, plies, alpha, beta)) return scoreOf(entry);

    const dangers = winningPoints(board, opponent);
    const calm = dangers.length === 0;
    const guess = estimate(side.totalWorth, opponent.totalWorth);
    if (calm && beta > -DECIDED && guess - SAFE_LEAD_A_PLY * plies >= beta) return guess;
    if (hasFour(side) && (yield* this.fours.quick(side, this.longestFours)) !== NO_CELL) {
      return win - 2 * this.longestFours - 1;
    }
    if (calm && plies === 0) return guess;
    return yield* this.scoreBestMove(side, dangers, moveOf(entry), plies, alpha, beta);
  }

  private *scoreBestMove(
    side: Side,
    dangers: readonly Cell[],
    favourite: Cell,
    depth: number,
    alpha: number,
    beta: number,
  ): Thinking<number> {
    const { board } = this;
    const queue = new MoveQueue(board, side, dangers, favourite);
    const calm = dangers.length === 0;
    let best = 4 + board.stoneCount - WIN;
    let bestMove = favourite;
    let rank = 0;
    for (let move = queue.next(); move !== NO_CELL; move = queue.next()) {
      // Nothing is dropped while every move so far loses, so a loss is not claimed for want of looking.
      const late = rank >= LEAST_WIDTH + WIDTH_A_PLY * depth && best > -DECIDED;
      if (late && calm && side.threatAt(move) === QUIET) break;
      // Past the horizon only defences are played. A four might still save the game, so no loss is proved.
      if (depth === 0 && !stopsAll(board.opponentOf(side), dangers, move)) {
        best = Math.max(best, 1 - DECIDED);
        continue;
      }
      const score = yield* this.scoreMove(side, move, rank++, depth, Math.max(alpha, best), beta);
      if (this.budget.spent) return 0;
      if (score > Math.max(alpha, best)) bestMove = move;
      best = Math.max(best, score);
      if (best >= beta) break;
    }
    // No point is of use to either player.
    if (calm && rank === 0) return 0;

    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(board.hash, board.check, makeEntry(bestMove, bounds, depth, best));
    return best;
  }
}

function reductionFor(rank: number, depth: number, quiet: boolean): number {
  if (rank < 2 || depth < 3) return 0;
  return Math.floor((Math.log(rank) * Math.log(depth)) / (quiet ? 2 : 4) + 0.5);
}
