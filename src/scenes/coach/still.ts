import type { Simulation } from '../../logic/tetris/simulation.ts';
import { Blocks, spritesOf } from '../tetris/grid.ts';
import { drawOutlines, type Outline } from '../tetris/outlines.ts';
import { holdPanel, nextPanel } from '../tetris/panels.ts';
import { Playfield } from '../tetris/playfield.ts';
import type { Look } from '../tetris/view.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

const PANEL = 108;

/** A board with its hold, its previews and some places marked. The piece in play is drawn only if it is `live`. */
export function drawStill(
  stage: Stage,
  box: Box,
  simulation: Simulation,
  outlines: readonly Outline[],
  live: boolean,
  look: Look,
): () => void {
  const { rules } = simulation;
  const width = (10 * (box.height - 12)) / (rules.spawnRow + 2) + 12;
  const [left, middle, right] = box.centre(width + 2 * PANEL + 20).columns([PANEL, 'fill', PANEL], 10);
  const field = new Playfield(stage, middle, simulation, look);
  const top = field.box.y - box.y;
  const panels = [
    nextPanel(stage, right.rows([top, Math.min(field.box.height, 44 + 62 * rules.previews)])[1], simulation, look),
    ...(rules.actions.includes('hold') ? [holdPanel(stage, left.rows([top, 106])[1], simulation, look)] : []),
  ];
  new Blocks(stage, field.grid).show(outlines.flatMap(({ piece, solid }) => (solid ? spritesOf(piece) : [])));
  drawOutlines(stage, field.grid, outlines);
  return () => {
    field.sync(false, live);
    for (const sync of panels) sync(false);
  };
}
