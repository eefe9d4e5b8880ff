import { PANELS } from '../../assets/panels.ts';
import { clock, signed, stopwatch } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Pace } from '../../logic/tetris/replay/pace.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
import { Counter } from '../widgets/counter.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Sync } from './side-panels.ts';

export interface Figure {
  readonly label: string;
  value(): string;
  /** While it needs the player's attention. */
  colour?(): string | null;
}

/** Names on the left and live numbers on the right; or, where the panel is narrow, one under the other. */
export function figuresPanel(stage: Stage, box: Box, figures: readonly Figure[]): Sync {
  stage.panel(box, PANELS.plain);
  const counters = box
    .inset(14, 8)
    .grid(figures, 1)
    .map(([figure, row]) => {
      const [name, value] =
        box.width < 125 ? row.centre(row.width, 46).rows([18, 'fill']) : row.columns(['fill', row.width * 0.46]);
      stage.text(figure.label, name, { size: 15, colour: COLOURS.quiet, align: 'left' });
      return { figure, counter: new Counter(stage, value, Math.min(24, 0.85 * value.height)) };
    });
  return () => {
    for (const { figure, counter } of counters) counter.show(figure.value(), figure.colour?.() ?? COLOURS.text);
  };
}

/** Level, lines and, in item mode, the lines to the next item. A sprint counts its lines down. */
export function figuresOf(simulation: Simulation, { tetris }: Strings): Figure[] {
  const { lineGoal } = simulation.rules;
  const item = { label: tetris.toItem, value: () => String(simulation.linesToItem) };
  return [
    { label: tetris.level, value: () => String(simulation.tally.level) },
    lineGoal
      ? { label: tetris.linesLeft, value: () => String(Math.max(0, lineGoal - simulation.tally.lines)) }
      : { label: tetris.lines, value: () => String(simulation.tally.lines) },
    ...(simulation.linesToItem === null ? [] : [item]),
  ];
}

/** The time left where there is a limit, and otherwise the time played. */
export function clockFigure(simulation: Simulation, { tetris }: Strings): Figure {
  return {
    label: simulation.secondsLeft === null ? tetris.time : tetris.timeLeft,
    value() {
      const seconds = simulation.secondsLeft ?? simulation.steps / STEPS_PER_SECOND;
      if (!simulation.rules.lineGoal) return clock(seconds);
      return simulation.ending ? stopwatch(seconds) : stopwatch(seconds).slice(0, -1);
    },
    colour: () => (simulation.lastSeconds === null ? null : COLOURS.wrong),
  };
}

export function ppsFigure(simulation: Simulation, { tetris }: Strings): Figure {
  return { label: tetris.pps, value: steady(simulation, () => simulation.piecesPerSecond.toFixed(2)) };
}

export function apmFigure(simulation: Simulation, { tetris }: Strings): Figure {
  return { label: tetris.apm, value: steady(simulation, () => simulation.attackPerMinute.toFixed(1)) };
}

export function paceFigure(pace: Pace, { tetris }: Strings): Figure {
  return {
    label: tetris.pace,
    value: () => signed(pace.lag, 1),
    colour: () => (pace.lag > 0 ? COLOURS.wrong : COLOURS.right),
  };
}

/** A rate changes with every step. It is read again with each piece, each second and at the end, which the eye can follow. */
function steady(simulation: Simulation, read: () => string): () => string {
  let [moment, value] = [-1, ''];
  return () => {
    const now = simulation.ending
      ? Infinity
      : simulation.tally.pieces + Math.floor(simulation.steps / STEPS_PER_SECOND);
    if (now !== moment) [moment, value] = [now, read()];
    return value;
  };
}
