import { gameWithId, type OptionRow } from '../../config/games.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Setup } from '../../logic/online/requests.ts';
import { RATED_GAMES, type RatedGame } from '../../logic/players/rivals.ts';
import { type Choice, spell, withDefaults } from '../../logic/settings/options.ts';
import { columnsOf, inOrder, optionChips } from '../menu/option-rows.ts';
import type { Screen } from '../screen.ts';
import { type Chips, chipRow } from '../widgets/chips.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

/** Who plays, and on which side, is the room's business. */
function rowsOf(game: RatedGame): OptionRow[] {
  return gameWithId(game).rows.filter(({ key }) => !['opponent', 'side', 'from'].includes(key));
}

/** A game's options as a link spells them. */
export function textsOf(game: RatedGame, options: Readonly<Record<string, unknown>>): Setup['options'] {
  const entries = Object.entries(gameWithId(game).options as Record<string, Choice<unknown>>).flatMap(
    ([key, option]) => {
      const value = options[key];
      const text = option.values ? spell(option, value) : value;
      return typeof text === 'string' ? [[option.name ?? key, text]] : [];
    },
  );
  return Object.fromEntries(entries);
}

/** With the options that the player last chose for it. */
export function setupOf(screen: Screen, game: RatedGame): Setup {
  const chips = rowsOf(game).map((row) => optionChips(screen, gameWithId(game), row));
  return { game, options: Object.fromEntries(chips.map(({ id, chosen }) => [id, chosen])) };
}

export function setupInWords({ game, options: texts }: Setup, strings: Strings): [title: string, options: string] {
  const entry = gameWithId(game);
  const options = withDefaults(entry.options, texts);
  const spelt = textsOf(game, options);
  const names = rowsOf(game).flatMap(({ key, shown, text }) => {
    const value = spelt[entry.options[key]?.name ?? key] ?? '';
    const { values, other } = text(strings);
    return shown?.(options) === false || ['none', 'normal', 'free'].includes(value)
      ? []
      : ((values[value] ?? other?.(value))?.[0] ?? []);
  });
  return [entry.text(strings).title, names.join(' · ')];
}

export function gameChips(screen: Screen, chosen: RatedGame, choose: (game: RatedGame) => void): Chips<RatedGame> {
  const { strings } = screen;
  return {
    id: 'game',
    label: strings.history.filters.game,
    values: RATED_GAMES,
    chosen,
    name: (game) => gameWithId(game).text(strings).title,
    choose,
  };
}

/** Lets the host choose a game and its options. */
export function askForSetup(screen: Screen, title: string, first: RatedGame, done: (setup: Setup) => void): void {
  let game = first;
  const back = (): void => screen.close();
  const draw = (layer: Layer, box: Box): void => {
    const choose = (chosen: RatedGame): void => {
      game = chosen;
      screen.redraw();
    };
    const rows = [
      gameChips(screen, game, choose) as Chips<string>,
      ...rowsOf(game).map((row) => optionChips(screen, gameWithId(game), row)),
    ];
    const columns = layer.layout.upright ? 6 : 8;
    const lines = rows.map((row) => Math.ceil(row.values.length / columnsOf(row, columns)));
    const height = Math.min(46, (box.height + 8) / lines.reduce((sum, count) => sum + count) - 8);
    for (const [index, cell] of box
      .rows(
        lines.map((count) => count * height),
        8,
      )
      .entries()) {
      const row = rows[index] as Chips<string>;
      chipRow(layer, cell, { ...inOrder(row), columns: Math.ceil(row.values.length / (lines[index] ?? 1)) });
    }
  };
  const confirm = (): void => {
    screen.close();
    done(setupOf(screen, game));
  };
  const buttons = [
    { id: 'done', label: screen.strings.scores.done, confirm },
    { id: 'cancel', label: screen.strings.common.cancel, confirm: back },
  ];
  const content = {
    get height() {
      return screen.layout.upright ? 480 : 320;
    },
    draw,
  };
  screen.open(dialog({ id: 'setup', title, width: 760, content, buttons, back }));
}
