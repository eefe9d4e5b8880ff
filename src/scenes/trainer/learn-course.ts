import { filtered, puzzleAt, varied } from '../../logic/learn/choice.ts';
import type { AnyPuzzle } from '../../logic/learn/problem.ts';
import type { Progress } from '../../logic/learn/progress.ts';
import { Random } from '../../logic/shared/random.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Subject } from '../learn/subject.ts';
import type { LearnSet } from '../routes.ts';
import { type Course, type CourseRow, lessonRows, patternRows, puzzleRow } from './courses.ts';

/** A game's lessons, which in Chess go on to the mating patterns; or its puzzles, dealt one by one at the player's level. */
export async function learnCourse(
  { game, set, filter = {} }: LearnSet,
  subject: Subject,
  progress: Progress,
  first?: string,
): Promise<Course> {
  if (set === 'lessons') {
    const patterns = game === 'chess' ? patternRows((await import('../../assets/exercises.ts')).EXERCISES) : [];
    return { rows: [...lessonRows(subject.lessons), ...patterns], caption: ({ words }) => words.lessons };
  }
  const all = await subject.puzzles();
  const [wanted, random, rows] = [filtered(all, filter), new Random(newSeed()), [] as CourseRow[]];
  const add = (puzzle: AnyPuzzle | undefined): boolean =>
    Boolean(puzzle && rows.push(puzzleRow(puzzle, all.indexOf(puzzle))));
  const deal = (): boolean => {
    const unseen = (wanted.length > 0 ? wanted : all).filter(
      (puzzle) => !rows.some(({ puzzles }) => puzzles.includes(puzzle)),
    );
    return add(puzzleAt(progress.level(game), varied(unseen, rows.at(-1)?.puzzles[0]), progress, random));
  };
  if (!add(all.find(({ id }) => id === first))) deal();
  return { rows, deal, caption: ({ words }) => words.rating(progress.rating(game)) };
}
