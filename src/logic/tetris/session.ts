import { PlayClock, SLACK_MS, type Status } from '../shared/play-clock.ts';
import { type Action, repeats } from './actions.ts';
import type { Recorder } from './recorder.ts';
import { STEPS_PER_SECOND } from './time.ts';

const STEP_MS = 1000 / STEPS_PER_SECOND;

/** One or two simulations that step together. */
export interface Contest {
  readonly players: readonly Recorder[];
  readonly over: boolean;
  step(): void;
}

/** Runs a contest by the real clock, whatever the frame rate: the countdown, pausing and resuming. */
export class Session {
  private readonly clock: PlayClock;
  /** Time that has passed and has not yet become a step. */
  private owed = 0;
  /** Directions, and hold, that are kept down during the countdown. */
  private early: { player: number; action: Action }[] = [];

  constructor(
    private readonly contest: Contest,
    now: number,
  ) {
    this.clock = new PlayClock(now);
    this.releaseAll();
  }

  get status(): Status {
    return this.contest.over ? 'over' : this.clock.status;
  }

  get count(): number {
    return this.clock.count;
  }

  advance(now: number): void {
    this.owed += this.clock.advance(now);
    if (this.status !== 'playing') return;
    for (const { player, action } of this.early.splice(0)) this.press(player, action);
    for (; this.owed >= STEP_MS - SLACK_MS; this.owed -= STEP_MS) this.contest.step();
  }

  press(player: number, action: Action): void {
    if (this.status === 'playing') this.contest.players[player]?.press(action);
    else if (this.status === 'ready' && (repeats(action) || action === 'hold')) this.early.push({ player, action });
  }

  release(player: number, action: Action): void {
    this.early = this.early.filter((held) => held.player !== player || held.action !== action);
    this.contest.players[player]?.release(action);
  }

  pause(): void {
    this.clock.pause();
    this.releaseAll();
  }

  resume(): void {
    this.clock.resume();
  }

  private releaseAll(): void {
    this.early = [];
    for (const player of this.contest.players) player.releaseAll();
  }
}
