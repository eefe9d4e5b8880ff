import Phaser from 'phaser';
import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import { type Filter, passes, type Summary } from '../../logic/players/summary.ts';
import type { Press } from '../../platform/input/input.ts';
import { pickAndOpen } from '../file-actions.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { type Button, button, heading } from '../widgets/button.ts';
import { choice } from '../widgets/choice.ts';
import { dialog } from '../widgets/dialog.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box, Layout } from '../widgets/layout.ts';
import { listButtons, openActions } from './actions.ts';
import { drawFilters, filterInWords } from './filters.ts';
import { drawRow, GAP, ROW } from './list.ts';

/** Left and right on the page control go one page, and holding them repeats; this many are too slow for that alone. */
const LEAP = 1 / 20;

/** My games: everything that is kept, newest first. */
export class GamesScene extends Screen {
  private filter: Filter;
  /** The row that the list is at. Its page is on show. */
  private row: number;
  private games: readonly Summary[] = [];
  private pageSize = 1;

  constructor(
    services: Services,
    private readonly route: Routes['Games'],
  ) {
    super(services);
    this.filter = route.filter ?? {};
    this.row = route.row ?? 0;
  }

  get spoken(): string {
    return `${this.strings.history.title}. ${this.strings.history.gameCount(this.games.length)}`;
  }

  override get place(): Routes['Games'] {
    return { filter: this.filter, row: this.row };
  }

  override create(): void {
    super.create();
    this.redrawOn(this.services.history.changes);
    this.input.on(Phaser.Input.Events.POINTER_WHEEL, ({ deltaY }: Phaser.Input.Pointer) => {
      if (!this.dialogOpen) this.goToRow(this.row + Math.sign(deltaY));
    });
  }

  draw(layer: Layer): void {
    const { common, history } = this.strings;
    const { title, list, filters, pages, buttons } = place(this.layout);
    this.games = this.services.history.own.filter((summary) => passes(summary, this.filter));
    this.pageSize = Math.max(1, Math.floor((list.height + GAP) / (ROW + GAP)));
    this.row = Math.max(0, Math.min(this.row, this.games.length - 1));
    heading(layer, title, history.title);
    this.drawRows(layer, list);
    if (this.layout.compact) button(layer, filters, this.filterButton);
    else this.drawFilters(layer, filters);
    this.drawPages(layer, pages);
    const entries: Button[] = [
      ...listButtons(this, this.games, filterInWords(this.filter, this.strings) || history.everything),
      { id: 'open', label: history.openFile, confirm: () => pickAndOpen(this) },
      { id: 'back', label: this.route.back ? common.back : common.menu, confirm: () => this.back() },
    ];
    for (const [entry, box] of buttons.grid(entries, 2, 8)) button(layer, box, { ...entry, area: 'buttons' });
  }

  hints(): Hint[] {
    const { strings } = this;
    const areas: Hint = { actions: ['next'], label: strings.turns.nextArea };
    return [...menuHints(strings, this.top.focus.current?.adjust !== undefined), areas];
  }

  /** Up and down go on through the pages. */
  press({ menu }: Press): boolean {
    const row = this.focusedRow;
    if (row === null || (menu !== 'up' && menu !== 'down')) return false;
    const moved = this.goToRow(row + (menu === 'up' ? -1 : 1));
    if (moved) this.services.audio.play('focus');
    return moved || !this.layout.upright;
  }

  back(): void {
    this.visit(this.route.back ?? ['Menu', { focus: 'recent' }]);
  }

  override describe(): PageState {
    return { ...super.describe(), games: this.games.map(({ game, status }) => ({ game, status })) };
  }

  private get focusedRow(): number | null {
    const [, row] = /^game-(\d+)$/.exec(this.base.focus.current?.id ?? '') ?? [];
    return row === undefined ? null : Number(row);
  }

  /** Says whether there is such a row. */
  private goToRow(row: number): boolean {
    if (!this.games[row]) return false;
    const turnsPage = Math.floor(row / this.pageSize) !== Math.floor(this.row / this.pageSize);
    this.row = row;
    if (turnsPage) this.redraw();
    this.base.focus.set(`game-${row}`);
    return true;
  }

  private drawRows(layer: Layer, box: Box): void {
    const { games, pageSize, strings } = this;
    const first = this.row - (this.row % pageSize);
    const height = (box.height + GAP) / pageSize - GAP;
    layer.panel(box.inset(-6), PANELS.row);
    if (games.length === 0) {
      const words = strings.history[this.services.history.own.length > 0 ? 'noMatch' : 'none'];
      layer.text(words, box.inset(24), { colour: COLOURS.quiet, wrap: true });
    }
    for (const [offset, [summary, line]] of box.list(games.slice(first, first + pageSize), height, GAP).entries()) {
      const index = first + offset;
      const confirm = (): void => {
        this.row = index;
        openActions(this, summary);
      };
      drawRow(layer, line, this, summary, { index, preferred: index === this.row, confirm });
    }
  }

  private drawFilters(layer: Layer, box: Box): void {
    const { filter, games, strings } = this;
    drawFilters(layer, box, {
      strings,
      filter,
      spoken: strings.history.gameCount(games.length),
      choose: (chosen) => this.show(chosen, 0),
    });
  }

  /** A phone has no room for the filters beside the list. */
  private get filterButton(): Button {
    const { common, history } = this.strings;
    const back = (): void => this.close();
    const content = { height: 400, draw: (layer: Layer, box: Box) => this.drawFilters(layer, box) };
    const buttons = [{ id: 'close', label: common.close, confirm: back }];
    const label = [history.filter, filterInWords(this.filter, this.strings)].filter(Boolean).join(': ');
    const confirm = (): void => this.open(dialog({ id: 'filter', title: history.filter, content, buttons, back }));
    return { id: 'filter', label, area: 'filters', confirm };
  }

  private drawPages(layer: Layer, box: Box): void {
    const pages = Math.ceil(this.games.length / this.pageSize) || 1;
    const page = Math.floor(this.row / this.pageSize);
    choice(layer, box, {
      id: 'page',
      label: this.strings.history.gameCount(this.games.length),
      area: 'filters',
      values: [...Array(pages).keys()],
      chosen: page,
      name: (value) => `${value + 1} / ${pages}`,
      confirm: () => this.show(this.filter, ((page + Math.ceil(pages * LEAP)) % pages) * this.pageSize),
      choose: (value) => this.show(this.filter, value * this.pageSize),
    });
  }

  private show(filter: Filter, row: number): void {
    [this.filter, this.row] = [filter, row];
    this.redraw();
  }
}

function place({ content, upright, low }: Layout): Record<'title' | 'list' | 'filters' | 'pages' | 'buttons', Box> {
  if (upright) {
    const [title, list, filters, pages, buttons] = content.inset(14, 8).rows([44, 'fill', 44, 44, 96], 12);
    return { title, list, filters, pages, buttons };
  }
  if (low) {
    const [list, side] = content.inset(14, 12).columns(['fill', 340], 18);
    const [title, filters, pages, buttons] = side.rows(['fill', 52, 52, 112], 12);
    return { title, list, filters, pages, buttons };
  }
  const [title, body] = content.inset(14).centre(1200).rows([60, 'fill'], 8);
  const [list, side] = body.inset(0, 8).columns(['fill', 560], 28);
  const [filters, pages, buttons] = side.rows(['fill', 50, 104], 24);
  return { title, list, filters, pages, buttons };
}
