import type { PracticeWords } from '../../config/strings/practice.ts';
import { COLOURS } from '../../config/theme.ts';
import { fewestTurns } from '../../logic/tetris/finesse.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Grid } from './grid.ts';

const EDGES = { played: COLOURS.text, wrong: COLOURS.wrong, better: COLOURS.right };

/** A place for a piece. One that is not `solid` has only its edge. A wrong one is crossed out too. */
export interface Outline {
  readonly piece: Piece;
  readonly kind: keyof typeof EDGES;
  readonly solid: boolean;
}

export function spokenOutline(piece: Piece, words: PracticeWords): string {
  const columns = piece.cells.map(([x]) => x + 1);
  const across = [...new Set([Math.min(...columns), Math.max(...columns)])].join('–');
  return words.outline(fewestTurns(piece), across, piece.bottom + 1);
}

export function drawOutlines(stage: Stage, grid: Grid, outlines: readonly Outline[]): void {
  const side = grid.box.height / grid.rows;
  for (const outline of outlines) {
    const { x, y, size } = outline.piece;
    stage.drawing(grid.boxOf([x, y], size, size).inset(-side / 4), (context) => paintEdge(context, grid, outline));
  }
}

export function paintEdge(
  context: CanvasRenderingContext2D,
  { box, rows }: Grid,
  { piece: { cells }, kind }: Outline,
): void {
  const side = box.height / rows;
  const has = (x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  const strokes = cells.flatMap(([x, y]) => {
    const [left, top] = [box.x + x * side, box.bottom - (y + 1) * side];
    return [
      !has(x - 1, y) && `M${left} ${top}v${side}`,
      !has(x + 1, y) && `M${left + side} ${top}v${side}`,
      !has(x, y + 1) && `M${left} ${top}h${side}`,
      !has(x, y - 1) && `M${left} ${top + side}h${side}`,
      kind === 'wrong' &&
        `M${left + 0.35 * side} ${top + 0.35 * side}l${0.3 * side} ${0.3 * side}m0 ${-0.3 * side}l${-0.3 * side} ${0.3 * side}`,
    ];
  });
  const path = new Path2D(strokes.filter(Boolean).join(''));
  for (const [strokeStyle, lineWidth] of [
    [COLOURS.well, side / 4],
    [EDGES[kind], side / 8],
  ] as const)
    Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round' }).stroke(path);
}
