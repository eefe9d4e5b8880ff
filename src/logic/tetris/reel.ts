import { type Entry, parseLog } from './log.ts';
import type { Recorder } from './recorder.ts';
import type { Contest } from './session.ts';

/** Plays a contest from its start by each player's log. It only goes forward. */
export class Reel<Game extends Contest = Contest> {
  /** This many steps have been taken, and everything that was pressed before the next. */
  step = 0;
  private readonly playbacks: readonly Playback[];

  constructor(
    readonly contest: Game,
    logs: readonly string[],
  ) {
    this.playbacks = contest.players.map((player, index) => new Playback(player, logs[index] ?? ''));
  }

  playTo(step: number): void {
    while (!this.contest.over) {
      for (const playback of this.playbacks) playback.act();
      if (this.step >= step || this.contest.over) return;
      this.step += 1;
      this.contest.step();
    }
  }
}

/** A player whose actions come from a log. */
class Playback {
  private readonly entries: readonly Entry[];
  private index = 0;
  private lastEntry = 0;

  constructor(
    private readonly player: Recorder,
    log: string,
  ) {
    this.entries = parseLog(log) ?? [];
  }

  /** Does everything that was done before the coming step. */
  act(): void {
    const { steps } = this.player.simulation;
    for (
      let entry = this.entries[this.index];
      entry?.wait === steps - this.lastEntry;
      entry = this.entries[this.index]
    ) {
      this.player.apply(entry.command);
      this.lastEntry = steps;
      this.index += 1;
    }
  }
}
