import type { ScoreFile } from '../../logic/players/scores/csv.ts';
import type { FileRefusal } from '../../logic/shared/files.ts';
import type { Result } from '../../logic/shared/result.ts';
import { type Backup, differingOwners, MAX_BACKUP_BYTES } from '../../logic/storage/backup.ts';
import { type ImportPlan, isEmpty } from '../../logic/storage/importer.ts';
import type { BackupPart, BackupRefusal } from '../../logic/storage/read-backup.ts';
import BackupWorker from '../../platform/workers/backup.worker.ts?worker';
import ScoresWorker from '../../platform/workers/scores.worker.ts?worker';
import { refuse } from '../file-actions.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { closing, dialog, tell } from '../widgets/dialog.ts';
import { whileWaiting } from '../widgets/waiting.ts';
import { readInWorker } from './read-in-worker.ts';
import { undoImport } from './undo.ts';

const PROBLEMS_AT_FIRST = 2;
const PROBLEMS_A_PAGE = 5;
const MOST_PROBLEMS = 100;
const CORRECTIONS_SHOWN = 3;

export function importScores(screen: Screen, text: string): void {
  const { common, data, files, scores } = screen.strings;
  readInWorker<Result<ScoreFile, FileRefusal>>(screen, ScoresWorker, text, async (file) => {
    if (!file.ok) return refuse(screen, files.refusal(file.error));
    const { scores: rows, problems, unlisted = 0 } = file.value;
    const plan = await whileWaiting(screen, common.reading, () => screen.services.importer.planScores(rows));
    const lines = problems.slice(0, MOST_PROBLEMS).map((each) => scores.line(each.line, files.rowProblem(each)));
    offer(screen, data.importScores, plan, data.unreadRows(problems.length + unlisted), lines);
  });
}

export function restoreBackup(screen: Screen, file: Blob): void {
  const { common, data } = screen.strings;
  const backup: Backup = { games: [], scores: [], others: [] };
  const gather = ({ games, scores, others, done }: BackupPart): number => {
    backup.games.push(...games);
    backup.scores.push(...scores);
    backup.others.push(...others);
    return done;
  };
  const read = async (damaged: Result<number, BackupRefusal>): Promise<void> => {
    if (!damaged.ok) return refuse(screen, data.badBackup[damaged.error]);
    const { importer, profiles } = screen.services;
    const plan = await whileWaiting(screen, common.reading, (onProgress) => importer.planRestore(backup, onProgress));
    const names = isEmpty(plan) ? null : differingOwners(backup, profiles);
    offer(
      screen,
      data.restoreTitle,
      plan,
      data.damagedRecords(damaged.value),
      names ? [data.otherOwner(...names)] : [],
    );
  };
  if (file.size > MAX_BACKUP_BYTES) refuse(screen, data.badBackup.tooLarge);
  else readInWorker(screen, BackupWorker, file, read, gather);
}

/** Says what would come in, and asks. */
function offer(
  screen: Screen,
  title: string,
  plan: ImportPlan,
  unread: string,
  problems: readonly string[] = [],
): void {
  if (!screen.isCurrent) return;
  const { common, data } = screen.strings;
  const { corrected, known } = plan.scores;
  const [{ scoreboard }, back] = [screen.services, (): void => screen.close()];
  const summary = [isEmpty(plan) ? data.nothingNew : data.willAdd(plan), data.known(plan.knownGames + known), unread];
  const corrections = corrected
    .slice(0, CORRECTIONS_SHOWN)
    .map(({ id, data: after }) => data.correction(scoreboard.get(id) ?? after, after));
  const paragraphs = [
    summary.filter(Boolean).join(' '),
    ...corrections,
    ...(plan.settings ? [data.settingsDiffer] : []),
    ...problems.slice(0, PROBLEMS_AT_FIRST),
  ];
  const pages = Array.from({ length: Math.ceil(problems.length / PROBLEMS_A_PAGE) }, (_, page) =>
    problems.slice(page * PROBLEMS_A_PAGE, (page + 1) * PROBLEMS_A_PAGE),
  );
  const accept = (id: string, label: string, chosen: ImportPlan): Button =>
    closing(screen, { id, label, confirm: () => void apply(screen, title, chosen) });
  const withoutSettings = { ...plan, settings: undefined };
  const buttons: Button[] = [
    ...(isEmpty(plan) ? [] : [accept('yes', plan.settings ? data.withSettings : data.add, plan)]),
    ...(plan.settings && !isEmpty(withoutSettings) ? [accept('keepSettings', data.keepSettings, withoutSettings)] : []),
    ...(problems.length > PROBLEMS_AT_FIRST
      ? [{ id: 'more', label: data.badRows, confirm: () => tell(screen, data.badRows, pages) }]
      : []),
    isEmpty(plan)
      ? { id: 'close', label: common.close, confirm: back }
      : { id: 'cancel', label: common.cancel, confirm: back },
  ];
  screen.open(dialog({ id: isEmpty(plan) ? 'tell' : 'ask', title, paragraphs, buttons, back, width: 760 }));
}

/** Says what was really stored, and offers to undo it. */
async function apply(screen: Screen, title: string, plan: ImportPlan): Promise<void> {
  const { importer, notices } = screen.services;
  const outcome = await whileWaiting(screen, title, (onProgress) => importer.apply(plan, onProgress));
  const { common, data } = screen.strings;
  const paragraphs = data.outcome(outcome);
  if (!screen.isCurrent) return notices.show(paragraphs.join(' '), outcome.failed > 0 ? 'bad' : 'good');
  const back = (): void => screen.close();
  const undo = (): void => {
    screen.close();
    void undoImport(screen);
  };
  const buttons = [
    { id: 'close', label: common.close, confirm: back },
    { id: 'undo', label: data.undo, confirm: undo },
  ];
  screen.scoresImported(plan.scores.added[0]?.data ?? plan.scores.corrected[0]?.data);
  screen.open(
    dialog({ id: 'tell', title: outcome.failed > 0 ? data.noRoom : data.done, paragraphs, buttons, back, width: 720 }),
  );
}
