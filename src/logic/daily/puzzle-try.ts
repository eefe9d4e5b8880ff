import { type Attempt, isSolved } from '../learn/attempt.ts';
import type { DailyGame, Tries } from './tries.ts';

/** A visit to a day's puzzle. The first try ends when it is solved, at a wrong move or at a hint; the rest is practice. */
export class PuzzleTry {
  /** It is the first try, and has had no slip. */
  counts: boolean;
  /** Where the first try was left. */
  readonly reached: readonly string[];

  constructor(
    private readonly tries: Tries,
    private readonly date: string,
    private readonly game: DailyGame,
  ) {
    const first = tries.reread(date, game);
    this.counts = first !== undefined && !first.over;
    this.reached = (this.counts && first?.moves) || [];
  }

  /** Listens to the attempt, and stores how the first try stands. */
  record(attempt: Attempt): void {
    attempt.events.on(() => {
      const isClean = attempt.slips === 0;
      const outcome = isClean ? isSolved(attempt) && 'passed' : 'missed';
      const news = outcome ? ({ outcome, over: true, moves: undefined } as const) : { moves: [...attempt.reached] };
      this.counts &&= this.tries.report(this.date, this.game, news) && isClean;
    });
  }
}
