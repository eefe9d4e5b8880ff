import type { Action } from './actions.ts';
import type { Handling } from './handling.ts';
import { type Command, makeEntry } from './log.ts';
import type { Simulation } from './simulation.ts';

/** Drives a simulation and writes down what it did, so that the game can be saved and played again. */
export class Recorder {
  log = '';
  private lastEntry = 0;

  constructor(readonly simulation: Simulation) {}

  press(action: Action): void {
    if (this.simulation.rules.actions.includes(action)) this.apply({ type: 'press', action });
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
