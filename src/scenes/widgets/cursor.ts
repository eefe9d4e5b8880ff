import type { Direction } from '../../logic/settings/controls.ts';

const STEPS: Record<Direction, readonly [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, 1],
  down: [0, -1],
};

/** A place on a square board, with y counting up. It is the screen's, and no part of the game. */
export class Cursor {
  constructor(
    private readonly size: number,
    public x: number,
    public y: number,
  ) {}

  /** Says whether it moved. On a board that is turned round, the directions are too. */
  steer(direction: Direction, flipped = false): boolean {
    const [right, up] = STEPS[direction];
    return this.moveTo(this.x + (flipped ? -right : right), this.y + (flipped ? -up : up));
  }

  /** Stops at the edges. Says whether it moved. */
  moveTo(x: number, y: number): boolean {
    const before = [this.x, this.y].join();
    const within = (value: number): number => Math.max(0, Math.min(this.size - 1, value));
    [this.x, this.y] = [within(x), within(y)];
    return [this.x, this.y].join() !== before;
  }
}
