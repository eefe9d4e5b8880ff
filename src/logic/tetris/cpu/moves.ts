import { type Action, TURNS } from '../actions.ts';
import { type Board, WIDTH } from '../board.ts';
import { type Spin, spinOf } from '../feat.ts';
import { dropped } from '../landing.ts';
import type { Piece } from '../piece.ts';
import { rotate } from '../rotation.ts';

/** A piece at rest, and the spin that brought it there. */
export interface Move {
  readonly end: Piece;
  readonly spin: Spin | null;
}

/** A way to bring a piece to rest. */
export interface Route extends Move {
  /** Up to the hard drop. The CPU's soft drop is instant, so `down` goes all the way. */
  readonly presses: readonly Action[];
}

/** How many rows gravity will have taken by the time of a press. Its count starts again at a press made from rest. */
export type Fallen = (press: number, lastRest: number | null) => number;

type Press = Exclude<Action, 'hardDrop' | 'hold'>;

/** A piece on its way, just after a press. */
interface Waypoint {
  readonly piece: Piece;
  readonly spin: Spin | null;
  readonly presses: readonly Action[];
  readonly lastRest: number | null;
}

/** More than a person would spend on a piece, and less than the lock delay allows. */
const MOST_PRESSES = 12;
const PRESSES: readonly Press[] = ['clockwise', 'anticlockwise', 'left', 'right', 'down'];

/**
 * The shortest route to every place that a piece can reach, tucks and spins included.
 * Under Modern there is also the half turn, and a T-spin is a different route from any other to the same place.
 */
export function routes(board: Board, start: Piece, fallen: Fallen, modern = false): Route[] {
  const allowed: readonly Press[] = modern ? [...PRESSES, 'halfTurn'] : PRESSES;
  const found = new Map<string, Route>();
  const seen = new Set<number>();
  let frontier: Waypoint[] = [{ piece: start, spin: null, presses: [], lastRest: null }];
  for (let count = 0; count <= MOST_PRESSES; count++) {
    frontier = frontier.flatMap(({ piece: before, spin: turnedIn, presses, lastRest }) => {
      const piece = lowered(board, before, fallen(count, lastRest) - (count > 0 ? fallen(count - 1, lastRest) : 0));
      const spin = modern && turnedIn && !board.fits(before, 1) ? turnedIn : null;
      const state = ((piece.y * 16 + piece.x) * 4 + piece.rotation) * 3 + [null, 'mini', 'full'].indexOf(spin);
      if (seen.has(state)) return [];
      seen.add(state);
      const end = dropped(board, piece);
      const [place, resting] = [footprint(end) + spin, piece.y === end.y];
      if (!found.has(place)) found.set(place, { presses, end, spin });
      if (piece.kind === 'W' && resting) return [];
      const further: Waypoint[] = [];
      for (const press of allowed) {
        const next = press === 'down' ? !resting && { piece: end, spin: null } : afterPress(board, piece, press);
        if (!next) continue;
        const rest = resting || press === 'down' ? count : lastRest;
        further.push({ piece: next.piece, spin: next.spin, presses: [...presses, press], lastRest: rest });
      }
      return further;
    });
  }
  return [...found.values()];
}

function lowered(board: Board, piece: Piece, most: number): Piece {
  let rows = 0;
  while (rows < most && board.fits(piece, rows + 1)) rows += 1;
  return rows > 0 ? piece.moved(0, -rows) : piece;
}

function afterPress(
  board: Board,
  piece: Piece,
  press: Exclude<Press, 'down'>,
): Pick<Waypoint, 'piece' | 'spin'> | null {
  if (press === 'left' || press === 'right') {
    const moved = piece.moved(press === 'left' ? -1 : 1, 0);
    return board.fits(moved) ? { piece: moved, spin: null } : null;
  }
  const turned = rotate(board, piece, TURNS[press]);
  return turned && { piece: turned.piece, spin: spinOf(board, turned) };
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
