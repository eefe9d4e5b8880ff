import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Match } from '../../logic/match/match.ts';
import type { Language } from '../../logic/shared/language.ts';
import type { GamePosition } from '../../logic/shared/position.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Screen } from '../screen.ts';
import { type Button, button } from '../widgets/button.ts';
import { ask } from '../widgets/dialog.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { Aim, BoardHost, BoardView } from './board-view.ts';
import type { GameAdapter, NamedMove } from './game-adapter.ts';

export const CHOICE_PANEL = { ...PANELS.button, stroke: COLOURS.right };

/** The button that makes a move, and then leaves the focus on the board. */
export function moveButton(screen: Screen, host: BoardHost, { move, label }: NamedMove): Button {
  const confirm = (): void => {
    screen.focusOn('board');
    if (host.mayMove()) host.move(move);
  };
  return { id: move, label, confirm, silent: true };
}

/** What comes and goes beside a board as a match goes on: an opening rule's words and choices, and the buttons for aiming. */
export class TurnControls<P extends GamePosition> {
  private drawn: string | null = null;

  /** `mayAct` says whether it is the turn of a person at this page. */
  constructor(
    private readonly screen: Screen,
    private readonly adapter: Pick<
      GameAdapter<never, P>,
      'awaited' | 'choices' | 'instruction' | 'pass' | 'openingName'
    >,
    private readonly match: Match<P>,
    private readonly view: BoardView<P>,
    private readonly host: BoardHost<P>,
    private readonly mayAct: () => boolean,
  ) {}

  get instruction(): string | null {
    return (this.mayAct() && this.adapter.instruction?.(this.match.position, this.language)) || null;
  }

  /** To be asked while the opponent is to act. */
  get awaited(): string | null {
    return this.adapter.awaited?.(this.match.position, this.language) ?? null;
  }

  get openingName(): string | null {
    return this.adapter.openingName?.(this.host.shownPosition, this.language) ?? null;
  }

  get choices(): Button[] {
    return this.choiceMoves.map((move) => ({ ...moveButton(this.screen, this.host, move), panel: CHOICE_PANEL }));
  }

  /** One, or none where the rules have no pass now. */
  get passButtons(): Button[] {
    const pass = this.adapter.pass?.(this.match.position, this.language);
    return pass ? [moveButton(this.screen, this.host, pass)] : [];
  }

  /** The same, where it stands among other buttons and a slip could not be taken back. */
  get askingPassButtons(): Button[] {
    const { adapter, host, language, match, screen } = this;
    const pass = adapter.pass?.(match.position, language);
    if (!pass) return [];
    const passing = moveButton(screen, host, pass);
    const confirm = (): void => {
      if (host.mayMove()) ask(screen, pass.label, pass.question, pass.label, () => passing.confirm?.());
    };
    return [{ ...passing, confirm }];
  }

  /** One, while the key for the next area leads from the board to the choices. */
  get hints(): Hint[] {
    const labels = this.choiceMoves.map(({ label }) => label);
    return labels.length > 0 && this.isAtBoard ? [{ actions: ['next'], label: labels.join(' / ') }] : [];
  }

  press({ menu }: Press): boolean {
    const [first] = menu === 'next' && this.isAtBoard ? this.choiceMoves : [];
    if (first) this.screen.focusOn(first.move);
    return first !== undefined;
  }

  /** Every frame. A swap moves the players' cards, so it too has the screen drawn again. */
  update(): void {
    const { drawn, match, screen, view } = this;
    const moves = [...this.choiceMoves.map(({ move }) => move), this.passButtons.length];
    this.drawn = [match.colourOf(0), Boolean(view.aim), ...moves].join();
    if (drawn === null || drawn === this.drawn) return;
    screen.redraw();
    if (!screen.top.focus.isPlaced) screen.focusOn('board');
  }

  private get choiceMoves(): NamedMove[] {
    return (this.mayAct() && this.adapter.choices?.(this.match.position, this.language)) || [];
  }

  private get isAtBoard(): boolean {
    return this.screen.top.focus.current?.id === 'board';
  }

  private get language(): Language {
    return this.screen.services.settings.current.language;
  }
}

/** Arrows that move the aim by one point, for a board whose points are smaller than a finger. */
export function drawAimButtons(layer: Layer, box: Box, aim: Aim, words: Record<'place' | 'cancel', string>): void {
  const [cancel, arrows, place] = box.columns([box.width / 9, 'fill', box.width / 3.6], 8);
  const [left, middle, right] = arrows.columns(['fill', 'fill', 'fill'], 4);
  const [up, down] = middle.rows(['fill', 'fill'], 4);
  const area = 'buttons';
  button(layer, cancel, { id: 'cancelAim', label: words.cancel, icon: 'cross', area, confirm: aim.cancel });
  for (const [direction, cell] of [
    ['left', left],
    ['up', up],
    ['down', down],
    ['right', right],
  ] as const) {
    const confirm = (): void => aim.nudge(direction);
    button(layer, cell, { id: `aim-${direction}`, label: aim.labels[direction], icon: direction, area, confirm });
  }
  button(layer, place, { id: 'place', label: words.place, main: true, silent: true, area, confirm: aim.confirm });
}
