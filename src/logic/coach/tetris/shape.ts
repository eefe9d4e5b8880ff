import { WIDTH } from '../../tetris/board.ts';
import { bitCount, heightsOf, stackOf } from '../../tetris/cpu/stack.ts';

/** A gap of one column is a well from this depth, where only an I fills it. */
const WELL_DEPTH = 3;

/** What a person sees in a stack. */
export interface Shape {
  readonly height: number;
  /** Empty cells with a block somewhere above them. */
  readonly holes: number;
  /** The lowest column, if it is a well. */
  readonly well: number | null;
}

/** From rows of text, top first. */
export function shapeOf(rows: readonly string[]): Shape {
  const stack = stackOf(rows);
  const heights = heightsOf(stack);
  const blocks = stack.reduce((sum, row) => sum + bitCount(row), 0);
  const lowest = heights.indexOf(Math.min(...heights));
  const rim = Math.min(heights[lowest - 1] ?? Infinity, heights[lowest + 1] ?? Infinity);
  return {
    height: stack.length,
    holes: heights.reduce((sum, height) => sum + height, 0) - blocks,
    well: rim - (heights[lowest] as number) >= WELL_DEPTH ? lowest : null,
  };
}

export interface Pose {
  /** Null for a piece that is as wide as it is tall. */
  readonly stance: 'flat' | 'upright' | null;
  readonly where: 'left' | 'middle' | 'right';
}

export function poseOf(cells: readonly (readonly [number, number])[]): Pose {
  const [columns, rows] = [new Set(cells.map(([x]) => x)), new Set(cells.map(([, y]) => y))];
  const third = (3 * (Math.min(...columns) + Math.max(...columns) + 1)) / (2 * WIDTH);
  return {
    stance: columns.size === rows.size ? null : columns.size > rows.size ? 'flat' : 'upright',
    where: third < 1.1 ? 'left' : third > 1.9 ? 'right' : 'middle',
  };
}
