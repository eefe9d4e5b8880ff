import type { Budget } from '../../shared/budget.ts';
import type { Board } from './board.ts';
import { finalScore, scoreWithoutMoves } from './endings.ts';
import type { Judge } from './judge.ts';
import { NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { type History, MovePicker } from './ordering.ts';
import { worthOf } from './pieces.ts';
import { isDecisive, WIN } from './scores.ts';

/** Each ply tries one capture fewer, down to one, or a board full of queens would never come to rest. */
const WIDEST = 5;
const LONGEST = 16;
/** The most that a capture is expected to gain besides the piece. */
const MARGIN = 180;

/** Plays out the captures at the end of a line, since a position cannot be judged in the middle of an exchange. */
export class Quiescence {
  private readonly pickers: MovePicker[] = [];

  constructor(
    private readonly board: Board,
    private readonly judge: Judge,
    private readonly history: History,
    private readonly budget: Budget,
  ) {}

  /** `beyond` counts the plies past the horizon. */
  score(alpha: number, beta: number, ply: number, beyond: number): number {
    const { board, budget } = this;
    const { inCheck } = board.state;
    if (beyond === LONGEST) return this.judge.score();
    const outlook = inCheck ? -WIN : this.judge.score();
    if (outlook >= beta) return outlook;

    this.pickers[beyond] ??= new MovePicker(board, this.history);
    const picker = this.pickers[beyond];
    picker.start(inCheck, NO_MOVE);
    if (inCheck && picker.size === 0) return scoreWithoutMoves(board, ply);

    let best = outlook;
    let triesLeft = Math.max(1, WIDEST - beyond);
    for (let move = picker.next(); move !== NO_MOVE && best < beta && !budget.spent; move = picker.next()) {
      const to = targetOf(move);
      // In check, every move is tried until one is found that does not lose.
      if (!isDecisive(best) || best > 0) {
        if (triesLeft <= 0 || picker.isLosing || board.isQuiet(move)) break;
        if (!this.judge.notices(originOf(move), to)) continue;
        if (!inCheck && !promotionOf(move) && outlook + worthOf(board.at(to)) + MARGIN <= alpha) continue;
      }
      triesLeft--;
      budget.count();
      board.play(move);
      const score = finalScore(board, ply + 1) ?? this.score(-beta, -Math.max(alpha, best), ply + 1, beyond + 1);
      board.undo();
      best = Math.max(best, -score | 0);
    }
    return best;
  }
}
