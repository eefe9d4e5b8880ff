import { PANELS } from '../../assets/panels.ts';
import { TILES } from '../../assets/tiles.ts';
import {
  type Choices,
  GAMES,
  type Game,
  type GameOption,
  namesOfSaved,
  offered,
  withDefaults,
} from '../../config/games.ts';
import { COLOURS } from '../../config/theme.ts';
import { CHOICES } from '../../logic/settings/settings.ts';
import type { Stored } from '../../logic/shared/archive.ts';
import type { Difficulty } from '../../logic/shared/difficulty.ts';
import { type SavedGame, SavedGames } from '../../logic/shared/saved-games.ts';
import type { Replay } from '../../logic/tetris/replay/record.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Routes } from '../index.ts';
import { listReplays } from '../replay/list.ts';
import { Screen } from '../screen.ts';
import { type Button, button, helpLine } from '../widgets/button.ts';
import { choice } from '../widgets/choice.ts';
import { ask, tell } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box, Layout } from '../widgets/layout.ts';

const ROW = 52;
const GAP = 10;

/** Any game's options. It remembers them and opens on Start, so that Enter, Enter from the menu is the usual game. */
export class OptionsScene extends Screen {
  readonly firstFocus: string;
  /** Which of the waiting games is on offer, counted from the latest. */
  private waiting = 0;
  private readonly entry: Game;
  private readonly saves?: SavedGames<SavedGame>;

  constructor(
    cabinet: Cabinet,
    private readonly route: Routes['Options'],
  ) {
    super(cabinet);
    const { game } = route;
    this.entry = game;
    this.saves = game.saved && new SavedGames(cabinet.archive, game.saved);
    this.firstFocus = this.saves?.latest ? 'continue' : 'start';
  }

  get spoken(): string {
    return this.entry.text(this.strings).title;
  }

  override create(): void {
    super.create();
    this.own(this.cabinet.archive.changesElsewhere.on(() => this.redraw()));
    if (this.route.listingReplays && this.entry.replays) this.replaysButton(this.entry.replays).confirm?.();
  }

  draw(layer: Layer): void {
    const { common, menu } = this.strings;
    const { title, howTo } = this.entry.text(this.strings);
    const options = this.entry.options.filter(
      ({ values, shown }) => values.length > 1 && shown?.(this.choices) !== false,
    );
    // A row that comes and goes must not move the others from under the pointer.
    const places = this.entry.options.filter(({ values }) => values.length > 1).length;
    const starters = this.starters();
    const { picture, heading, rows, help, starts, bottom } = place(this.layout, places, Math.min(2, starters.length));

    if (picture) this.drawPicture(layer, picture);
    layer.text(title, heading.moved(0, -8), { font: 'title', size: 48, colour: COLOURS.focus });
    for (const [option, box] of rows.list(options, ROW, GAP)) this.drawOption(layer, box, option);
    helpLine(layer, help.moved(0, -GAP / 2));
    const [main, ...rest] = starters;
    const [first, second] = starts.rows([ROW, ROW], GAP);
    button(layer, first, { ...(main as Button), size: 21 });
    for (const [starter, box] of second.grid(rest, rest.length, GAP)) button(layer, box, starter);
    const { replays } = this.entry;
    const others: Button[] = [
      ...(this.entry.leadsTo ?? []).map((game) => {
        const { title: label, tagline: help } = game.text(this.strings);
        return { id: game.id, label, help, confirm: () => this.go('Options', { game }) };
      }),
      ...(replays ? [this.replaysButton(replays)] : []),
      { id: 'howTo', label: menu.howTo, confirm: () => tell(this, menu.howTo, howTo) },
      { id: 'back', label: common.back, confirm: () => this.back() },
    ];
    for (const [other, box] of bottom.grid(others, others.length, GAP)) button(layer, box, other);
  }

  back(): void {
    const parent = GAMES.find(({ leadsTo }) => leadsTo?.includes(this.entry));
    if (parent) this.go('Options', { game: parent });
    else this.go('Menu', { focus: this.entry.id });
  }

