import { WIDTH } from '../board.ts';
import { spinOf } from '../feat.ts';
import { type Cell, type Kind, Piece, TETROMINOES } from '../piece.ts';
import { type Move, stances } from './moves.ts';
import { pieceIn, slotOf } from './slot.ts';
import { boardOf, heightsOf, type Stack } from './stack.ts';

/** A piece in one turn and column. */
interface Chute {
  readonly stance: Piece;
  /** The lowest cell of each of its columns, from the left. */
  readonly underside: readonly Cell[];
  /** Its move to each height, made when first needed. A search tries thousands, and most of them again and again. */
  readonly moves: Move[];
}

/** The most empty cells that a drop may leave under it and still be worth judging. */
const MOST_GAPS = 2;

const CHUTES = new Map<Kind, Chute[]>(TETROMINOES.map((kind) => [kind, stances(Piece.of(kind)).map(chuteOf)]));

function chuteOf(stance: Piece): Chute {
  const underside = stance.cells.filter(([x, y]) => !stance.cells.some((other) => other[0] === x && other[1] < y));
  return { stance, underside: underside.sort(([a], [b]) => a - b), moves: [] };
}

/**
 * The moves that the search expects of a preview, without finding its routes: drops, and a T's spin into a slot.
 * A piece that is `rolling` lands before it can be moved, so it reaches only the columns that it need not climb to.
 */
export function drops(stack: Stack, kind: Kind, rolling: boolean): Move[] {
  const heights = heightsOf(stack);
  const [first, last] = rolling ? [reach(heights, 4, -1), reach(heights, 5, 1)] : [0, WIDTH - 1];
  const found: Move[] = [];
  for (const { stance, underside, moves } of CHUTES.get(kind) ?? []) {
    if ((underside[0] as Cell)[0] < first || (underside[underside.length - 1] as Cell)[0] > last) continue;
    let lift = 0;
    let support = 0;
    for (const cell of underside) {
      const needed = (heights[cell[0]] as number) - cell[1];
      lift = Math.max(lift, needed);
      support += needed;
    }
    if (lift * underside.length - support > MOST_GAPS) continue;
    moves[lift] ??= { end: stance.moved(0, lift), spin: null };
    found.push(moves[lift] as Move);
  }
  const slot = kind === 'T' && slotOf(stack, heights);
  if (slot && slot.lines > 0) {
    const end = pieceIn(slot);
    found.push({ end, spin: spinOf(boardOf(stack), { piece: end, offset: 0 }) });
  }
  return found;
}

/** The last column on one side that a piece can roll to. It bridges a gap of one, and a turn lifts it by one row. */
function reach(heights: readonly number[], from: number, side: number): number {
  let x = from;
  while ((heights[x + side] ?? Infinity) <= Math.max(heights[x] as number, heights[x - side] as number) + 1) x += side;
  return x;
}
