import type { Progress } from './progress.ts';
import type { Puzzle } from './puzzle.ts';

/** The player's place in a course, whose rows each hold one puzzle or more. */
export class Bookmark {
  row = 0;
  puzzle!: Puzzle;

  /** Opens at the row that has a `wanted` puzzle, or else at the first that is not all solved. */
  constructor(
    private readonly rows: readonly (readonly Puzzle[])[],
    private readonly progress: Progress,
    wanted: (puzzle: Puzzle) => boolean = () => false,
  ) {
    const row = rows.findIndex((puzzles) => puzzles.some(wanted));
    const firstOpen = rows.findIndex((puzzles) => !this.isDone(puzzles));
    this.choose(row >= 0 ? row : Math.max(0, firstOpen));
  }

  get rowsDone(): number {
    return this.rows.filter((puzzles) => this.isDone(puzzles)).length;
  }

  /** At the row's first puzzle that is not solved. */
  choose(row: number): void {
    this.row = row;
    this.puzzle = this.puzzles.find((puzzle) => !this.progress.solved(puzzle)) ?? (this.puzzles[0] as Puzzle);
  }

  /** Goes back to a puzzle that was left half solved. The row's own copy stands for it, if there is one. */
  resume(left: Puzzle): void {
    this.puzzle = this.puzzles.find(({ id }) => id === left.id) ?? left;
  }

  /** To a neighbour in the row, whose ends meet. */
  turn(step: 1 | -1): void {
    const { puzzles } = this;
    this.puzzle = puzzles.at((puzzles.indexOf(this.puzzle) + step) % puzzles.length) as Puzzle;
  }

  /** Says whether the course goes on. */
  next(): boolean {
    if (this.puzzle !== this.puzzles.at(-1)) this.turn(1);
    else if (this.row < this.rows.length - 1) this.choose(this.row + 1);
    else return false;
    return true;
  }

  private get puzzles(): readonly Puzzle[] {
    return this.rows[this.row] as readonly Puzzle[];
  }

  private isDone(puzzles: readonly Puzzle[]): boolean {
    return puzzles.every((puzzle) => this.progress.solved(puzzle));
  }
}
