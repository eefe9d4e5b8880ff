import { PANELS } from '../../assets/panels.ts';
import { COLOURS, type World } from '../../config/theme.ts';
import type { Music } from '../../platform/audio.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Label } from '../widgets/label.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Needs } from '../widgets/layout.ts';
import { onAnyUse } from '../widgets/pointer.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Exhibit } from './exhibit.ts';
import { highScores, logo } from './signs.ts';

/** In order. A game's code loads only when its turn comes. */
const EXHIBITS = Object.entries<(screen: Screen, lap: number) => Exhibit | Promise<Exhibit>>({
  logo,
  scores: highScores,
  tetris: async (screen, lap) => (await import('./blocks.ts')).tetris(screen, lap),
  versus: async (screen) => (await import('./blocks.ts')).versus(screen),
  omok: async (screen) => (await import('./boards.ts')).omok(screen),
  chess: async (screen) => (await import('./boards.ts')).chess(screen),
});

const AFTERMATH_MS = 2500;
const BLINK = { periodMs: 1200, litMs: 850, dimmed: 0.5 };
/** After a stall, or a hidden tab, a game goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** The attract mode: one exhibit after another, each in a scene of its own, until anyone touches anything. */
export class DemoScene extends Screen {
  override readonly endsOnAnyUse = true;
  protected override readonly needs: Needs = { footer: { wide: 76, upright: 76, low: 52 } };
  private readonly turn: number;
  private name = 'logo';
  private exhibit = logo(this);
  private call?: Label;
  private lastFrame = performance.now();
  private endsAt = Infinity;
  private isTurning = false;

  constructor(services: Services, { turn = 0 }: Routes['Demo']) {
    super(services);
    this.turn = turn;
  }

  override get idle(): boolean {
    return this.input.enabled;
  }

  override get world(): World {
    return this.exhibit.world;
  }

  /** The same for every exhibit, so that a screen reader says it only once. */
  get spoken(): string {
    return this.strings.menu.demo;
  }

  protected override get music(): Music {
    return { tune: 'menu' };
  }

  /** Nobody asked for it, so where a game's code cannot be had the logo stands in, and nothing is said. */
  override async prepare(): Promise<void> {
    const [name, make] = EXHIBITS[this.turn % EXHIBITS.length] ?? ['logo', logo];
    const exhibit = await Promise.resolve(make(this, Math.floor(this.turn / EXHIBITS.length))).catch(() => null);
    if (exhibit) [this.name, this.exhibit] = [name, exhibit];
  }

  override create(): void {
    super.create();
    this.lastFrame = performance.now();
    this.endsAt = this.lastFrame + 1000 * this.exhibit.seconds;
    this.own(onAnyUse(this, () => this.leave()));
  }

  /** The footer's room is used above the exhibit. */
  draw(layer: Layer): void {
    const { content, footer, low } = this.layout;
    const { caption } = this.exhibit;
    const banner = footer
      .moved(0, -content.height - footer.height)
      .inset(0, low ? 3 : 4)
      .centre(low ? 640 : 400);
    const inside = banner.inset(12, 3);
    const [call, words] = low ? inside.columns(['fill', caption ? 300 : 0]) : inside.rows(['fill', caption ? 22 : 0]);
    layer.root.setY(this.layout.pixels(footer.height));
    this.exhibit.draw(layer);
    layer.focus.controls = [];
    layer.panel(banner, PANELS.plain);
    this.call = layer.text(this.strings.menu.pressStart, call, {
      font: 'title',
      size: 31,
      colour: COLOURS.cream,
      glow: COLOURS.neon,
    });
    layer.text(caption ?? '', words, { font: 'system', size: 17 });
  }

  hints(): Hint[] {
    return [{ actions: ['confirm'], label: this.strings.menu.demo }];
  }

  override update(now: number): void {
    const { exhibit } = this;
    exhibit.update?.(Math.max(0, Math.min(LONGEST_FRAME_MS, now - this.lastFrame)));
    this.lastFrame = now;
    const isLit = this.services.settings.current.reducedMotion || now % BLINK.periodMs < BLINK.litMs;
    this.call?.setAlpha(isLit ? 1 : BLINK.dimmed);
    if (exhibit.isOver?.()) this.endsAt = Math.min(this.endsAt, now + AFTERMATH_MS);
    if (now >= this.endsAt) this.next();
    super.update(now);
  }

  /** The press that ends it does nothing else. */
  override receive(): void {}

  override describe(): PageState {
    const state = super.describe();
    return {
      ...state,
      listening: state.listening && !this.isTurning,
      exhibit: this.name,
      game: this.exhibit.describe?.(),
    };
  }

  protected override drawBackdrop(stage: Stage): void {
    if (this.exhibit.drawBackdrop) this.exhibit.drawBackdrop(stage);
    else super.drawBackdrop(stage);
  }

  /** A CPU that fails only ends its exhibit. */
  protected override offerRetry(): void {
    this.next();
  }

  private next(): void {
    if (!this.input.enabled || this.isTurning) return;
    this.go('Demo', { turn: this.turn + 1 });
    // A press while the next one loads must still end it.
    this.input.enabled = true;
    this.isTurning = true;
  }

  private leave(): void {
    if (this.input.enabled) this.go('Menu', {});
  }
}
