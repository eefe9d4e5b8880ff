import { practice } from '../../config/strings/practice.ts';
import type { World } from '../../config/theme.ts';
import type { Copy } from '../../logic/players/history.ts';
import type { TetrisRecord } from '../../logic/players/tetris-records.ts';
import type { Press } from '../../platform/input/input.ts';
import { saveAsFile } from '../files/save-as-file.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import { toFree } from '../tetris/free/route.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Mode } from './adapter.ts';
import { CoachScreen } from './coach-screen.ts';
import { drawButtons, drawGraph, drawOwl, type GraphPane } from './panel.ts';
import { place } from './places.ts';
import { TetrisReviewAdapter } from './tetris-adapter.ts';

/** The review of Tetris and Versus. */
export class TetrisReviewScene extends CoachScreen {
  readonly firstFocus = 'tryAgain';
  readonly adapter: TetrisReviewAdapter;
  private graph!: GraphPane;
  private speak!: ReturnType<typeof drawOwl>;

  constructor(
    services: Services,
    private readonly route: Routes['Review'],
    private readonly copy: Copy<TetrisRecord>,
  ) {
    super(services);
    // Whoever won a round in a room, it is their own board that each comes to look at.
    const side = route.side ?? (copy.record.online === undefined ? undefined : 0);
    this.adapter = new TetrisReviewAdapter(this, copy, { ...route, side });
    if (route.moment !== undefined) this.adapter.review.goTo(route.moment);
  }

  override get place(): Partial<Routes['Review']> {
    const { following, at } = this.adapter.review;
    return following ? {} : { moment: at };
  }

  override get world(): World {
    return 'city';
  }

  override create(): void {
    super.create();
    this.analyse(true);
  }

  draw(layer: Layer): void {
    const { adapter, layout, strings } = this;
    const places = place(layout, 176);
    const [graph, words] = places.panes.rows(
      [layout.upright ? 62 : places.panes.height / 2, 'fill'],
      layout.compact ? 6 : 10,
    );
    const [main, ...others] = this.coachButtons;
    const save = { id: 'save', label: strings.history.save, confirm: () => saveAsFile(this, this.copy.key) };
    const back = { id: 'back', label: strings.common.back, confirm: () => this.back() };
    const label = practice[this.services.settings.current.language].openInFree;
    const free = { id: 'free', label, confirm: () => this.visit(toFree([adapter.position], this.here)) };
    const rest = [...others, free, ...(adapter.extra ? [adapter.extra] : []), save, back];
    adapter.draw(layer, places.board);
    this.graph = drawGraph(layer, graph, this);
    this.speak = drawOwl(layer, words);
    if (this.isAtBoard) drawButtons(layer, places, adapter.buttons(), [undefined, ...rest]);
    else drawButtons(layer, places, this.stepButtons, [main, ...rest]);
    this.showAnalysis();
    this.showMoment();
  }

  override update(now: number): void {
    super.update(now);
    this.adapter.update();
  }

  override hints(): Hint[] {
    return this.isAtBoard ? this.adapter.hints() : super.hints();
  }

  override press(press: Press): boolean {
    return this.isAtBoard ? this.adapter.press(press) : super.press(press);
  }

  back(): void {
    if (this.mode.name === 'looking') this.visit(this.route.back ?? ['Games', {}]);
    else this.endTrial();
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    return { ...state, game: game && { ...this.adapter.describe(), ...game } };
  }

  step(by: -1 | 1): boolean {
    return this.goTo(this.adapter.review.at + by);
  }

  stepToEnd(by: -1 | 1): boolean {
    return this.goTo(by < 0 ? 0 : this.adapter.review.last);
  }

  /** A second try has buttons of its own. */
  protected override enter(mode: Mode): void {
    const changesButtons = mode.name === 'trying' || this.mode.name === 'trying';
    super.enter(mode);
    if (changesButtons) this.redraw();
  }

  protected showAnalysis(): void {
    this.graph.showAnalysis();
  }

  protected showBoard(): void {
    this.adapter.show(this.mode);
    this.graph.showMoment();
  }

  protected showWords(): void {
    this.speak(this.headline, this.message);
  }

  private get isAtBoard(): boolean {
    return this.mode.name === 'trying' && this.adapter.isPlacing;
  }
}
