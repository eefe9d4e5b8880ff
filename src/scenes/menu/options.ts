import { GAMES, type Game, gameWithId, namesOfVariant, type OptionRow } from '../../config/games.ts';
import { COLOURS, GAME_LOOKS, type World } from '../../config/theme.ts';
import { opponentName } from '../history/words.ts';
import type { Route, Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { type Button, button, helpLine } from '../widgets/button.ts';
import { type Chips, chipRow, chips } from '../widgets/chips.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import { Box, type Layout } from '../widgets/layout.ts';
import { choicesOf } from './choices.ts';
import { openHowTo } from './how-to.ts';
import { asCards, columnsOf, inOrder, optionChips, partnerChips } from './option-rows.ts';
import { waitingFor } from './waiting.ts';

const ROW = 48;
const GAP = 10;

/** Any game's options. It remembers them and opens on Start, so that Enter, Enter from the menu is the usual game. */
export class OptionsScene extends Screen {
  private readonly entry: Game;

  constructor(services: Services, { game }: Routes['Options']) {
    super(services);
    this.entry = gameWithId(game);
  }

  get firstFocus(): string {
    return this.starters()[0]?.id ?? 'start';
  }

  get spoken(): string {
    return this.entry.text(this.strings).title;
  }

  override get world(): World {
    return GAME_LOOKS[this.entry.id].world;
  }

  override create(): void {
    super.create();
    this.redrawOn(this.services.careers.changes, this.services.records.changesElsewhere);
  }

  draw(layer: Layer): void {
    const { entry, layout, options, strings } = this;
    const { title, howTo } = entry.text(strings);
    const [first, ...rest] = entry.rows.filter(({ rare }) => !rare);
    const cards = first && asCards(this, layer, entry, this.chipsOf(first));
    const partner = options.opponent === 'human' ? partnerChips(this, layer) : null;
    const rows = [
      ...rest.filter(({ shown }) => shown?.(options) !== false).map((row) => this.chipsOf(row)),
      ...(partner ? [partner] : []),
    ];
    const count = cards?.values.length ?? 1;
    const cardRows = !layout.upright || count <= 3 ? 1 : count === 9 ? 3 : 2;
    const columns = Math.ceil(count / cardRows);
    // A row that comes and goes must not move the others from under the pointer.
    const reserved = rest.filter(({ dependent }) => !dependent).length;
    const linesOf = ({ values }: Chips<string>): number => (layout.upright ? Math.ceil(values.length / 6) : 1);
    const extraLines = rows.reduce((sum, row) => sum + linesOf(row) - 1, 0);
    const others = this.otherButtons();
    const otherRows = layout.upright && others.length > 4 ? 2 : 1;
    const places = place(layout, Math.max(reserved, rows.length) + extraLines, cardRows, otherRows);

    layer.text(title, places.title, {
      font: 'title',
      size: places.title.height * 0.75,
      colour: COLOURS.cream,
      glow: GAME_LOOKS[entry.id].colour,
    });
    if (cards) chips(layer, places.cards, { ...cards, columns });
    else layer.text(howTo[0]?.join('\n') ?? '', places.cards, { wrap: true });
    const lines = places.rows.list(
      rows.flatMap((row) => Array<Chips<string>>(linesOf(row)).fill(row)),
      ROW,
      layout.low ? 6 : GAP,
    );
    for (const row of rows) {
      const own = lines.flatMap(([each, line]) => (each === row ? line : []));
      const [top, bottom] = [own[0], own.at(-1)] as [Box, Box];
      const box = new Box(top.x, top.y, top.width, bottom.bottom - top.y);
      const spec = { confirm: () => this.start(), columns: Math.ceil(row.values.length / own.length), ...row };
      chipRow(layer, box, spec, Math.min(110, box.width / 6));
    }
    helpLine(layer, places.help);
    const starters = this.starters();
    const widths = starters.map((_, index) => (index === 0 ? 'fill' : places.starts.width / (starters.length + 1.5)));
    for (const [index, box] of places.starts.columns(widths, GAP).entries())
      button(layer, box, { ...(starters[index] as Button), main: index === 0 });
    for (const [other, box] of places.others.spread(others, Math.ceil(others.length / otherRows), 8))
      button(layer, box, { size: 17, ...other });
  }

  back(): void {
    const parent = GAMES.find(({ leadsTo }) => leadsTo?.includes(this.entry));
    if (parent) this.go('Options', { game: parent.id });
    else this.go('Menu', { focus: this.entry.id });
  }

  private get options(): Record<string, unknown> {
    return choicesOf(this.entry, this.services).options;
  }

  private chipsOf(row: OptionRow): Chips<string> {
    return { ...optionChips(this, this.entry, row), confirm: () => this.start() };
  }

  private otherButtons(): Button[] {
    const { entry, strings } = this;
    const { common, menu } = strings;
    return [
      ...this.rareOptionsButton(),
      ...(entry.leadsTo ?? []).map((game) => {
        const { title: label, tagline: help } = game.text(strings);
        return { id: game.id, label, help, confirm: () => this.go('Options', { game: game.id }) };
      }),
      ...(entry.replays ? [this.handlingButton, this.replaysButton] : []),
      ...(entry.id === 'chess' || entry.id === 'omok'
        ? [
            {
              id: 'study',
              ...menu.study,
              confirm: () =>
                this.visit(['Study', { game: entry.id, options: this.options, back: this.here }] as unknown as Route),
            },
          ]
        : []),
      { id: 'howTo', label: menu.howTo, confirm: () => openHowTo(this, entry) },
      { id: 'back', label: common.back, confirm: () => this.back() },
    ];
  }

  /** It names whichever of them is not at its default, so that none is in force unseen. */
  private rareOptionsButton(): Button[] {
    const { common, menu } = this.strings;
    const rows = (): Chips<string>[] =>
      this.entry.rows
        .filter(({ rare, shown }) => rare && shown?.(this.options) !== false)
        .map((row) => optionChips(this, this.entry, row));
    const columns = (row: Chips<string>): number => columnsOf(row, this.layout.upright ? 4 : 8);
    const gap = (): number => (this.layout.low ? GAP : 2.4 * GAP);
    const heightOf = (row: Chips<string>): number => ROW * Math.ceil(row.values.length / columns(row));
    const back = (): void => this.close();
    const draw = (layer: Layer, box: Box): void => {
      const boxes = box.rows(rows().map(heightOf), gap());
      for (const [index, row] of rows().entries())
        chipRow(layer, boxes[index] ?? box, {
          ...inOrder(row),
          columns: columns(row),
          confirm: back,
        });
    };
    const content = {
      get height() {
        return rows().reduce((sum, row) => sum + heightOf(row) + gap(), 0);
      },
      draw,
    };
    const buttons = [{ id: 'close', label: common.close, help: ' ', confirm: back }];
    const confirm = (): void =>
      this.open(dialog({ id: 'options', title: menu.moreOptions, width: 760, content, buttons, back }));
    const unusual = rows().flatMap(({ chosen, values, name }) =>
      chosen === values[0] || chosen === 'normal' || chosen === 'centre' ? [] : name(chosen),
    );
    const help = rows()
      .map(({ label, chosen, name }) => `${label}: ${name(chosen)}`)
      .join(' · ');
    return help
      ? [{ id: 'moreOptions', label: menu.moreOptions, text: unusual.join(' · ') || undefined, help, confirm }]
      : [];
  }

  private get handlingButton(): Button {
    const confirm = (): void => this.go('Settings', { group: 'game', focus: 'shiftDelay', back: this.here });
    return { id: 'handling', ...this.strings.tetris.handling, confirm };
  }

  private get replaysButton(): Button {
    const { title: label, help } = this.strings.replays;
    const confirm = (): void =>
      this.go('Games', { filter: { game: this.entry.id, status: 'finished' }, back: this.here });
    return { id: 'replays', label, help, confirm };
  }

  private starters(): Button[] {
    const { entry, strings } = this;
    const { menu } = strings;
    const waiting = waitingFor(this.services.history, entry);
    const [latest] = waiting;
    const start = { id: 'start', label: menu.newGame, help: menu.newGameHelp, confirm: () => this.start() };
    if (!latest) {
      const [first] = entry.rows;
      const { helpOf, chosen = '' } = first ? this.chipsOf(first) : {};
      return [{ ...start, label: menu.start, help: helpOf?.(chosen) }];
    }
    const game = gameWithId(latest.game);
    const terms = [
      ...(game === entry ? [] : [game.text(strings).title]),
      ...namesOfVariant(game, latest, strings),
      ...(latest.opponent === 'solo' ? [] : [opponentName(latest, strings)]),
    ];
    const resume = {
      id: 'continue',
      label: menu.waiting(game.progress(latest, strings)),
      help: [menu.continueHelp, terms.join(' · ')].join('\n').trim(),
      confirm: () => this.go(game.scene, { key: latest.key }),
    };
    const others = {
      id: 'otherGame',
      label: menu.otherWaiting(waiting.length),
      help: menu.otherWaitingHelp,
      confirm: () => this.go('Games', { filter: { game: entry.id, status: 'waiting' }, back: this.here }),
    };
    return waiting.length > 1 ? [resume, start, others] : [resume, start];
  }

  private start(): void {
    const { entry, options } = this;
    const editing = { game: entry.id, options: { rules: options.rules }, play: options, back: this.here };
    this.visit((options.from === 'fen' ? ['Editor', editing] : [entry.scene, { options }]) as unknown as Route);
  }
}

function place(
  { content, upright, low }: Layout,
  optionRows: number,
  cardRows: number,
  otherRows: number,
): Record<'title' | 'cards' | 'rows' | 'help' | 'starts' | 'others', Box> {
  const room = content.inset(upright ? 12 : 16, low ? 4 : 10).centre(1160);
  const [title, row, help, start, other, gap] = low
    ? [32, 42, 24, 48, 38, 6]
    : [upright ? 56 : 72, ROW + GAP, 44, 60, 50 * otherRows - 4, 12];
  const heights = [title, optionRows * row, help, start, other];
  const spare = room.height - heights.reduce((sum, height) => sum + height + gap, 0);
  const cardsHeight = Math.min(spare, cardRows * (upright ? 150 : 180));
  const boxes = room
    .centre(room.width, room.height - spare + cardsHeight)
    .rows([title, 'fill', optionRows * row, help, start, other], gap);
  const [rows, starts, others] = [boxes[2], boxes[4], boxes[5]].map((box) => box.centre(860)) as [Box, Box, Box];
  return { title: boxes[0], cards: boxes[1], rows: rows.moved(0, gap / 2), help: boxes[3], starts, others };
}
