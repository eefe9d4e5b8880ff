import { SPRINT_LINES } from '../modern.ts';
import type { Simulation } from '../simulation.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { reelOf } from './play.ts';
import type { Replay } from './record.ts';

const MOST_AT_ONCE = 4;

interface Split {
  readonly lines: number;
  readonly seconds: number;
}

/** Each clear of a sprint, from its start. */
function watchSplits(simulation: Simulation): Split[] {
  const now = (): Split => ({
    lines: Math.min(SPRINT_LINES, simulation.tally.lines),
    seconds: simulation.steps / STEPS_PER_SECOND,
  });
  const splits = [now()];
  simulation.events.on((event) => event.type === 'lock' && event.landing.lines > 0 && splits.push(now()));
  return splits;
}

/** A sprint in play against the player's best. */
export class Pace {
  private readonly own: readonly Split[];
  private readonly best: readonly Split[];

  /** A best that has no replay is taken to have been run evenly. */
  constructor(
    private readonly simulation: Simulation,
    seconds: number,
    replay?: Replay,
  ) {
    const reel = replay && reelOf(replay);
    this.own = watchSplits(simulation);
    this.best = reel
      ? watchSplits(reel.contest.players[0].simulation)
      : [
          { lines: 0, seconds: 0 },
          { lines: SPRINT_LINES, seconds },
        ];
    reel?.playTo(replay?.saved.steps ?? 0);
  }

  /** Seconds behind at the last clear; ahead if negative. It grows once even four rows at once would leave more. */
  get lag(): number {
    const { lines, seconds } = this.own.at(-1) as Split;
    const now = this.simulation.steps / STEPS_PER_SECOND;
    return Math.max(seconds - this.bestAt(lines), now - this.bestAt(Math.min(SPRINT_LINES, lines + MOST_AT_ONCE)));
  }

  /** Between two of its clears, the best is taken to have gained its lines evenly. */
  private bestAt(lines: number): number {
    const from = this.best.findLast((split) => split.lines <= lines) as Split;
    const to = this.best.find((split) => split.lines > lines);
    return from.seconds + (to ? ((to.seconds - from.seconds) * (lines - from.lines)) / (to.lines - from.lines) : 0);
  }
}
