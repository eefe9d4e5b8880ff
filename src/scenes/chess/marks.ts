import { COLOURS } from '../../config/theme.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Squares } from './squares.ts';

const LEGAL = '#1f8f4a';
const LAST_MOVE = '#e8d040';
const CHECK = '#e01b3c';
const HINT = '#1f5fe0';

export interface Marked {
  readonly lifted: string | null;
  readonly hint: string | null;
  readonly cursor: string | null;
}

/** Under the pieces: the last move, check, a hint and the lifted piece. */
export function drawUnderlay(
  stage: Stage,
  squares: Squares,
  { lastMove, check }: ChessPosition,
  { lifted, hint }: Marked,
): void {
  stage.clear();
  for (const square of lastMove ? [lastMove.from, lastMove.to] : []) stage.fill(squares.boxOf(square), LAST_MOVE, 0.5);
  if (lifted) stage.fill(squares.boxOf(lifted), LEGAL, 0.65);
  if (check)
    stage.panel(squares.boxOf(check).inset(squares.side * 0.08), {
      fill: `${CHECK}c0`,
      stroke: CHECK,
      radius: squares.side / 2,
      glow: squares.side * 0.08,
    });
  for (const square of hint?.match(/[a-h][1-8]/g) ?? []) {
    stage.panel(squares.boxOf(square), { fill: `${HINT}50`, stroke: HINT, strokeWidth: 4 });
  }
}

/** Over them: a dot where the lifted piece can go, a ring where it can take, and the cursor. */
export function drawOverlay(stage: Stage, squares: Squares, position: ChessPosition, { lifted, cursor }: Marked): void {
  const { side } = squares;
  stage.clear();
  for (const square of lifted ? position.destinations(lifted) : []) {
    const box = squares.boxOf(square);
    if (position.pieces.has(square))
      stage.panel(box.inset(side * 0.02), { stroke: `${LEGAL}e0`, strokeWidth: side * 0.08, radius: side * 0.48 });
    else stage.panel(box.inset(side * 0.34), { fill: `${LEGAL}e0`, radius: side * 0.16 });
  }
  if (!cursor) return;
  stage.panel(squares.boxOf(cursor), { stroke: COLOURS.background, strokeWidth: 6, radius: 8 });
  stage.panel(squares.boxOf(cursor).inset(1), { stroke: COLOURS.focus, strokeWidth: 3.5, radius: 7 });
}
