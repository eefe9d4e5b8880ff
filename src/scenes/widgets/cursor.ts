import { COLOURS } from '../../config/theme.ts';
import type { Direction } from '../../logic/settings/controls.ts';
import type { Box } from './layout.ts';
import type { Stage } from './stage.ts';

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

/** Light on dark, so that it shows on any board and to any eye. */
export function drawCursor(stage: Stage, cell: Box): void {
  stage.panel(cell, { stroke: COLOURS.background, strokeWidth: 6, radius: 8 });
  stage.panel(cell.inset(1), { stroke: COLOURS.focus, strokeWidth: 3.5, radius: 7 });
}

/** A ring with a dark edge, which shows where its hue does not. */
export function drawRing(stage: Stage, cell: Box, colour: string): void {
  const strokeWidth = Math.max(3, cell.width / 12);
  const radius = cell.width / 2;
  stage.panel(cell, { stroke: COLOURS.background, strokeWidth: strokeWidth + 3, radius });
  stage.panel(cell.inset(1.5), { stroke: colour, strokeWidth, radius });
}
