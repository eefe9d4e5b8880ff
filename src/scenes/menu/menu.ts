import door from 'emoji:door';
import film from 'emoji:film-frames';
import fire from 'emoji:fire';
import gear from 'emoji:gear';
import globe from 'emoji:globe-with-meridians';
import trophy from 'emoji:trophy';
import { PANELS } from '../../assets/panels.ts';
import { GAMES } from '../../config/games.ts';
import { day } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { DAILY_GAMES, Tries } from '../../logic/daily/tries.ts';
import { Progress } from '../../logic/learn/progress.ts';
import { isReminderDue, LAST_TIME } from '../../logic/storage/reminder.ts';
import { drawMarks } from '../daily/marks.ts';
import { playerPortrait } from '../players/portrait.ts';
import { Screen } from '../screen.ts';
import { type Button, button } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import { onAnyUse } from '../widgets/pointer.ts';
import { drawBadge } from './badge.ts';
import { type CabinetSpec, drawCabinet } from './cabinet.ts';
import { drawLogo } from './logo.ts';
import { place } from './places.ts';
import { statusOf } from './status.ts';

const DEMO_AFTER_MS = 60_000;
const REST_AFTER_MS = 3000;

export class MenuScene extends Screen {
  private lastUsed = performance.now();
  private firstFrame?: number;
  private isReminding = false;
  private previews: ((now: number) => void)[] = [];

  get spoken(): string {
    return this.strings.menu.name;
  }

  override get idle(): boolean {
    return this.input.enabled && performance.now() - this.lastUsed >= REST_AFTER_MS;
  }

  override create(): void {
    super.create();
    const { careers, scoreboard, persistence } = this.services;
    this.redrawOn(careers.changes, scoreboard.changes, persistence.changes);
    this.services.online.room?.connection.leave();
    this.own(onAnyUse(this, () => this.interrupt()));
  }

  override update(now: number): void {
    super.update(now);
    this.firstFrame ??= now;
    if (!this.services.settings.current.reducedMotion) for (const play of this.previews) play(now - this.firstFrame);
    if (this.dialogOpen) this.interrupt();
    else if (now - this.lastUsed >= DEMO_AFTER_MS && this.input.enabled) this.go('Demo', {});
  }

  override interrupt(): void {
    this.lastUsed = performance.now();
  }

  draw(layer: Layer): void {
    const { services, strings } = this;
    const { common, data, history, menu, players, scores, settings } = strings;
    const entries: Button[] = [
      { id: 'online', label: menu.online, emoji: globe, confirm: () => this.go('Online', {}) },
      { id: 'scoreboard', label: scores.title, emoji: trophy, confirm: () => this.go('Scoreboard', {}) },
      { id: 'recent', label: history.title, emoji: film, confirm: () => this.go('Games', {}) },
      { id: 'settings', label: settings.title, emoji: gear, confirm: () => this.go('Settings', {}) },
      { id: 'exit', label: menu.exit, emoji: door, confirm: () => this.go('Goodbye', {}) },
    ];
    const { failing } = services.records;
    const places = place(this.layout, this.cabinets, entries, Boolean(failing) || this.reminds());
    drawLogo(layer, places.logo, menu);
    this.previews = places.cabinets.map(([cabinet, box]) =>
      drawCabinet(layer, box, { ...cabinet, settings: services.settings.current }),
    );
    for (const [entry, box] of places.buttons) button(layer, box, { ...entry, area: 'buttons' });

    const { totalStars, medals } = services.careers.current;
    drawBadge(layer, places.player, {
      id: 'player',
      ...playerPortrait(services.profiles.current, strings),
      detail: `${players.stars(totalStars)} · ${players.medals(medals.size)}`,
      confirm: () => this.go('Player', {}),
    });
    const [tries, today] = [new Tries(services.records, services.profiles.current.id), day(Date.now())];
    const streak = tries.streak(today);
    const marks = drawBadge(layer, places.daily, {
      id: 'daily',
      name: menu.daily(DAILY_GAMES.length),
      face: fire,
      detail: streak > 0 ? menu.streak(streak) : menu.newEachDay,
      spare: 21 * DAILY_GAMES.length,
      confirm: () => this.go('Daily', {}),
    });
    drawMarks(layer, marks, tries, today, 14);

    if (failing) layer.text(common.storage[failing], places.warning, { size: 15, colour: COLOURS.wrong, wrap: true });
    else if (this.isReminding) {
      const reminder = { id: 'reminder', label: data.reminder, size: 15, panel: PANELS.row, area: 'reminder' };
      button(layer, places.warning.centre(440), { ...reminder, confirm: () => this.offerSafety() });
    }
  }

  /** There is nothing before the menu but the way out. */
  back(): void {
    this.top.focus.set('exit');
  }

  private get cabinets(): Omit<CabinetSpec, 'settings'>[] {
    const { services, strings } = this;
    const { learn, learnTagline, toReview } = strings.menu;
    const due = new Progress(services.records, services.profiles.current.id).due(Date.now()).length;
    const games = GAMES.map((game) => ({
      ...{ id: game.id, look: game.id, title: game.text(strings).title, status: statusOf(game, services, strings) },
      confirm: () => this.go('Options', { game: game.id }),
    }));
    const status = { headline: learnTagline, detail: toReview(due) };
    return [...games, { id: 'learn', look: 'trainer', title: learn, status, confirm: () => this.go('Learn', {}) }];
  }

  /** Once it is due, the reminder stays until the menu is left. */
  private reminds(): boolean {
    const { records, history, persistence } = this.services;
    const now = Math.max(0, Date.now());
    if (!this.isReminding && persistence.granted === false && isReminderDue(records, history.summaries.length, now))
      this.isReminding = records.tryPut(LAST_TIME, 'reminder', now);
    return this.isReminding;
  }

  private async offerSafety(): Promise<void> {
    (await this.loadCode(() => import('./reminder.ts')))?.offerSafety(this);
  }
}
