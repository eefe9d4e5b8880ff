import * as v from 'valibot';
import { FIRST_PLAYER, ownId, playerOfId } from '../players/profiles.ts';
import { afterGame, NEW_RATING } from '../players/rating.ts';
import type { RecordStore } from '../storage/record-store.ts';
import { type AnyPuzzle, gameOf, gradeOf, type LearnedGame } from './problem.ts';
import { puzzleSchema, STANDING, type Standing } from './records.ts';

const DAY = 86_400_000;
/** How long a puzzle stays away after its first miss, its second, and so on. */
const INTERVALS = [600_000, DAY, 3 * DAY, 7 * DAY];
/** A grade is only an estimate. */
const GRADE_DEVIATION = 200;
const PROVISIONAL = { tries: 10, step: 200 };

/** Which puzzles have been solved, the ratings that follow, and the queue of those to come back. */
export class Progress {
  constructor(
    private readonly records: RecordStore,
    private readonly player = FIRST_PLAYER,
  ) {}

  solved({ id }: AnyPuzzle): boolean {
    return this.standing(id)?.solved ?? false;
  }

  isNew({ id }: AnyPuzzle): boolean {
    return !this.standing(id);
  }

  /** One that was solved before there were stars has one. */
  stars(puzzle: AnyPuzzle): number {
    return this.standing(puzzle.id)?.stars ?? Number(this.solved(puzzle));
  }

  /** Each first try is a game against the puzzle. */
  rating(game: LearnedGame): number {
    const last = this.firstTries(game).reduce(
      (rating, { grade, won }) => afterGame(rating, { rating: grade, rd: GRADE_DEVIATION }, Number(won)),
      { ...NEW_RATING, rd: 300 },
    );
    return Math.round(last.rating);
  }

  /** The grade to deal. While the rating is provisional, it is higher for someone who seldom misses, who so finds their level soon. */
  level(game: LearnedGame): number {
    const tries = this.firstTries(game);
    const lead = tries.reduce((sum, { won }) => sum + (won ? 1 : -2), 0);
    return this.rating(game) + (tries.length < PROVISIONAL.tries ? PROVISIONAL.step * Math.max(0, lead) : 0);
  }

  /** The longest overdue first. */
  due(now: number): AnyPuzzle[] {
    const ready = this.standings.flatMap(({ review }) => (review && review.due <= now ? review : []));
    return ready.sort((a, b) => a.due - b.due).map(({ puzzle }) => puzzle);
  }

  /** A second miss counts only once the puzzle has come back. */
  miss(puzzle: AnyPuzzle, now: number): void {
    const { review } = this.standing(puzzle.id) ?? {};
    if (review && now < review.due) return;
    const misses = (review?.misses ?? 0) + 1;
    const due = now + (INTERVALS[Math.min(misses, INTERVALS.length) - 1] as number);
    this.put(puzzle, {
      ...this.afterTry(puzzle, false, now),
      review: { puzzle: v.parse(puzzleSchema, puzzle), misses, due },
    });
  }

  /** Joins the queue at once, unless it has been met before. Says whether it did. */
  add(puzzle: AnyPuzzle, now: number): boolean {
    if (!this.isNew(puzzle)) return false;
    this.put(puzzle, { solved: false, review: { puzzle: v.parse(puzzleSchema, puzzle), misses: 1, due: now } });
    return true;
  }

  /** It leaves the queue only when it earns three stars after coming back, not while the answer is still fresh. */
  solve(puzzle: AnyPuzzle, stars: number, now: number): void {
    const { review, ...standing } = this.afterTry(puzzle, stars === 3, now);
    const stays = review && (stars < 3 || now < review.due);
    this.put(puzzle, {
      ...standing,
      solved: true,
      stars: Math.max(stars, standing.stars ?? 0),
      ...(stays && { review }),
    });
  }

  private get standings(): Standing[] {
    return this.records.all(STANDING).flatMap(({ id, data }) => (playerOfId(id) === this.player ? data : []));
  }

  private firstTries(game: LearnedGame): NonNullable<Standing['first']>[] {
    return this.standings.flatMap(({ first }) => (first?.game === game ? first : [])).sort((a, b) => a.time - b.time);
  }

  private afterTry(puzzle: AnyPuzzle, won: boolean, time: number): Standing {
    const grade = gradeOf(puzzle);
    return (
      this.standing(puzzle.id) ?? {
        solved: false,
        ...(grade !== undefined && { first: { game: gameOf(puzzle), grade, won, time: Math.max(0, time) } }),
      }
    );
  }

  private standing(id: string): Standing | undefined {
    return this.records.get(STANDING, ownId(this.player, id));
  }

  private put({ id }: AnyPuzzle, standing: Standing): void {
    this.records.put(STANDING, ownId(this.player, id), standing);
  }
}
