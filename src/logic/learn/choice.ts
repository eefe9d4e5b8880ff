import type { Random } from '../shared/random.ts';
import { type AnyPuzzle, gradeOf, lengthOf, themesOf } from './problem.ts';
import type { Progress } from './progress.ts';

/** The last stands for itself and any more. */
export const LENGTHS = [1, 2, 3, 4, 5] as const;
/** The least grade of each. */
export const DIFFICULTIES = { easy: 0, medium: 800, hard: 1200, expert: 1600 } as const;

/** A part that is left out lets everything through. */
export interface PuzzleFilter {
  readonly theme?: string;
  readonly length?: number;
  readonly difficulty?: keyof typeof DIFFICULTIES;
}

const NEAREST = 12;

export function filtered(puzzles: readonly AnyPuzzle[], { theme, length, difficulty }: PuzzleFilter): AnyPuzzle[] {
  const band = (puzzle: AnyPuzzle): string | undefined =>
    Object.entries(DIFFICULTIES).findLast(([, least]) => (gradeOf(puzzle) ?? 0) >= least)?.[0];
  return puzzles.filter(
    (puzzle) =>
      (!theme || themesOf(puzzle).includes(theme)) &&
      (!length || Math.min(lengthOf(puzzle), LENGTHS.length) === length) &&
      (!difficulty || band(puzzle) === difficulty),
  );
}

/** A mate is followed by another kind of puzzle, if there is one: of the hardest in Chess, nearly all are mates. */
export function varied(puzzles: readonly AnyPuzzle[], last?: AnyPuzzle): readonly AnyPuzzle[] {
  const others = last && 'mateIn' in last ? puzzles.filter((puzzle) => !('mateIn' in puzzle)) : [];
  return others.length > 0 ? others : puzzles;
}

/** One of those nearest to a rating: a new one if there is any, and otherwise one that is not solved. */
export function puzzleAt(
  rating: number,
  puzzles: readonly AnyPuzzle[],
  progress: Pick<Progress, 'isNew' | 'solved'>,
  random: Random,
): AnyPuzzle | undefined {
  const pools = [
    puzzles.filter((puzzle) => progress.isNew(puzzle)),
    puzzles.filter((puzzle) => !progress.solved(puzzle)),
    puzzles,
  ];
  const distance = (puzzle: AnyPuzzle): number => Math.abs((gradeOf(puzzle) ?? 0) - rating);
  const pool = pools.find(({ length }) => length > 0)?.toSorted((a, b) => distance(a) - distance(b));
  return pool && random.pick(pool.slice(0, NEAREST));
}
