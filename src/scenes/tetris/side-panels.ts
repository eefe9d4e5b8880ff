import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { Blocks, Grid, spritesOf } from './grid.ts';
import type { Look } from './playfield.ts';

/** Brings something on the screen up to date. Called every frame. */
export type Sync = (hidden: boolean) => void;

/** A panel with a caption. Gives the room that is left in it. */
export function captioned(stage: Stage, box: Box, caption: string): Box {
  const [top, rest] = box.inset(14, 10).rows([24, 'fill']);
  stage.panel(box, PANELS.plain);
  stage.text(caption, top, { size: 15, colour: COLOURS.quiet, align: 'left' });
  return rest;
}

export function nextPanel(stage: Stage, box: Box, simulation: Simulation, { settings, strings }: Look): Sync {
  const rows = simulation.next.length * 3;
  const grid = new Grid(stage, captioned(stage, box, strings.tetris.next), 4, rows, settings.colourBlind);
  const blocks = new Blocks(stage, grid);
  let newest: Piece | undefined;
  return (hidden) => {
    blocks.root.setVisible(!hidden);
    if (simulation.next.at(-1) === newest) return;
    newest = simulation.next.at(-1);
    blocks.show(simulation.next.flatMap((piece, index) => spritesOf(centred(piece, 2, rows - 3 * index - 1.5))));
  };
}

/** The piece is grey while it cannot be taken. */
export function holdPanel(stage: Stage, box: Box, simulation: Simulation, { settings, strings }: Look): Sync {
  const grid = new Grid(
    stage,
    captioned(stage, box, strings.tetris.hold),
    4,
    box.height > 100 ? 3 : 2,
    settings.colourBlind,
  );
  const blocks = new Blocks(stage, grid);
  let drawn: { held?: Piece | null; holdUsed?: boolean } = {};
  return (hidden) => {
    const { held, holdUsed } = simulation;
    blocks.root.setVisible(!hidden);
    if (held === drawn.held && holdUsed === drawn.holdUsed) return;
    drawn = { held, holdUsed };
    const sprites = held ? spritesOf(centred(held, 2, grid.rows / 2)) : [];
    blocks.show(sprites.map(([cell, frame]) => [cell, holdUsed ? '#' : frame]));
  };
}

function centred(piece: Piece, x: number, y: number): Piece {
  const top = Math.max(...piece.cells.map((cell) => cell[1]));
  return piece.moved(x - piece.size / 2, y - (piece.bottom + top + 1) / 2);
}
