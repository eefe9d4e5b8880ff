import { entriesOf, type PgnEntry, type PgnIndex, type PgnProblem } from '../../logic/chess/pgn.ts';
import type { OpenedPgn } from '../../logic/chess/record.ts';
import { fileDraft } from '../../logic/players/file-records.ts';
import type { FileRefusal } from '../../logic/shared/files.ts';
import type { Result } from '../../logic/shared/result.ts';
import PgnWorker from '../../platform/workers/pgn.worker.ts?worker';
import { refuse } from '../file-actions.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import type { Page } from '../widgets/layer.ts';
import { picker } from '../widgets/picker.ts';
import { gameRow } from './game-row.ts';
import { keepAndShow } from './keep.ts';
import { askWorker, readInWorker } from './read-in-worker.ts';

type Opened = Result<OpenedPgn, PgnProblem>;

/**
 * Splits a file into games in a worker, lets the player pick one, and only then plays through its moves. A file of many
 * games is kept whole as well, once one of them has been opened.
 */
export function openPgn(screen: Screen, text: string, name: string): void {
  const { chessRules, files } = screen.strings;
  const show = async (game: Opened, count = 1): Promise<void> => {
    if (!game.ok) return refuse(screen, chessRules.pgnProblem(game.error));
    const { history, notices } = screen.services;
    for (const warning of game.value.warnings) notices.show(chessRules.pgnProblem(warning));
    if (count > 1) await history.keep(fileDraft({ game: 'chess', name, count }, text));
    await keepAndShow(screen, game.value.draft);
  };
  // The board's code comes while the worker reads. If it cannot, the router says so.
  void import('../study/chess.ts').catch(() => null);
  readInWorker<Result<PgnIndex | Opened, FileRefusal>>(screen, PgnWorker, text, (read) => {
    if (!read.ok) return refuse(screen, files.refusal(read.error));
    const { value } = read;
    if ('ok' in value) return show(value);
    const load = (entry: PgnEntry): void =>
      askWorker<Opened>(screen, PgnWorker, ['open', entry], (game) => show(game, value.starts.length));
    screen.open(gamePicker(screen, value, load));
  });
}

function gamePicker(screen: Screen, games: PgnIndex, load: (entry: PgnEntry) => void): Page {
  const { length } = games.starts;
  const row = (entry: PgnEntry): Button =>
    gameRow(entry.number, [entry.white, entry.black], entry.result, entry.date, () => load(entry));
  const rows = (from: number, to: number): Button[] => [...entriesOf(games, from, to)].map(row);
  return picker(screen, { id: 'games', title: screen.strings.chess.pickGame(length), length, rows });
}
