import { PANELS } from '../../assets/panels.ts';
import { gameWithId } from '../../config/games.ts';
import { type LearnWords, learn } from '../../config/strings/learn.ts';
import { COLOURS, type World } from '../../config/theme.ts';
import { DIFFICULTIES, filtered, LENGTHS, type PuzzleFilter } from '../../logic/learn/choice.ts';
import { type AnyPuzzle, gradeOf, themesOf } from '../../logic/learn/problem.ts';
import { Progress } from '../../logic/learn/progress.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { button, helpLine } from '../widgets/button.ts';
import { chips } from '../widgets/chips.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { Subject } from './subject.ts';
import { loadSubjects } from './subjects.ts';
import { themeName } from './themes.ts';

const SOLVED = { ...PANELS.button, fill: '#1d6b45' };
/** The grid fills its room with cells about this many times as wide as high, unless there are very few. */
const CELL_SHAPE = 1.3;
const FEWEST_CELLS = 12;

/** All of a game's puzzles by number, easiest first, under three filters. */
export class PuzzlesScene extends Screen {
  readonly firstFocus = 'start';
  private subject?: Subject;
  private all: readonly AnyPuzzle[] = [];

  constructor(
    services: Services,
    private state: Routes['Puzzles'],
  ) {
    super(services);
  }

  override get badLink(): string | null {
    return this.all.length > 0 ? null : this.strings.common.loadFailed;
  }

  override get place(): Routes['Puzzles'] {
    return this.state;
  }

  override get world(): World {
    return 'blackboard';
  }

  get spoken(): string {
    return `${gameWithId(this.state.game).text(this.strings).title} · ${this.words.browse}`;
  }

  override async prepare(): Promise<void> {
    const { game } = this.state;
    this.subject = (await loadSubjects([game]).catch(() => null))?.[game];
    this.all = (await this.subject?.puzzles().catch(() => null)) ?? [];
  }

  draw(layer: Layer): void {
    const {
      all,
      layout: { content, low, upright },
      strings,
      words,
    } = this;
    const themes = [...new Set(all.flatMap(themesOf))].sort();
    const lines = Math.ceil((themes.length + 1) / (upright ? 4 : 8));
    const columns = Math.ceil((themes.length + 1) / lines);
    const row = low ? 34 : 42;
    const [title, theme, others, grid, help, bottom] = content
      .inset(12, low ? 4 : 12)
      .centre(1100)
      .rows([low ? 32 : 44, row * lines, low ? row : 2 * row + 6, 'fill', 22, low ? 42 : 52], low ? 6 : 10);
    const [length, difficulty] = low ? others.columns(['fill', 'fill'], 24) : others.rows(['fill', 'fill'], 6);
    layer.text(this.spoken, title, { font: 'title', size: low ? 20 : 32, colour: COLOURS.cream });
    this.drawFilter(layer, theme, 'theme', themes, (each) => themeName(this, this.subject, each) ?? each, columns);
    this.drawFilter(layer, length, 'length', LENGTHS, (each) => words.moves(each, each === LENGTHS.length));
    this.drawFilter(
      layer,
      difficulty,
      'difficulty',
      Object.keys(DIFFICULTIES) as (keyof typeof DIFFICULTIES)[],
      (each) => words.difficulties[each],
    );
    this.drawGrid(layer, grid);
    helpLine(layer, help);
    const [start, back] = bottom.centre(620).columns(['fill', 160], 8);
    button(layer, start, {
      id: 'start',
      label: words.atMyLevel,
      help: this.summary,
      main: true,
      area: 'buttons',
      confirm: () => this.solve(),
    });
    button(layer, back, { id: 'back', label: strings.common.back, area: 'buttons', confirm: () => this.back() });
  }

  back(): void {
    if (this.state.from === undefined) this.go('Learn', { focus: `${this.state.game}-browse` });
    else this.show({ from: undefined });
  }

  private get words(): LearnWords {
    return learn[this.services.settings.current.language];
  }

  private get summary(): string {
    return this.words.easiestFirst(filtered(this.all, this.state.filter ?? {}).length);
  }

  private drawFilter<Part extends keyof PuzzleFilter>(
    layer: Layer,
    box: Box,
    id: Part,
    values: readonly NonNullable<PuzzleFilter[Part]>[],
    name: (value: NonNullable<PuzzleFilter[Part]>) => string,
    columns = values.length + 1,
  ): void {
    const {
      state: { filter },
      words,
    } = this;
    chips(layer, box, {
      ...{ id, label: words[id], columns, area: id, help: this.summary },
      values: ['any' as const, ...values],
      chosen: filter?.[id] ?? 'any',
      name: (value) => (value === 'any' ? words.any[id] : name(value as NonNullable<PuzzleFilter[Part]>)),
      choose: (value) =>
        this.show({ filter: { ...filter, [id]: value === 'any' ? undefined : value }, from: undefined }),
    });
  }

  private drawGrid(layer: Layer, box: Box): void {
    const {
      all,
      services,
      state: { filter = {}, from },
    } = this;
    const progress = new Progress(services.records, services.profiles.current.id);
    const wanted = filtered(all, filter);
    // A long list is shown as stretches, about as many as each is long, so that two presses reach any puzzle.
    const stretch = wanted.length > 64 ? 10 * Math.ceil(Math.sqrt(wanted.length) / 10) : 1;
    const [shown, span] = from === undefined ? [wanted, stretch] : [wanted.slice(from, from + stretch), 1];
    const at = (index: number): AnyPuzzle => shown[Math.min(index, shown.length - 1)] as AnyPuzzle;
    const numberOf = (index: number): number => all.indexOf(at(index)) + 1;
    const places = [...Array(Math.max(FEWEST_CELLS, Math.ceil(shown.length / span))).keys()];
    const columns = Math.min(
      { wide: 10, upright: 8, low: 15 }[this.layout.shape],
      Math.round(Math.sqrt((places.length * box.width) / box.height / CELL_SHAPE)),
    );
    if (shown.length === 0) layer.text(this.words.none, box, { colour: COLOURS.quiet });
    for (const [place, cell] of box.grid(places, columns, 4)) {
      const [first, puzzle] = [place * span, shown[place * span]];
      if (!puzzle) break;
      const isSolved = span === 1 && progress.solved(puzzle);
      const label =
        span > 1
          ? `${numberOf(first)}–${cell.width < 90 ? '' : numberOf(first + span - 1)}`
          : `${isSolved ? '✓ ' : ''}${numberOf(first)}`;
      const confirm = (): void => (span > 1 ? this.show({ from: first }) : this.solve(puzzle.id));
      button(layer, cell, {
        id: `cell-${place}`,
        label,
        help: this.words.graded([...new Set([puzzle, at(first + span - 1)].map(gradeOf))].join('–')),
        size: 16,
        area: 'grid',
        panel: isSolved ? SOLVED : undefined,
        confirm,
      });
    }
  }

  private show(changes: Partial<Routes['Puzzles']>): void {
    this.state = { ...this.state, ...changes };
    this.redraw();
    if (!this.base.focus.isPlaced) this.focusOn('cell-0');
  }

  private solve(puzzle?: string): void {
    const { game, filter } = this.state;
    this.go('Trainer', { learn: { game, set: 'puzzles', filter }, puzzle });
  }
}
