import { type DailyWords, daily } from '../../config/strings/daily.ts';
import { addDays } from '../../logic/daily/dates.ts';
import { PuzzleTry } from '../../logic/daily/puzzle-try.ts';
import { Tries } from '../../logic/daily/tries.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import { drawList, type Row } from '../trainer/list.ts';
import type { Places } from '../trainer/places.ts';
import { type PanelWords, SolvingScreen } from '../trainer/solving-screen.ts';
import type { Button } from '../widgets/button.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import { dailyPuzzle } from './challenges.ts';

const DAYS_LISTED = 10;

/** A day's puzzle of Omok or Chess. */
export class DailyPuzzleScene extends SolvingScreen {
  private readonly tries: Tries;
  private readonly date: string;
  private readonly subject: 'omok' | 'chess';
  private readonly try: PuzzleTry;

  constructor(services: Services, { date, game = 'chess' }: Routes['DailyPuzzle']) {
    super(services);
    [this.date, this.subject] = [date, game];
    this.tries = new Tries(services.records, services.profiles.current.id);
    this.try = new PuzzleTry(this.tries, date, game);
  }

  hints(): Hint[] {
    const { common, turns } = this.strings;
    return [
      ...this.usualHints({ actions: ['back'], label: common.back }),
      { actions: ['next'], label: turns.nextArea },
      ...(this.try.counts ? [] : [{ actions: ['hint'], label: turns.hint } as const]),
    ];
  }

  /** One stray key must not end the first try, so then only the button gives a hint. */
  override press(press: Press): boolean {
    if (super.press(press)) return true;
    const asks = press.menu === 'hint' && !this.try.counts;
    if (asks) this.attempt.askHint();
    return asks;
  }

  protected async begin(): Promise<void> {
    const { date, subject } = this;
    await this.study(subject);
    this.present(dailyPuzzle(date, subject), this.try.reached);
    this.try.record(this.attempt);
    let counted = this.try.counts;
    this.attempt.events.on(() => {
      const isOver = this.status === 'over';
      if (isOver || this.try.counts !== counted) this.redraw();
      if (isOver) this.focusOn('day');
      counted = this.try.counts;
    });
  }

  protected panelWords(): PanelWords {
    const { words } = this;
    if (!this.try.counts) return { title: words.practice, words: words.puzzlePractice };
    return { title: words.firstTry, words: this.status === 'over' ? words.counted : words.puzzleRule };
  }

  protected buttons(): Button[] {
    const isOver = this.status === 'over';
    const hint = { id: 'hint', label: this.strings.turns.hint, confirm: () => this.attempt.askHint() };
    return [
      ...(isOver ? [] : [hint]),
      { id: 'day', label: this.words.toDay, main: isOver, confirm: () => this.openMenu() },
    ];
  }

  protected drawSide(layer: Layer, { list }: Places): void {
    const { words } = this;
    const row = (daysAgo: number): Row => {
      const date = addDays(this.date, -daysAgo);
      const outcome = this.tries.get(date, this.subject)?.outcome;
      const detail = outcome ? words.outcomes[outcome] : '';
      return { label: date, detail, marks: [{ state: outcome === 'passed' ? 'solved' : (outcome ?? 'open') }] };
    };
    drawList(layer, list, { caption: words.puzzles, length: DAYS_LISTED, current: 0, row }, false);
  }

  protected judged(): void {}

  protected openMenu(): void {
    this.go('Daily', { date: this.date });
  }

  private get words(): DailyWords {
    return daily[this.services.settings.current.language];
  }
}