  private get remembered(): Choices {
    return this.cabinet.archive.get(CHOICES, this.entry.id) ?? {};
  }

  private get offered(): Stored<SavedGame> | undefined {
    return this.saves?.newestFirst()[this.waiting] ?? this.saves?.latest;
  }

  private get choices(): Choices {
    return withDefaults(this.entry, this.remembered, this.cabinet.settings.current);
  }

  private starters(): Button[] {
    const { menu } = this.strings;
    const saved = this.offered;
    const start = {
      id: 'start',
      label: saved ? menu.newGame : menu.start,
      help: this.entry.options.length > 0 ? menu.startHelp : this.entry.text(this.strings).howTo[0]?.[0],
      confirm: () => this.start(),
    };
    if (!saved) return [start];
    const label = menu.waiting(this.entry.progress?.(saved.data, this.strings) ?? '');
    const resume = {
      id: 'continue',
      label,
      help: [menu.continueHelp, namesOfSaved(this.entry, saved.data, this.strings).join(' · ')].join('\n').trim(),
      confirm: () => this.go(this.entry.scene, { choices: {}, saved }),
    };
    const { length } = this.saves?.newestFirst() ?? [];
    if (length === 1) return [resume, start];
    const turn = (): void => {
      this.waiting = (this.waiting + 1) % length;
      this.redraw();
    };
    const other = {
      id: 'otherGame',
      label: menu.otherWaiting(this.waiting + 1, length),
      help: menu.otherWaitingHelp,
      confirm: turn,
    };
    return [resume, start, other];
  }

  private replaysButton(game: Replay['game']): Button {
    const { title: label, help } = this.strings.replays;
    const back = (): void => this.go('Options', { game: this.entry, listingReplays: true });
    return { id: 'replays', label, help, confirm: () => listReplays(this, game, back) };
  }

  private start(): void {
    const { menu } = this.strings;
    const saved = this.offered;
    const begin = (): void => {
      if (saved) this.saves?.remove(saved.id);
      this.go(this.entry.scene, { choices: this.remembered });
    };
    if (saved) ask(this, menu.replaceQuestion, menu.replaceWarning, menu.newGame, begin);
    else begin();
  }

  private drawOption(layer: Layer, box: Box, option: GameOption): void {
    const { archive, settings } = this.cabinet;
    const { label, values: text } = option.text(this.strings);
    const chosen = this.choices[option.id] as string;
    choice(layer, box, {
      id: option.id,
      label,
      help: text[chosen]?.[1],
      values: offered(option, this.choices),
      chosen,
      name: (value) => text[value]?.[0] ?? value,
      confirm: () => this.start(),
      choose: (value) => {
        if (option.setting) settings.change({ [option.setting]: value as Difficulty });
        else archive.put(CHOICES, this.entry.id, { ...this.remembered, [option.id]: value });
        this.redraw();
      },
    });
  }

  private drawPicture(layer: Layer, box: Box): void {
    const { colourBlind } = this.cabinet.settings.current;
    layer.panel(box, { ...PANELS.plain, radius: 22 });
    layer.picture(`tile-${this.entry.id}-${colourBlind}`, box.inset(18), TILES[this.entry.id](colourBlind));
  }
}

type Places = Record<'heading' | 'rows' | 'help' | 'starts' | 'bottom', Box> & { picture?: Box };

function place({ content, upright, low }: Layout, optionRows: number, startRows: number): Places {
  const heights = [84, low ? 0 : optionRows * (ROW + GAP), low ? 90 : 60, startRows * (ROW + GAP), 46] as const;
  const height = heights.reduce<number>((sum, each) => sum + each, 0);
  const room = content.inset(16, 8).centre(960);
  const [left, form] = upright ? [undefined, room] : room.columns([low ? 'fill' : 360, 'fill'], low ? 24 : 48);
  const [heading, rows, help, starts, bottom] = form.centre(form.width, height).rows(heights);
  return low && left && optionRows > 0
    ? { heading, rows: left.centre(left.width, optionRows * (ROW + GAP) - GAP), help, starts, bottom }
    : { heading, rows, help, starts, bottom, picture: left?.centre(360, 360) };
}
