import { type Attempt, isSolved, starsOf } from './attempt.ts';
import { isLesson } from './problem.ts';
import type { Progress } from './progress.ts';

/**
 * Listens to an attempt, and stores its misses and its solving. A hint is a miss. A lesson's steps are not reviewed: they
 * are there to be done again.
 */
export function recordAttempt(attempt: Attempt, progress: Progress, now: () => number): void {
  const { puzzle, events } = attempt;
  events.on((event) => {
    const isMiss = event === 'hint' || (event === 'verdict' && attempt.verdict === 'wrong');
    if (isMiss && !isLesson(puzzle)) progress.miss(puzzle, now());
    if (event === 'verdict' && isSolved(attempt)) progress.solve(puzzle, starsOf(attempt), now());
  });
}
