import type { Budget } from '../../shared/budget.ts';
import { gainsLess } from './attacks.ts';
import type { Board } from './board.ts';
import { finalScore, scoreWithoutMoves } from './endings.ts';
import { LOUD, QUIET } from './generation.ts';
import type { Judge } from './judge.ts';
import type { Memory } from './memory.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { MovePicker } from './ordering.ts';
import { worthOf } from './pieces.ts';
import { isDecisive, negated, WIN } from './scores.ts';
import { AT_LEAST, boundOf, NO_ENTRY } from './transpositions.ts';

/** Each ply tries one capture fewer, down to one, or a board full of queens would never come to rest. */
const WIDEST = 4;
const LONGEST = 16;
/** The most that a capture is expected to gain besides the piece. */
const MARGIN = 245;
/** The same for an even trade. */
const TRADE_MARGIN = 68;

/** Plays out the captures at the end of a line, since a position cannot be judged in the middle of an exchange. */
export class Quiescence {
  private readonly pickers: MovePicker[] = [];

  constructor(
    private readonly board: Board,
    private readonly judge: Judge,
    private readonly memory: Memory,
    private readonly budget: Budget,
  ) {}

  /** `beyond` counts the plies past the horizon. */
  score(alpha: number, beta: number, ply: number, beyond: number): number {
    const { board, budget } = this;
    const { table, history, corrections } = this.memory;
    const { state } = board;
    const { inCheck } = state;
    if (beyond === LONGEST) return this.judge.score();
    const entry = table.find(state);
    if (table.settles(entry, 0, alpha, beta, ply)) return table.score(entry, ply);
    const evaluation = inCheck ? -WIN : entry === NO_ENTRY ? this.judge.score() : table.evaluation(entry);
    const outlook = inCheck ? -WIN : table.refined(entry, corrections.corrected(board, evaluation));
    if (outlook >= beta) {
      if (entry === NO_ENTRY) table.store(state, 0, NO_MOVE, outlook, AT_LEAST, evaluation, ply);
      return isDecisive(beta) ? outlook : (outlook + beta) >> 1;
    }

    this.pickers[beyond] ??= new MovePicker(board, history);
    const picker = this.pickers[beyond];
    picker.start(inCheck ? LOUD | QUIET : LOUD, table.move(entry));
    let best = outlook;
    let bestMove = NO_MOVE;
    let triesLeft = Math.max(1, WIDEST - beyond);
    for (let move = picker.next(); move !== NO_MOVE && !budget.spent; move = picker.next()) {
      const to = targetOf(move);
      // In check, every move is tried until one is found that does not lose.
      if (!isDecisive(best) || best > 0) {
        if (triesLeft <= 0 || picker.isLosing) break;
        if (!this.judge.notices(originOf(move), to)) continue;
        const hope = inCheck || promotionOf(move) ? WIN : this.hopeOf(move, outlook, alpha);
        if (hope <= alpha) {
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
      if (score > alpha && score > best) bestMove = move;
      best = Math.max(best, score);
      if (best >= beta) break;
      if (inCheck && !isDecisive(best)) picker.dropQuiet(false);
    }
    if (best === -WIN) return scoreWithoutMoves(board, ply);
    if (!budget.spent) table.store(state, 0, bestMove, best, boundOf(best, alpha, beta), evaluation, ply);
    return best;
  }

  /** The most that a capture is likely to score. It looks no closer than it needs to for `alpha`. */
  private hopeOf(move: Move, outlook: number, alpha: number): number {
    const { board } = this;
    const hope = outlook + worthOf(board.at(targetOf(move))) + MARGIN;
    if (hope <= alpha || outlook + TRADE_MARGIN > alpha) return hope;
    return gainsLess(board, originOf(move), targetOf(move), 1) ? outlook + TRADE_MARGIN : hope;
  }
}
