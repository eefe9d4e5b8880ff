import type { Action } from './actions.ts';
import type { Handling } from './handling.ts';
import { type Command, type Entry, makeEntry, parseLog } from './log.ts';
import type { Simulation } from './simulation.ts';

/** Drives a simulation and writes down what it did, so that the game can be saved and played again. */
export class Recorder {
  log = '';
  private lastEntry = 0;

  constructor(readonly simulation: Simulation) {}

  press(action: Action): void {
    this.apply({ type: 'press', action });
  }

  /** Releasing what does not repeat changes nothing, so it is not worth a place in the log. */
  release(action: Action): void {
    if (this.simulation.heldActions.includes(action)) this.apply({ type: 'release', action });
  }

  releaseAll(): void {
    for (const action of this.simulation.heldActions) this.release(action);
  }

  setHandling(handling: Handling): void {
    this.apply({ type: 'handling', handling });
  }

  step(): void {
    this.simulation.step();
  }

  apply(command: Command): void {
    const { simulation } = this;
    if (simulation.ending) return;
    this.log += makeEntry({ wait: simulation.steps - this.lastEntry, command });
    this.lastEntry = simulation.steps;
    if (command.type === 'handling') simulation.setHandling(command.handling);
    else simulation[command.type](command.action);
  }
}

/** A player whose actions come from a log. */
export class Playback {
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
