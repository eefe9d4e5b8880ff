import { type PracticeWords, practice } from '../../config/strings/practice.ts';
import { FreeBoard, newFreeRecord } from '../../logic/tetris/free/board.ts';
import { emptyPosition } from '../../logic/tetris/free/position.ts';
import type { Handling } from '../../logic/tetris/input.ts';
import { describePlayer } from '../../logic/tetris/page-state.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Press } from '../../platform/input/input.ts';
import type { PageState } from '../page-state.ts';
import type { Screen } from '../screen.ts';
import { Cues } from '../tetris/cues.ts';
import { pieceHints } from '../tetris/hints.ts';
import { Playfield } from '../tetris/playfield.ts';
import { PlaygroundControls } from '../tetris/playground-controls.ts';
import { type TouchControls, touchControls } from '../tetris/touch-buttons.ts';
import { lookOf } from '../tetris/view.ts';
import { button } from '../widgets/button.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { drawGroup } from './groups.ts';
import { slider } from './slider.ts';

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const nearest = (values: readonly number[], wanted: number): number =>
  values.reduce((best, value) => (Math.abs(value - wanted) < Math.abs(best - wanted) ? value : best));

const AMOUNTS: Record<keyof Handling, readonly number[]> = {
  shiftDelay: range(17, 333),
  shiftRate: range(0, 133),
  shiftCut: range(0, 200),
  softDrop: [...range(5, 120), 0],
};

/** An amount is also shown as TETR.IO has it. There, each step of the soft drop factor is 0.05 rows a frame. */
const ROWS_PER_SDF = 3;
const tenths = (amount: number): number => Math.round(10 * amount) / 10;

/** A direction that has repeated so many times goes on in longer strides. */
const HURRY = { after: 8, stride: 5 };
/** A digit that comes later than this begins a new number. */
const TYPING_MS = 1000;

/** The group Game: its rows, and beside them a board on which the handling can be tried. */
export class HandlingPane {
  /** Whether the player's keys move the piece. */
  trying = false;
  private readonly board: FreeBoard;
  private readonly controls: PlaygroundControls;
  private repeats = 0;
  private typed = { amount: 0, time: 0 };
  private view?: { field: Playfield; touch?: TouchControls };

  constructor(private readonly screen: Screen) {
    this.board = new FreeBoard(newFreeRecord(newSeed()), screen.services.settings.handlingOf());
    this.controls = new PlaygroundControls(this.board);
    this.board.changes.on(({ type }) => type === 'noRoom' && this.board.edit(emptyPosition(newSeed())));
    new Cues(screen, [this.board]);
  }

  get touchButtons(): TouchControls['shown'] {
    return this.view?.touch?.shown ?? [];
  }

  get state(): PageState['game'] {
    return (
      this.view && { status: this.trying ? 'playing' : 'paused', players: [describePlayer(this.board.simulation)] }
    );
  }

  draw(layer: Layer, box: Box): void {
    const { screen, trying, words } = this;
    const { upright, low } = layer.layout;
    const { simulation } = this.board;
    const [beside, side] = upright
      ? box.rows(['fill', trying ? 190 : 290], 6)
      : (box.columns(['fill', low ? 270 : 220], 12).toReversed() as [Box, Box]);
    const [well, key] =
      upright || low ? beside.columns(['fill', upright ? 170 : 100], 6) : beside.rows(['fill', 44], 6);
    const toggle = {
      id: 'tryHandling',
      ...words.handling[trying ? 'trying' : 'try'],
      confirm: () => this.try(!trying),
    };
    const [, thumbs] = side.rows([
      'fill',
      trying && screen.services.input.lastDevice === 'touch' ? Math.min(220, side.height) : 0,
    ]);
    const makesRoom = trying && (upright || thumbs.height > 0);
    const [general, amounts] = side.rows([makesRoom ? 0 : side.height / 3, 'fill'], 0);
    simulation.setHandling(screen.services.settings.handlingOf());
    if (!makesRoom) drawGroup(screen, layer, general.rows(['fill', 8])[0], 'game');
    if (thumbs.height === 0) this.drawAmounts(layer, amounts);
    const field = new Playfield(layer, well, simulation, lookOf(screen));
    button(layer, key.centre(key.width, 48), toggle);
    const [left, right] = thumbs.columns(['fill', 'fill'], 24);
    const touch = thumbs.height > 0 ? touchControls(screen, layer, simulation.rules, { left, right }) : undefined;
    this.view = { field, touch };
    field.sync();
    layer.own(() => {
      this.view = undefined;
    });
  }

  /** Call it every frame. */
  update(now: number): void {
    this.trying &&= this.view !== undefined;
    this.controls.advance(now, this.trying);
    this.view?.field.sync();
    this.view?.touch?.sync();
  }

  receive(press: Press): void {
    if (press.down && press.play.some(({ action }) => action === 'pause')) this.try(false);
    else this.controls.receive(press);
  }

  /** Hears every press while the board is not being tried, and says whether it was a digit of the amount in focus. */
  typeAmount({ down, repeat, text = '', time }: Press): boolean {
    if (!down) return false;
    const key = this.screen.top.focus.current?.id as keyof Handling;
    const isDigit = key in AMOUNTS && /^\d$/.test(text);
    const amount = (time - this.typed.time < TYPING_MS ? 10 * this.typed.amount : 0) + Number(text);
    this.repeats = repeat ? this.repeats + 1 : 0;
    this.typed = { amount: isDigit ? amount : 0, time };
    if (isDigit) this.screen.services.settings.change({ [key]: nearest(AMOUNTS[key], amount) });
    return isDigit;
  }

  hints(): Hint[] {
    const { rules } = this.board.simulation;
    return [...pieceHints(this.screen.strings, rules), { actions: ['pause'], label: this.words.done, layout: 'solo' }];
  }

  private get words(): PracticeWords {
    return practice[this.screen.services.settings.current.language];
  }

  private try(trying: boolean): void {
    this.trying = trying;
    this.screen.seats = trying ? [{ layout: 'solo' }] : [];
    this.screen.redraw();
    if (trying) this.screen.say(this.words.handling.trying.help);
  }

  private drawAmounts(layer: Layer, box: Box): void {
    const [{ settings, input }, { handling }] = [this.screen.services, this.words];
    const stride = (): number => (this.repeats > HURRY.after ? HURRY.stride : 1);
    const typing = input.lastDevice === 'keys' || input.lastDevice === 'mouse' ? ` ${handling.typing}` : '';
    for (const [key, cell] of box.list(Object.keys(AMOUNTS) as (keyof Handling)[], 60, layer.layout.compact ? 5 : 10)) {
      const unit = (value: number): string =>
        key === 'softDrop'
          ? `${handling.rowsPerSecond(value)} · ${tenths(value / ROWS_PER_SDF)}×`
          : `${value} ms · ${tenths((value * STEPS_PER_SECOND) / 1000)}F`;
      const { label, help } = handling[key];
      slider(layer, cell, {
        ...{ id: key, label, help: help + typing, values: AMOUNTS[key], chosen: settings.current[key], stride },
        name: (value) => (value === 0 && key !== 'shiftCut' ? handling.instant : unit(value)),
        choose: (value) => settings.change({ [key]: value }),
        confirm: () => this.try(true),
      });
    }
  }
}
