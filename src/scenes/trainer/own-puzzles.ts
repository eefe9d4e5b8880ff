import { ChessPosition } from '../../logic/chess/position.ts';
import { fail, ok, type Result } from '../../logic/shared/result.ts';
import type { Solver } from '../../logic/trainer/attempt.ts';
import type { readPuzzles } from '../../logic/trainer/lichess.ts';
import { LONGEST_MATE, type Puzzle } from '../../logic/trainer/puzzle.ts';
import PuzzlesWorker from '../../platform/workers/puzzles.worker.ts?worker';
import { refuse } from '../opening.ts';
import type { Screen } from '../screen.ts';
import { tell } from '../widgets/dialog.ts';
import { readInWorker, waitDialog } from '../widgets/waiting.ts';

const PROBLEMS_SHOWN = 5;

type PuzzleFile = ReturnType<typeof readPuzzles> extends Generator<unknown, infer Answer> ? Answer : never;

/** A FEN as a puzzle, not yet proved; or why it is not a position. */
export function puzzleOf({ strings }: Screen, text: string, mateIn: number): Result<Puzzle, string> {
  const position = ChessPosition.fromFen(text.trim(), 'fide');
  if (!position.ok) return fail(strings.chessRules.fenProblem(position.error));
  const { fen } = position.value;
  return ok({ id: `fen:${fen}`, fen, mateIn, patterns: [] });
}

/** Has the solver find the shortest mate, behind a dialog that can cancel it. Gives its length, or null. */
export function prove(
  screen: Screen,
  solver: Solver,
  { fen, mateIn }: Puzzle,
  proved: (moves: number | null) => void,
  cancelled = () => {},
): void {
  const { trainer } = screen.strings;
  waitDialog(screen, trainer.searching, () => solver.cancel(), cancelled);
  solver.solve({ fen, mateIn }, (line) => {
    screen.close();
    if (!line) refuse(screen, trainer.noMate(mateIn));
    proved(line && Math.ceil(line.length / 2));
  });
}

export function openFen(screen: Screen, solver: Solver, text: string, opened: (puzzles: Puzzle[]) => void): void {
  const puzzle = puzzleOf(screen, text, LONGEST_MATE);
  if (puzzle.ok) prove(screen, solver, puzzle.value, (mateIn) => mateIn && opened([{ ...puzzle.value, mateIn }]));
  else refuse(screen, puzzle.error);
}

export function openLichessFile(screen: Screen, text: string, opened: (puzzles: Puzzle[]) => void): void {
  const { files, puzzleFiles, scores, trainer } = screen.strings;
  readInWorker<PuzzleFile>(screen, new PuzzlesWorker(), text, (file) => {
    if (!file.ok) {
      refuse(screen, files.refusal(file.error));
      return;
    }
    const { puzzles, skipped, problems } = file.value;
    const lines = problems
      .slice(0, PROBLEMS_SHOWN)
      .map((problem) => scores.line(problem.line, puzzleFiles.problem(problem)));
    if (puzzles.length > 0) opened(puzzles);
    tell(screen, trainer.own, [[trainer.opened(puzzles.length, skipped), ...lines]]);
  });
}
