import type { Reel } from '../reel.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { type Played, reelOf } from './play.ts';
import type { Replay } from './record.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;
export type Speed = (typeof SPEEDS)[number];

/** After a stall, or a hidden tab, it goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Runs a replay for a viewer: pause, speed, seeking and stepping by piece. */
export class Projector {
  playing = true;
  speed: Speed = 1;
  /** In steps. */
  readonly length: number;
  /** The steps at which the first player got a new piece. */
  private readonly pieces: number[] = [0];
  private reel: Reel<Played>;
  private owed = 0;

  constructor(readonly replay: Replay) {
    const whole = reelOf(replay);
    whole.contest.players[0].simulation.events.on(({ type }) => type === 'appear' && this.pieces.push(whole.step));
    whole.playTo(replay.saved.steps);
    this.length = whole.step;
    this.reel = this.reelAt(0);
  }

  /** After a seek this is another object, so that whoever watched the old one sees nothing of the leap. */
  get contest(): Played {
    return this.reel.contest;
  }

  get step(): number {
    return this.reel.step;
  }

  get ended(): boolean {
    return this.step >= this.length;
  }

  advance(milliseconds: number): void {
    if (!this.playing) return;
    this.owed += (Math.min(milliseconds, LONGEST_FRAME_MS) * this.speed * STEPS_PER_SECOND) / 1000;
    const steps = Math.round(this.owed);
    this.owed -= steps;
    this.reel.playTo(Math.min(this.length, this.step + steps));
    this.playing = !this.ended;
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    if (this.ended) this.seek(0);
    this.playing = !this.playing;
  }

  seek(step: number): void {
    const wanted = Math.max(0, Math.min(this.length, Math.round(step)));
    if (wanted !== this.step) this.reel = this.reelAt(wanted);
  }

  /** Pauses where the next piece appears, or the one before. */
  stepPiece(direction: 1 | -1): void {
    this.playing = false;
    if (direction === 1) this.reel.playTo(this.pieces.find((step) => step > this.step) ?? this.length);
    else this.seek(this.pieces.findLast((step) => step < this.step) ?? 0);
  }

  private reelAt(step: number): Reel<Played> {
    const reel = reelOf(this.replay);
    reel.playTo(step);
    return reel;
  }
}
