import { Emitter } from '../shared/emitter.ts';
import { Random } from '../shared/random.ts';
import { WIDTH } from './board.ts';
import { type FinesseStep, laneOf, shortestWay, steers } from './finesse.ts';
import { emptyPosition, setUp } from './free/position.ts';
import type { Action, Handling } from './input.ts';
import type { Lock } from './lock.ts';
import { modern } from './modern.ts';
import { Piece, TETROMINOES } from './piece.ts';
import { Playground } from './playground.ts';

/** How far a drill has come. With the seed, the outlines that are done say which is next. */
export interface Tally {
  readonly seed: number;
  readonly done: number;
  readonly tries: number;
  readonly streak: number;
  readonly best: number;
}

export interface FinesseResult {
  readonly kind: 'right' | 'extra' | 'misplaced';
  readonly used: number;
  readonly way: readonly FinesseStep[];
}

export function newTally(seed: number): Tally {
  return { seed, done: 0, tries: 0, streak: 0, best: 0 };
}

/** Finesse: one outline at a time on an empty board. The piece comes back until it gets there with no press to spare. */
export class FinesseDrill extends Playground {
  readonly results = new Emitter<FinesseResult>();
  /** On the last piece. */
  result: FinesseResult | null = null;
  private used = 0;

  constructor(
    public tally: Tally,
    handling: Handling,
  ) {
    const rules = modern('finesse');
    super({ ...rules, actions: rules.actions.filter((action) => action !== 'hold') }, handling);
    this.deal();
  }

  get target(): Piece {
    const random = new Random(this.tally.seed, this.tally.done);
    const piece = Piece.of(random.pick(TETROMINOES)).turned(random.below(4));
    const columns = piece.cells.map(([x]) => x);
    const [left, right] = [Math.min(...columns), Math.max(...columns)];
    return piece.moved(random.below(WIDTH - right + left) - left, -piece.bottom);
  }

  override press(action: Action, phase = 0): void {
    this.used += Number(steers(action));
    super.press(action, phase);
  }

  protected settle(lock: Lock | null): void {
    const { target, tally, used } = this;
    const way = shortestWay(target);
    const kind = !lock || laneOf(lock.piece) !== laneOf(target) ? 'misplaced' : used > way.length ? 'extra' : 'right';
    const streak = kind === 'right' ? tally.streak + 1 : 0;
    const [done, tries] = [tally.done + Number(kind === 'right'), tally.tries + 1];
    this.tally = { ...tally, done, tries, streak, best: Math.max(tally.best, streak) };
    this.result = { kind, used, way };
    this.deal();
    this.results.emit(this.result);
  }

  private deal(): void {
    const position = emptyPosition(this.tally.seed);
    this.used = 0;
    setUp(this.simulation, {
      ...position,
      pieces: this.target.kind,
      totals: { ...position.totals, pieces: this.tally.done },
    });
  }
}
