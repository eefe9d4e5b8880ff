import type { Choices } from '../../config/games.ts';
import type { PlayAction } from '../../logic/settings/controls.ts';
import { SaveSlot } from '../../logic/shared/save-slot.ts';
import type { SavedGame, SavedGames } from '../../logic/shared/saved-games.ts';
import { type Played, replayOf } from '../../logic/tetris/replay/play.ts';
import type { Rules } from '../../logic/tetris/rules.ts';
import { Session } from '../../logic/tetris/session.ts';
import { describePlayer } from '../../logic/tetris/state.ts';
import { newId } from '../../platform/entropy.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Launch } from '../index.ts';
import type { PageState } from '../page-state.ts';
import { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import type { Layer, Page } from '../widgets/layer.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Arena } from './arena.ts';
import { rumbleOf, soundsOf } from './feedback.ts';
import { holdMeter } from './hold-meter.ts';
import { pauseDialog } from './pause.ts';
import { type Look, lookOf } from './playfield.ts';
import { drawTouchButtons, type TouchButton, touchButtonsFor } from './touch-buttons.ts';

type Savable<Saved> = { save(now: number): Saved } & Played;

/** What every screen of falling blocks does: run the clock, pass on the presses, pause, save, and end. */
export abstract class PlayScreen<Saved extends SavedGame, Game extends Savable<Saved>> extends Screen {
  protected readonly session: Session;
  protected readonly slot: SaveSlot<Saved>;
  private view!: Arena & {
    readonly touch: Stage;
    readonly touchButtons: readonly TouchButton[];
    moveMeter(now: number): void;
  };
  /** A game that has not changed is not saved again, since another tab may have played on from it. */
  private lastSaved: string;
  private locked = false;
  private finished = false;
  private count = 0;
  private secondsLeft: number | null = null;

  constructor(
    cabinet: Cabinet,
    protected readonly launch: Launch,
    protected readonly contest: Game,
    saves: SavedGames<Saved>,
  ) {
    super(cabinet);
    this.session = new Session(contest, performance.now());
    this.lastSaved = JSON.stringify(contest.save(0));
    this.slot = new SaveSlot(saves, launch.saved?.id ?? newId());
  }

  protected abstract drawArena(layer: Layer): Arena;
  /** Sounds the end, and stores what it leaves. Gives its row on the scoreboard. */
  protected abstract conclude(now: number): string | null;
  protected abstract resultDialog(row: string | null, lookingBack: readonly Button[]): Page;
  protected abstract relaunch(launch: Launch): void;

  protected get look(): Look {
    return lookOf(this);
  }

  protected get rules(): Rules {
    return this.contest.players[0].simulation.rules;
  }

  override create(): void {
    super.create();
    const { audio, input } = this.cabinet;
    for (const [player, { simulation }] of this.contest.players.entries()) {
      const unsubscribe = simulation.events.on((event) => {
        const seat = this.seats[player];
        for (const effect of soundsOf(event, seat !== undefined)) audio.play(effect);
        if (seat && rumbleOf(event) > 0) input.rumble(rumbleOf(event), seat.device);
        this.locked ||= event.type === 'lock';
      });
      this.own(unsubscribe);
    }
    this.own(() => this.save());
    if (this.launch.ended) this.quit();
    else if (this.launch.paused || document.hidden) this.pause();
  }

  draw(layer: Layer): void {
    const arena = this.drawArena(layer);
    const touch = layer.group();
    const touchButtons = touchButtonsFor(this.rules, arena.thumbs);
    drawTouchButtons(touch, touchButtons, this.cabinet.input);
    this.view = { ...arena, touch, touchButtons, moveMeter: holdMeter(this, layer) };
    this.sync();
  }

  override update(now: number): void {
    this.advance(now);
    this.sync();
    this.keepTime();
    this.view.moveMeter(now);
    if (this.locked) this.save();
    super.update(now);
  }

  override receive(press: Press): void {
    // The press belongs to the moment when it was made, which may be some steps after the last frame.
    this.advance(press.time);
    const inDialog = this.dialogOpen;
    for (const { player, action } of press.play) {
      if (action === 'restart' || action === 'quit' || !inDialog) this.act(player, action, press.down);
      if (action === 'restart' || action === 'quit') return;
    }
    if (inDialog) super.receive(press);
    this.advance(press.time);
  }

  override interrupt(): void {
    this.pause();
  }

  /** A file must not interrupt a game. */
  override async openFile(): Promise<void> {}

  override describe(): PageState {
    const state = super.describe();
    const buttons = this.view.touch.root.visible ? this.view.touchButtons : [];
    const controls = buttons.map(({ action, box }) =>
      this.describeControl({ id: action, label: this.strings.controls.actions[action], box }),
    );
    const game = {
      status: this.session.status,
      players: this.contest.players.map(({ simulation }) => describePlayer(simulation)),
      announced: this.view.fields.map(({ banner }) => banner.words),
    };
    return { ...state, controls: [...state.controls, ...controls], game };
  }

  protected restart(): void {
    this.finish();
    this.relaunch({ choices: this.choices });
  }

  protected pause(): void {
    if (this.session.status === 'paused' || this.session.status === 'over') return;
    this.session.pause();
    this.save();
    this.cabinet.audio.play('pause');
    const saved = { id: this.slot.id, data: this.contest.save(Date.now()) };
    const back = (): void => this.relaunch({ choices: this.choices, saved, paused: true });
    this.open(
      pauseDialog(this, {
        resume: () => this.resume(),
        restart: () => this.restart(),
        settings: () => this.go('Settings', { back }),
        menu: () => this.go('Menu', { focus: this.scene.key.toLowerCase() }),
        quit: () => this.quit(),
      }),
    );
  }

  protected advance(now: number): void {
    this.session.advance(now);
    if (this.contest.over) this.end();
  }

  protected get choices(): Choices {
    return { ...this.contest.choices, ...this.launch.choices };
  }

  private act(player: number, action: PlayAction, down: boolean): void {
    if (action === 'restart') this.restart();
    else if (action === 'quit') this.quit();
    else if (action !== 'pause') this.session[down ? 'press' : 'release'](player, action);
    else if (down) this.pause();
  }

  protected resume(): void {
    this.close();
    this.session.resume();
  }

  private quit(): void {
    this.contest.quit();
    this.end();
  }

  private end(): void {
    if (this.finished) return;
    const { ended } = this.launch;
    const replay = ended?.replay ?? replayOf(this.contest, Date.now());
    // The saved game goes first, which makes room for the score when storage is nearly full.
    if (!ended) this.finish();
    const row = ended ? ended.row : this.conclude(replay.saved.savedAt);
    if (!ended) this.cabinet.replays.keep(replay);
    const saved = { id: this.slot.id, data: replay.saved };
    const back = (): void => this.relaunch({ choices: this.choices, saved, ended: { replay, row } });
    const { coach, replays } = this.strings;
    const review = { id: 'review', label: coach.title, confirm: () => this.go('Review', { recorded: replay, back }) };
    const watch = { id: 'replay', label: replays.watch, confirm: () => this.go('Replay', { replay, back }) };
    this.finished = true;
    this.close();
    this.open(this.resultDialog(row, [review, watch]));
  }

  protected finish(): void {
    this.finished = true;
    this.slot.empty();
  }

  private save(): void {
    const current = JSON.stringify(this.contest.save(0));
    if (!this.finished && current !== this.lastSaved) this.slot.put(this.contest.save(Date.now()));
    [this.lastSaved, this.locked] = [current, false];
  }

  private sync(): void {
    const { sync, touch } = this.view;
    const { lastDevice } = this.cabinet.input;
    sync(this.session.status === 'paused');
    touch.root.setVisible(!this.dialogOpen && (lastDevice === 'touch' || lastDevice === 'mouse'));
  }

  /** The countdown, the warning in the last seconds, and the music's pace. */
  private keepTime(): void {
    const { audio, announcer } = this.cabinet;
    const { status } = this.session;
    const people = [...this.contest.players]
      .filter((_, player) => this.seats[player])
      .map(({ simulation }) => simulation);
    const count = status === 'ready' ? this.session.count : 0;
    if (count !== this.count && (status === 'ready' || status === 'playing')) {
      const text = count > 0 ? String(count) : this.strings.tetris.go;
      for (const { banner } of this.view.fields) banner.countDown(text);
      announcer.say(text);
      audio.play(count > 0 ? 'count' : 'go');
    }
    const secondsLeft = people[0]?.lastSeconds ?? null;
    if (secondsLeft && secondsLeft !== this.secondsLeft) {
      for (const { banner } of this.view.fields) banner.warn(String(secondsLeft));
      audio.play('warning');
    }
    [this.count, this.secondsLeft] = [count, secondsLeft];
    const hurried = secondsLeft !== null || people.some((simulation) => simulation.inDanger);
    audio.music(status === 'over' ? null : { tune: 'tetris', hurried, paused: status !== 'playing' });
  }
}
