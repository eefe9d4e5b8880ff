import type { Budget } from '../../shared/budget.ts';
import { exchangeGain } from './attacks.ts';
import type { Board } from './board.ts';
import { finalScore, scoreWithoutMoves } from './endings.ts';
import type { History } from './history.ts';
import type { Judge } from './judge.ts';
import { NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { MovePicker } from './ordering.ts';
import { worthOf } from './pieces.ts';
import { isDecisive, negated, WIN } from './scores.ts';
import { AT_LEAST, AT_MOST, NO_ENTRY, type Transpositions } from './transpositions.ts';

/** Each ply tries one capture fewer, down to one, or a board full of queens would never come to rest. */
const WIDEST = 5;
const LONGEST = 16;
/** The most that a capture is expected to gain besides the piece. */
const MARGIN = 180;
/** The first ply also tries safe checks, unless it is further behind than this. */
const CHECK_MARGIN = 400;

/** Plays out the captures at the end of a line, since a position cannot be judged in the middle of an exchange. */
export class Quiescence {
  private readonly pickers: MovePicker[] = [];

  constructor(
    private readonly board: Board,
    private readonly judge: Judge,
    private readonly table: Transpositions,
    private readonly history: History,
    private readonly budget: Budget,
  ) {}

  /** `beyond` counts the plies past the horizon. */
  score(alpha: number, beta: number, ply: number, beyond: number): number {
    const { board, budget, table } = this;
    const { state } = board;
    const { inCheck } = state;
    if (beyond === LONGEST) return this.judge.score();
    const entry = table.find(state);
    if (table.settles(entry, 0, alpha, beta, ply)) return table.score(entry, ply);
    const outlook = inCheck ? -WIN : entry === NO_ENTRY ? this.judge.score() : table.outlook(entry);
    if (outlook >= beta) {
      if (entry === NO_ENTRY) table.store(state, 0, NO_MOVE, outlook, AT_LEAST, outlook, ply);
      return outlook;
    }

    this.pickers[beyond] ??= new MovePicker(board, this.history);
    const picker = this.pickers[beyond];
    const withChecks = !inCheck && beyond === 0 && outlook + CHECK_MARGIN > alpha;
    const remembered = table.move(entry);
    picker.start(inCheck || withChecks, board.isQuiet(remembered) ? NO_MOVE : remembered);
    if (withChecks) picker.dropQuiet();
    if (inCheck && picker.size === 0) return scoreWithoutMoves(board, ply);

    let best = outlook;
    let bestMove = NO_MOVE;
    let triesLeft = Math.max(1, WIDEST - beyond);
    for (let move = picker.next(); move !== NO_MOVE && best < beta && !budget.spent; move = picker.next()) {
      const from = originOf(move);
      const to = targetOf(move);
      // In check, every move is tried until one is found that does not lose.
      if (!isDecisive(best) || best > 0) {
        const quiet = board.isQuiet(move);
        if (triesLeft <= 0 || picker.isLosing || (inCheck && quiet)) break;
        if (!this.judge.notices(from, to) || (quiet && exchangeGain(board, from, to) < 0)) continue;
        const hope = outlook + worthOf(board.at(to)) + MARGIN;
        if (!inCheck && !quiet && !promotionOf(move) && hope <= alpha) {
          best = Math.max(best, hope);
          continue;
        }
      }
      triesLeft--;
      budget.count();
      board.play(move);
      const high = negated(Math.max(alpha, best));
      const score = negated(finalScore(board, ply + 1) ?? this.score(negated(beta), high, ply + 1, beyond + 1));
      board.undo();
      best = Math.max(best, score);
      if (best >= beta) bestMove = move;
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    if (!budget.spent) table.store(state, 0, bestMove, best, bound, outlook, ply);
    return best;
  }
}
