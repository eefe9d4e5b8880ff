import { quote } from '../../config/strings/format.ts';
import { entriesOf, loadPgn, type PgnEntry, type PgnIndex } from '../../logic/chess/pgn.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';
import type { FileRefusal } from '../../logic/shared/files.ts';
import type { Result } from '../../logic/shared/result.ts';
import PgnWorker from '../../platform/workers/pgn.worker.ts?worker';
import { refuse } from '../opening.ts';
import type { Screen } from '../screen.ts';
import { button } from '../widgets/button.ts';
import { choice } from '../widgets/choice.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Layer, Page } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { readInWorker } from '../widgets/waiting.ts';

const GAMES_A_PAGE = 8;
/** Tab and the bumpers go this part of the way through a long file. */
const LEAP = 1 / 20;

/** Splits a file into games in a worker, lets the player pick one, and only then plays through its moves. */
export function importPgn(screen: Screen, text: string, opened: (game: ChessPosition, entry: PgnEntry) => void): void {
  const { chessRules, files } = screen.strings;
  const load = (entry: PgnEntry): void => {
    const game = loadPgn(entry);
    if (game.ok) opened(game.value, entry);
    else refuse(screen, chessRules.pgnProblem(game.error));
  };
  readInWorker<Result<PgnIndex, FileRefusal>>(screen, new PgnWorker(), text, (games) => {
    if (!games.ok) refuse(screen, files.refusal(games.error));
    else if (games.value.starts.length === 1) [...entriesOf(games.value)].forEach(load);
    else screen.open(picker(screen, games.value, load));
  });
}

function picker(screen: Screen, games: PgnIndex, load: (entry: PgnEntry) => void): Page {
  const { chess, common, scores } = screen.strings;
  const { length } = games.starts;
  const pages = [...Array(Math.ceil(length / GAMES_A_PAGE)).keys()];
  const back = (): void => screen.close();
  let page = 0;
  const turnTo = (wanted: number): void => {
    page = Math.max(0, Math.min(pages.length - 1, wanted));
    screen.top.redraw();
  };

  const draw = (layer: Layer, box: Box): void => {
    const [list, pager] = box.rows(['fill', pages.length > 1 ? 42 : 0], 8);
    const entries = [...entriesOf(games, page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE)];
    for (const [entry, row] of list.list(entries, 42, 5)) {
      const label =
        `${entry.number}. ${quote(entry.white, 24)} – ${quote(entry.black, 24)}  ${quote(entry.result, 7)}`.replace(
          /[“”]/g,
          '',
        );
      button(layer, row, { id: `game-${entry.number}`, label, size: 17, font: 'system', confirm: () => load(entry) });
    }
    if (pages.length < 2) return;
    choice(layer, pager, {
      id: 'page',
      label: scores.page,
      values: pages,
      chosen: page,
      name: (each) => `${each + 1} / ${pages.length}`,
      choose: turnTo,
    });
  };

  return dialog({
    ...{ id: 'games', title: chess.pickGame(length), width: 720, back },
    content: { height: Math.min(length, GAMES_A_PAGE) * 47 + (pages.length > 1 ? 50 : 8), draw },
    buttons: [{ id: 'cancel', label: common.cancel, confirm: back }],
    press({ menu }) {
      const leap = Math.ceil(pages.length * LEAP);
      const step = { left: -1, right: 1, previous: -leap, next: leap }[menu as string];
      if (step) turnTo(page + step);
      return step !== undefined;
    },
  });
}
