import { gameWithId } from '../../config/games.ts';
import { sentences } from '../../config/strings/format.ts';
import { isForfeit } from '../../logic/players/careers.ts';
import { markAsPractice } from '../../logic/players/match-recorder.ts';
import type { Summary } from '../../logic/players/summary.ts';
import { refuse } from '../file-actions.ts';
import { exportGames, saveGame } from '../files/save-games.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { ask, closing, dialog } from '../widgets/dialog.ts';
import { whileWaiting } from '../widgets/waiting.ts';
import { wordsOf } from './words.ts';

/** Offers what can be done with one game. */
export function openActions(screen: Screen, summary: Summary): void {
  const { coach, common, history, replays } = screen.strings;
  const { key, status, wholeFile } = summary;
  const game = gameWithId(summary.game);
  const { title, details, result } = wordsOf(summary, screen.services.profiles, screen.strings);
  const back = (): void => screen.close();
  const action = (id: string, label: string, confirm: () => void): Button => closing(screen, { id, label, confirm });
  const open = (): void =>
    wholeFile && game.id !== 'trainer' ? void openCollection(screen, key) : screen.go(game.scene, { key });
  const goOn = (): void => {
    if (summary.study) screen.go('Study', { key, back: screen.here });
    else if (summary.online === undefined) open();
    else screen.go('Online', { resume: key });
  };
  const watch = (): void => screen.go('Replay', { key, back: screen.here });
  const buttons = [
    ...(status === 'waiting' ? [action('continue', history.continue, goOn)] : []),
    ...(game.reviews && !wholeFile && !summary.study
      ? [action('review', coach.title, () => review(screen, summary))]
      : []),
    ...(game.replays ? [action('watch', replays.watch, watch)] : []),
    ...(!game.replays && status === 'finished' ? [action('watch', history.open, open)] : []),
    action('save', history.save, () => saveGame(screen, key)),
    action('delete', history.delete, () =>
      askToDelete(screen, [summary], sentences([title, `${details} · ${result}.`])),
    ),
    { id: 'cancel', label: common.cancel, confirm: back },
  ];
  const name = game.text(screen.strings).title;
  const paragraphs = [`${title === name ? '' : title}\n${details} · ${result}`.trim()];
  screen.open(dialog({ id: 'game', title: name, paragraphs, buttons, back, menu: true, width: 520 }));
}

/** For the whole of a filtered list. */
export function listButtons(screen: Screen, games: readonly Summary[], filterInWords: string): Button[] {
  const { history } = screen.strings;
  if (games.length === 0) return [];
  return [
    { id: 'export', label: history.exportList, confirm: () => exportGames(screen, games) },
    { id: 'deleteAll', label: history.deleteList, confirm: () => askToDelete(screen, games, filterInWords) },
  ];
}

function askToDelete(screen: Screen, games: readonly Summary[], which: string): void {
  const { services, strings } = screen;
  const { history } = strings;
  const keys = games.map(({ key }) => key);
  const forfeits = games.filter(isForfeit).length;
  const warning = [which, history.deleteWarning, ...(forfeits > 0 ? [history.forfeit(forfeits)] : [])].join('\n');
  ask(screen, history.deleteQuestion(games.length), warning, history.delete, async () => {
    await whileWaiting(screen, history.delete, (onProgress) => services.careers.deleteGames(keys, onProgress));
    services.notices.show(history.deleted(games.length), 'good');
  });
}

/** The coach's help in a game against the CPU that is still open is a hint like any other. */
function review(screen: Screen, { key, game, status, practice, opponent }: Summary): void {
  const { history, scoreboard } = screen.services;
  const words = screen.strings.history;
  const asPractice = async (): Promise<void> => {
    const copy = await history.find(key);
    if (!copy || !('commands' in copy.record)) return refuse(screen, words.gone);
    screen.go('Review', {
      key: markAsPractice(history, scoreboard, { key: copy.key, record: copy.record }),
      back: screen.here,
    });
  };
  const isRanked = status === 'waiting' && !practice && typeof opponent === 'number' && !gameWithId(game).replays;
  if (isRanked) ask(screen, screen.strings.coach.title, words.reviewWarning, screen.strings.coach.title, asPractice);
  else screen.go('Review', { key, back: screen.here });
}

async function openCollection(screen: Screen, key: string): Promise<void> {
  const record = await screen.services.history.read(key);
  if (record?.game === 'file') await screen.services.router.openFile(new File([record.source], record.options.name));
  else refuse(screen, screen.strings.history.gone);
}
