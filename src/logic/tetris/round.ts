import { Emitter } from '../shared/emitter.ts';
import type { Attack } from './attack.ts';
import type { Ending } from './events.ts';
import { Recorder } from './recorder.ts';
import type { Contest } from './session.ts';
import type { Simulation } from './simulation.ts';

/** Left or right. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

export function opposite(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export interface Outcome {
  /** Null for a draw, or a round that was quit. */
  readonly winner: Side | null;
  readonly by: Exclude<Ending, 'goal'>;
}

/** A player that presses by itself before each step. */
export interface Pilot {
  act(): void;
}

/**
 * Two boards that attack each other. Attacks land, and the round is judged, only at the end of a step. So it does not
 * matter which of two players pressed first within one, and each player's own log is enough to replay it.
 */
export class Round implements Contest {
  readonly attacks = new Emitter<Attack & { readonly from: Side }>();
  readonly players: readonly [Recorder, Recorder];
  pilots: readonly Pilot[] = [];
  outcome: Outcome | null = null;
  steps = 0;
  private readonly sent: (Attack & { from: Side })[] = [];

  constructor(private readonly boards: readonly [Simulation, Simulation]) {
    this.players = [new Recorder(boards[0]), new Recorder(boards[1])];
    for (const from of SIDES) {
      boards[from].events.on((event) => {
        if (event.type === 'lock' && event.attack) this.sent.push({ ...event.attack, from });
      });
    }
  }

  get over(): boolean {
    return this.outcome !== null;
  }

  step(): void {
    if (this.over) return;
    for (const pilot of this.pilots) pilot.act();
    this.steps += 1;
    for (const board of this.boards) board.step();
    for (const attack of this.sent.splice(0)) {
      this.boards[opposite(attack.from)].waiting.add(attack.rows);
      this.attacks.emit(attack);
    }
    this.outcome = this.judge();
  }

  quit(): void {
    this.outcome ??= { winner: null, by: 'quit' };
  }

  private judge(): Outcome | null {
    const standing = SIDES.filter((side) => this.boards[side].ending !== 'topOut');
    if (standing.length < 2) return { winner: standing[0] ?? null, by: 'topOut' };
    if (this.boards[0].ending !== 'time') return null;
    const ahead = SIDES.find((side) => this.boards[side].tally.score > this.boards[opposite(side)].tally.score);
    return { winner: ahead ?? null, by: 'time' };
  }
}
