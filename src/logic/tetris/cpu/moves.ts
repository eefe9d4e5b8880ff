import type { Action } from '../actions.ts';
import { type Board, WIDTH } from '../board.ts';
import { dropped } from '../landing.ts';
import type { Piece } from '../piece.ts';
import { rotate } from '../rotation.ts';

/** A way to bring a piece to rest. */
export interface Route {
  /** Up to the hard drop. The CPU's soft drop is instant, so `down` goes all the way. */
  readonly presses: readonly Action[];
  readonly end: Piece;
}

/** More than a person would spend on a piece, and less than the lock delay allows. */
const MOST_PRESSES = 12;
const PRESSES = ['clockwise', 'anticlockwise', 'left', 'right', 'down'] as const;

/**
 * The shortest route to every place that a piece can reach, tucks and spins included.
 * `fallen(n)` is how many rows gravity will have taken by the time of press number n.
 */
export function routes(board: Board, start: Piece, fallen: (press: number) => number): Route[] {
  const found = new Map<string, Route>();
  const seen = new Set<number>();
  let frontier: { piece: Piece; presses: Action[] }[] = [{ piece: start, presses: [] }];
  for (let count = 0; count <= MOST_PRESSES; count++) {
    const fall = fallen(count) - (count > 0 ? fallen(count - 1) : 0);
    frontier = frontier.flatMap(({ piece: before, presses }) => {
      const end = dropped(board, before);
      const piece = before.moved(0, -Math.min(fall, before.y - end.y));
      const state = (piece.y * 16 + piece.x) * 4 + piece.rotation;
      if (seen.has(state)) return [];
      seen.add(state);
      if (!found.has(footprint(end))) found.set(footprint(end), { presses, end });
      if (piece.kind === 'W' && piece.y === end.y) return [];
      return PRESSES.flatMap((press) => {
        const next = press === 'down' ? end : afterPress(board, piece, press);
        return next ? [{ piece: next, presses: [...presses, press] }] : [];
      });
    });
  }
  return [...found.values()];
}

function afterPress(board: Board, piece: Piece, press: Action): Piece | null {
  if (press === 'clockwise' || press === 'anticlockwise')
    return rotate(board, piece, press === 'clockwise' ? 1 : -1)?.piece ?? null;
  const moved = piece.moved(press === 'left' ? -1 : 1, 0);
  return board.fits(moved) ? moved : null;
}

/** Equal for two pieces that would lock alike, however they are turned. */
export function footprint(piece: Piece): string {
  return piece.cells
    .map(([x, y], cell) => `${y * WIDTH + x}${piece.itemAt(cell) ?? ''}`)
    .sort()
    .join();
}

/** A piece in every turn and column that differs, each on the floor. */
export function stances(piece: Piece): Piece[] {
  const turned = (piece.kind === 'W' ? [0] : [0, 1, 2, 3]).map((quarters) => piece.turned(quarters));
  const all = turned.flatMap((each) => {
    const columns = each.cells.map(([x]) => x);
    const [left, right] = [Math.min(...columns), Math.max(...columns)];
    return Array.from({ length: WIDTH - (right - left) }, (_, x) => each.moved(x - left, -each.bottom));
  });
  return [...new Map(all.map((each) => [footprint(each), each])).values()];
}

/** Where a stance comes to rest when it is dropped from above. */
export function onTop(stance: Piece, heights: readonly number[]): Piece {
  return stance.moved(0, Math.max(...stance.cells.map(([x, y]) => (heights[x] as number) - y)));
}
