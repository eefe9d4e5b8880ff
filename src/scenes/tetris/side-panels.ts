import { PANELS } from '../../assets/panels.ts';
import { clock } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import type { SoloOptions } from '../../logic/tetris/saved.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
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

function centred(piece: Piece, x: number, y: number): Piece {
  const top = Math.max(...piece.cells.map((cell) => cell[1]));
  return piece.moved(x - piece.size / 2, y - (piece.bottom + top + 1) / 2);
}

export interface Figure {
  readonly label: string;
  value(): string;
  /** Whether it needs the player's attention. */
  urgent?(): boolean;
}

/** Names on the left and live numbers on the right; or, where the panel is narrow, one under the other. */
export function figuresPanel(stage: Stage, box: Box, figures: readonly Figure[]): Sync {
  stage.panel(box, PANELS.plain);
  const labels = box
    .inset(14, 8)
    .grid(figures, 1)
    .map(([figure, row]) => {
      const [name, value] =
        box.width < 125 ? row.centre(row.width, 48).rows([18, 'fill']) : row.columns(['fill', row.width * 0.46]);
      stage.text(figure.label, name, { size: 15, colour: COLOURS.quiet, align: 'left' });
      return { figure, label: stage.text('', value, { font: 'title', size: 24, align: 'right' }) };
    });
  return () => {
    for (const { figure, label } of labels)
      label.show(figure.value()).paint(figure.urgent?.() ? COLOURS.wrong : COLOURS.text);
  };
}

/** Level, lines and, in item mode, the lines to the next item. */
export function figuresOf(simulation: Simulation, { tetris }: Look['strings']): Figure[] {
  const item = { label: tetris.toItem, value: () => String(simulation.linesToItem) };
  return [
    { label: tetris.level, value: () => String(simulation.tally.level) },
    { label: tetris.lines, value: () => String(simulation.tally.lines) },
    ...(simulation.linesToItem === null ? [] : [item]),
  ];
}

/** The time left where there is a limit, and otherwise the time played. */
export function clockFigure(simulation: Simulation, { tetris }: Look['strings']): Figure {
  return {
    label: simulation.secondsLeft === null ? tetris.time : tetris.timeLeft,
    value: () => clock(simulation.secondsLeft ?? simulation.steps / STEPS_PER_SECOND),
    urgent: () => simulation.lastSeconds !== null,
  };
}

export function captionOf({ mode, difficulty }: SoloOptions, { tetris }: Look['strings']): string {
  return tetris.caption(tetris.mode.values[mode][0], tetris.difficulty.values[difficulty][0]);
}
