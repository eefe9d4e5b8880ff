import { makeScoresCsv } from '../logic/scores/csv.ts';
import type { ScoreImport } from '../logic/scores/import.ts';
import { looksLikeBackup, makeBackup, parseBackup, restoreBackup } from '../logic/shared/backup.ts';
import { type FileRefusal, looksLikeGameRecord } from '../logic/shared/files.ts';
import type { Result } from '../logic/shared/result.ts';
import { looksLikeReplay } from '../logic/tetris/replay/record.ts';
import { pickFile, saveFile } from '../platform/files.ts';
import ScoresWorker from '../platform/workers/scores.worker.ts?worker';
import { open, refuse, today } from './opening.ts';
import { openReplay } from './replay/list.ts';
import type { Screen } from './screen.ts';
import { ask, tell } from './widgets/dialog.ts';
import { readInWorker } from './widgets/waiting.ts';

const PROBLEMS_A_PAGE = 5;
const MOST_PROBLEMS = 100;

export function exportScores({ cabinet, strings }: Screen): void {
  const scores = cabinet.scoreboard.all;
  saveFile(`oraksil-scores-${today()}.csv`, 'text/csv', makeScoresCsv(scores));
  cabinet.notices.show(strings.scores.exported(scores.length), 'good');
}

export function backUp({ cabinet, strings }: Screen): void {
  saveFile(`oraksil-backup-${today()}.json`, 'application/json', makeBackup(cabinet.archive));
  cabinet.notices.show(strings.settings.backedUp, 'good');
}

export async function pickScores(screen: Screen): Promise<void> {
  await open(screen, await pickFile('.csv,.tsv,.txt'), importScores);
}

export async function pickBackup(screen: Screen): Promise<void> {
  await open(screen, await pickFile('.json'), restore);
}

/** A dropped or pasted file, whose kind is told from what is in it. */
export async function openAnyFile(screen: Screen, file: Blob): Promise<void> {
  const unknown = screen.strings.files.refusal({ cause: 'wrongKind' });
  const review = async (): Promise<void> => (await import('./coach/recent.ts')).reviewFile(screen, file, unknown);
  await open(screen, file, (_, text) => {
    if (looksLikeBackup(text)) restore(screen, text);
    else if (looksLikeReplay(text)) openReplay(screen, text, (replay) => screen.go('Replay', { replay }));
    else if (looksLikeGameRecord(text)) void review();
    else importScores(screen, text, review);
  });
}

function importScores(screen: Screen, text: string, otherKind?: () => void): void {
  readInWorker<Result<ScoreImport, FileRefusal>>(screen, new ScoresWorker(), text, (file) => {
    if (file.ok) mergeScores(screen, file.value);
    else if (otherKind && file.error.cause === 'wrongKind') otherKind();
    else refuse(screen, screen.strings.files.refusal(file.error));
  });
}

function mergeScores(screen: Screen, file: ScoreImport): void {
  const { files, scores } = screen.strings;
  const { problems, unlisted = 0, outranked } = file;
  const merged = screen.cabinet.scoreboard.merge(file.scores);
  const summary = scores.merged({ ...merged, tooLow: merged.tooLow + outranked }, problems.length + unlisted);
  const lines = problems.slice(0, MOST_PROBLEMS).map((problem) => scores.line(problem.line, files.rowProblem(problem)));
  const pages = Array.from({ length: Math.ceil(lines.length / PROBLEMS_A_PAGE) || 1 }, (_, page) => [
    summary,
    ...lines.slice(page * PROBLEMS_A_PAGE, (page + 1) * PROBLEMS_A_PAGE),
  ]);
  screen.scoresImported(file.scores[0]);
  tell(screen, scores.imported, pages);
}

function restore(screen: Screen, text: string): void {
  const { archive, scoreboard, settings, notices } = screen.cabinet;
  const words = screen.strings.settings;
  const backup = parseBackup(text, archive);
  if (!backup.ok) {
    refuse(screen, words.badBackup[backup.error]);
    return;
  }
  ask(screen, words.restore.label, words.restoreWarning, words.yes, () => {
    // A backup made with the default settings holds none, and must still replace these.
    settings.reset();
    restoreBackup(backup.value, archive, scoreboard);
    settings.reload();
    notices.show(screen.strings.settings.restored, 'good');
  });
}
