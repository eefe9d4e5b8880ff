import { modeName } from '../../config/games.ts';
import { sentences } from '../../config/strings/format.ts';
import { type PracticeWords, practice } from '../../config/strings/practice.ts';
import type { World } from '../../config/theme.ts';
import { laidOut } from '../../logic/tetris/free/line.ts';
import type { Mode } from '../../logic/tetris/modes.ts';
import { describePlayer } from '../../logic/tetris/page-state.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import type { Playground } from '../../logic/tetris/playground.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Seat } from '../../platform/input/meaning.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import type { Button } from '../widgets/button.ts';
import { closing, dialog } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Needs } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { drawPill, syncAll } from './arena.ts';
import { Callout } from './callout.ts';
import { Cues } from './cues.ts';
import { Blocks } from './grid.ts';
import { drawOutlines, spokenOutline } from './outlines.ts';
import { holdMeter, resumesOnPause } from './pause.ts';
import type { Places } from './places.ts';
import { Playfield } from './playfield.ts';
import { PlaygroundControls } from './playground-controls.ts';
import { THUMB_FOOTER, type TouchControls, touchControls } from './touch-buttons.ts';
import { lookOf, type Sync } from './view.ts';

/** What Free and Finesse share: a board that is played at once and never ends, an outline on it, and a menu under Pause. */
export abstract class PlaygroundScreen<Board extends Playground> extends Screen {
  override seats: readonly Seat[] = [{ layout: 'solo' }];
  protected override readonly needs: Needs = { thumbs: true, footer: THUMB_FOOTER };
  field!: Playfield;
  private readonly controls: PlaygroundControls;
  private view!: { sync: Sync; outline: Stage; touch: TouchControls; moveMeter(now: number): void };

  constructor(
    services: Services,
    private readonly mode: Mode,
    protected readonly route: Routes['Tetris'],
    readonly board: Board,
  ) {
    super(services);
    this.controls = new PlaygroundControls(board);
  }

  /** The places that are marked on the board, in order. The first is outlined. */
  protected abstract get line(): readonly Piece[];

  /** Between Resume and the ways out. */
  protected abstract get menuButtons(): Button[];

  protected abstract placeThings(): Places;

  protected abstract drawPanels(layer: Layer, places: Places): (Sync | undefined)[];

  protected abstract restart(): void;

  override get world(): World {
    return 'city';
  }

  get words(): PracticeWords {
    return practice[this.services.settings.current.language];
  }

  get spoken(): string {
    return sentences([this.title, this.spokenBoard]);
  }

  /** The piece in play, and where the outline is. */
  protected get spokenBoard(): string {
    const [{ board, words }, [outline]] = [this, this.line];
    return sentences([board.simulation.piece?.kind, outline && spokenOutline(outline, words)]);
  }

  private get title(): string {
    return modeName(this.mode, this.strings);
  }

  override create(): void {
    super.create();
    new Cues(this, [this.board]);
  }

  draw(layer: Layer): void {
    const [{ simulation }, look, places] = [this.board, lookOf(this), this.placeThings()];
    drawPill(layer, places.caption, this.title);
    const panels = this.drawPanels(layer, places);
    const callout = this.mode === 'free' ? new Callout(layer, places.callout, look.settings.reducedMotion) : undefined;
    this.field = new Playfield(layer, places.board, simulation, look, { callout });
    this.view = {
      sync: syncAll([this.field], panels),
      outline: layer.group(),
      touch: touchControls(this, layer, simulation.rules, places.thumbs),
      moveMeter: holdMeter(layer, this.strings, false, this.services.input),
    };
    this.showOutline();
    this.sync();
  }

  override update(now: number): void {
    this.controls.advance(now, !this.dialogOpen);
    this.sync();
    this.view.moveMeter(now);
    super.update(now);
  }

  override receive(press: Press): void {
    const pressed = (wanted: string): boolean => press.down && press.play.some(({ action }) => action === wanted);
    if (pressed('quit')) this.leave();
    else if (this.dialogOpen) super.receive(press);
    else if (pressed('restart')) this.restart();
    else if (pressed('pause')) this.openMenu();
    else this.controls.receive(press);
  }

  override interrupt(): void {
    if (this.board.simulation.rules.falls && !this.dialogOpen) this.openMenu();
  }

  override describe(): PageState {
    const state = super.describe();
    const controls = [...state.controls, ...this.view.touch.shown.map((each) => this.describeControl(each))];
    const outline = this.line[0]?.cells.map((cell) => [...cell]) ?? null;
    const players = [describePlayer(this.board.simulation)];
    return { ...state, controls, game: { status: this.dialogOpen ? 'paused' : 'playing', players, outline } };
  }

  protected showOutline(): void {
    const [{ field, line }, stage] = [this, this.view.outline];
    const [piece] = line;
    stage.clear();
    if (!piece) return;
    const blocks = new Blocks(stage, field.grid);
    blocks.root.setAlpha(0.35);
    blocks.show(laidOut(this.board.simulation.board, line));
    drawOutlines(stage, field.grid, [{ piece, kind: 'better', solid: false }]);
  }

  private sync(): void {
    this.view.sync(false);
    this.view.touch.sync();
  }

  private leave(): void {
    this.visit(this.route.back ?? ['Menu', { focus: 'tetris' }]);
  }

  private openMenu(): void {
    const { common, settings } = this.strings;
    const back = (): void => this.close();
    const buttons = [
      { id: 'resume', label: common.resume, confirm: back },
      ...this.menuButtons.map((each) => closing(this, each)),
      { id: 'settings', label: settings.title, confirm: () => this.go('Settings', { group: 'game', back: this.here }) },
      { id: 'menu', label: this.route.back ? common.back : common.menu, confirm: () => this.leave() },
    ];
    const width = buttons.length > 6 ? 680 : 420;
    this.open(
      dialog({ id: 'pause', title: this.title, width, menu: true, buttons, back, press: resumesOnPause(back) }),
    );
  }
}
