import type { PuzzleFile } from '../../logic/learn/trainer/lichess.ts';
import { fileDraft } from '../../logic/players/file-records.ts';
import type { FileText } from '../../logic/record/read-file.ts';
import type { FileRefusal } from '../../logic/shared/files.ts';
import type { Result } from '../../logic/shared/result.ts';
import PuzzlesWorker from '../../platform/workers/puzzles.worker.ts?worker';
import { refuse } from '../file-actions.ts';
import type { Screen } from '../screen.ts';
import { tell } from '../widgets/dialog.ts';
import { readInWorker } from './read-in-worker.ts';

const PROBLEMS_SHOWN = 5;

/** Keeps a Lichess puzzle file, and opens it in the trainer. */
export function openPuzzles(screen: Screen, { text, isPartial }: FileText, name: string): void {
  const { files, puzzleFiles, scores, trainer } = screen.strings;
  const { history, router } = screen.services;
  readInWorker<Result<PuzzleFile, FileRefusal>>(screen, PuzzlesWorker, text, async (file) => {
    if (!file.ok) return refuse(screen, files.refusal(file.error));
    const { puzzles, problems, unlisted = 0 } = file.value;
    const lines = problems
      .slice(0, PROBLEMS_SHOWN)
      .map((problem) => scores.line(problem.line, puzzleFiles.problem(problem)));
    const more = problems.length + unlisted - lines.length;
    if (more > 0) lines.push(files.unlisted(more));
    if (puzzles.length > 0) {
      const key = await history.keep(fileDraft({ game: 'trainer', name, count: puzzles.length }, text, puzzles));
      await router.go(['Trainer', { key }]);
    }
    const summary = [...(isPartial ? [puzzleFiles.partial] : []), trainer.opened(puzzles.length)];
    if (router.current) tell(router.current, trainer.own, [[summary.join(' '), ...lines]]);
  });
}
