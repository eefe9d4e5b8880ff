import { quote } from '../../config/strings/format.ts';
import { entriesOf, loadPgn, type PgnEntry, type PgnIndex } from '../../logic/chess/pgn.ts';
import { savedFromPgn } from '../../logic/chess/record.ts';
import type { FileRefusal } from '../../logic/shared/files.ts';
import type { Result } from '../../logic/shared/result.ts';
import type { SavedTurns } from '../../logic/shared/turns/saved.ts';
import PgnWorker from '../../platform/workers/pgn.worker.ts?worker';
import { refuse } from '../opening.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import type { Page } from '../widgets/layer.ts';
import { picker } from '../widgets/picker.ts';
import { readInWorker } from '../widgets/waiting.ts';

/** Splits a file into games in a worker, lets the player pick one, and only then plays through its moves. */
export function importPgn(screen: Screen, text: string, opened: (saved: SavedTurns) => void, wrongKind?: string): void {
  const { chessRules, files } = screen.strings;
  const load = (entry: PgnEntry): void => {
    const game = loadPgn(entry);
    if (game.ok) opened(savedFromPgn(game.value, entry, Date.now()));
    else refuse(screen, chessRules.pgnProblem(game.error));
  };
  readInWorker<Result<PgnIndex, FileRefusal>>(screen, new PgnWorker(), text, (games) => {
    if (!games.ok) refuse(screen, (games.error.cause === 'wrongKind' && wrongKind) || files.refusal(games.error));
    else if (games.value.starts.length === 1) [...entriesOf(games.value)].forEach(load);
    else screen.open(gamePicker(screen, games.value, load));
  });
}

function gamePicker(screen: Screen, games: PgnIndex, load: (entry: PgnEntry) => void): Page {
  const { length } = games.starts;
  const row = (entry: PgnEntry): Button => {
    const label =
      `${entry.number}. ${quote(entry.white, 24)} – ${quote(entry.black, 24)}  ${quote(entry.result, 7)}  ${/^\d{4}/.exec(entry.date) ?? ''}`.trim();
    return {
      id: `game-${entry.number}`,
      label: label.replace(/[“”]/g, ''),
      font: 'system',
      confirm: () => load(entry),
    };
  };
  const rows = (from: number, to: number): Button[] => [...entriesOf(games, from, to)].map(row);
  return picker(screen, { id: 'games', title: screen.strings.chess.pickGame(length), length, rows });
}
