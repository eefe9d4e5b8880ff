import { type Action, repeats } from './actions.ts';
import { Playback, type Recorder } from './recorder.ts';
import { STEPS_PER_SECOND } from './time.ts';

const BEAT_MS = 500;
export const COUNTDOWN_MS = 3 * BEAT_MS;
/** After a longer stall the game does not catch up, since the player saw none of it. */
const LONGEST_STALL_MS = 500;
const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Keeps rounding in the clock from putting off a step that is due. */
const SLACK_MS = 1e-6;

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** One or two simulations that step together. */
export interface Contest {
  readonly players: readonly Recorder[];
  readonly over: boolean;
  step(): void;
}

/** Plays a contest from its start up to a step, by each player's log. */
export function replay(contest: Contest, logs: readonly string[], steps: number): void {
  const playbacks = contest.players.map((player, index) => new Playback(player, logs[index] ?? ''));
  for (let step = 0; step <= steps && !contest.over; step++) {
    for (const playback of playbacks) playback.act();
    if (step < steps) contest.step();
  }
}

/** Runs a contest by the real clock, whatever the frame rate: the countdown, pausing and resuming. */
export class Session {
  private paused = false;
  private countdown = COUNTDOWN_MS;
  /** Time that has passed and has not yet become a step. */
  private owed = 0;
  /** Directions held during the countdown. */
  private early: { player: number; action: Action }[] = [];

  constructor(
    private readonly contest: Contest,
    private now: number,
  ) {
    this.releaseAll();
  }

  get status(): Status {
    if (this.contest.over) return 'over';
    if (this.paused) return 'paused';
    return this.countdown > 0 ? 'ready' : 'playing';
  }

  /** 3, 2 or 1 during the countdown, then 0. */
  get count(): number {
    return Math.ceil(this.countdown / BEAT_MS);
  }

  advance(now: number): void {
    const elapsed = Math.min(now - this.now, LONGEST_STALL_MS);
    if (elapsed <= 0) return;
    this.now = now;
    if (this.status === 'ready') this.countDown(elapsed);
    else if (this.status === 'playing') this.play(elapsed);
  }

  press(player: number, action: Action): void {
    if (this.status === 'playing') this.contest.players[player]?.press(action);
    else if (this.status === 'ready' && repeats(action)) this.early.push({ player, action });
  }

  release(player: number, action: Action): void {
    this.early = this.early.filter((held) => held.player !== player || held.action !== action);
    this.contest.players[player]?.release(action);
  }

  pause(): void {
    this.paused = true;
    this.releaseAll();
  }

  resume(): void {
    this.paused = false;
    this.countdown = COUNTDOWN_MS;
  }

  private countDown(elapsed: number): void {
    this.countdown -= elapsed;
    if (this.countdown > SLACK_MS) return;
    this.countdown = 0;
    for (const { player, action } of this.early.splice(0)) this.press(player, action);
  }

  private play(elapsed: number): void {
    for (this.owed += elapsed; this.owed >= STEP_MS - SLACK_MS; this.owed -= STEP_MS) this.contest.step();
  }

  private releaseAll(): void {
    this.early = [];
    for (const player of this.contest.players) player.releaseAll();
  }
}
