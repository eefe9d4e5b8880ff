import { WIDTH } from '../board.ts';
import { Piece } from '../piece.ts';
import { FULL_ROW, type Stack } from './stack.ts';

/** The place for a T-spin double: a notch with a roof on one side, which a T enters upright and then turns in. */
export interface Slot {
  /** The notch, where the T's point goes. */
  readonly x: number;
  readonly y: number;
  /** How many of its two rows the T would fill now. */
  readonly lines: number;
}

const POINTING_DOWN = Piece.of('T').turned(2);

/** Of the slots that are open from above, the one that is nearest to being ready. */
export function slotOf(stack: Stack, heights: readonly number[]): Slot | null {
  let best: Slot | null = null;
  for (let x = 1; x < WIDTH - 1; x++) {
    const left = heights[x - 1] as number;
    const right = heights[x + 1] as number;
    const y = Math.min(left, right) - 1;
    if ((heights[x] as number) > y || Math.abs(left - right) < 2) continue;
    const three = 0b111 << (x - 1);
    const point = 1 << x;
    const bottom = stack[y] as number;
    const middle = stack[y + 1] as number;
    if ((bottom & three) !== three - point || middle & three || !((stack[y + 2] as number) & three)) continue;
    const lines = Number((bottom | point) === FULL_ROW) + Number((middle | three) === FULL_ROW);
    if (!best || lines > best.lines) best = { x, y, lines };
  }
  return best;
}

/** The T that fills it. */
export function pieceIn({ x, y }: Slot): Piece {
  return POINTING_DOWN.moved(x - 1, y);
}
