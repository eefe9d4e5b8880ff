import { PANELS } from '../../assets/panels.ts';
import { meritText, number, sentences, signed, stopwatch } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Score } from '../../logic/players/scores/score.ts';
import { replayOf, type SoloGame } from '../../logic/tetris/game.ts';
import { type Ghost, progressOf } from '../../logic/tetris/ghost/ghost.ts';
import { isRace } from '../../logic/tetris/modes.ts';
import { type Pace, quartersOf, splitsOf } from '../../logic/tetris/replay/pace.ts';
import type { Portrait } from '../players/portrait.ts';
import { Counter } from '../widgets/counter.ts';
import type { Section } from '../widgets/result.ts';
import { GHOST_COLOUR, ghostPortrait, progressText } from './ghost-view.ts';

const ROW = 32;
const ROWS_SHOWN = 3;

/** The score, the time, or the lines of a race that was not finished, counting up over what it is worth. */
export function meritSection({ simulation }: SoloGame, remark: string, isGood: boolean): Section {
  const { rankedTime, rules, stats } = simulation;
  const [total, text]: [number, (value: number) => string] =
    rankedTime !== undefined
      ? [Math.round(100 * rankedTime), (value) => stopwatch(value / 100)]
      : rules.rankedBy === 'duration'
        ? [stats.lines, (value) => `${value}/${rules.goal.lines}`]
        : [stats.score, number];
  const draw: Section['draw'] = (layer, box, show) => {
    const [top, below] = box.rows(['fill', 22]);
    const counter = new Counter(layer, top.moved(0, -5), 60, 'center');
    show.count(0, total, (value) => counter.show(text(value)), 400);
    layer.text(remark, below, { size: 17, colour: isGood ? COLOURS.right : COLOURS.quiet });
  };
  return { height: 90, priority: 10, spoken: sentences([text(total), remark]), draw };
}

/** A few rows of the table. The new one climbs from the last of them to its rank, and those that it passes make way. */
export function tableSection(rows: readonly Score[], rank: number): Section {
  const first = Math.max(0, Math.min(rank - 2, rows.length - ROWS_SHOWN));
  const shown = rows.slice(first, first + ROWS_SHOWN);
  const own = rank - 1 - first;
  const draw: Section['draw'] = (layer, box, show) => {
    layer.panel(box, PANELS.plain);
    const lines = [...box.inset(6).grid(shown, 1).entries()];
    for (const [index, [row, line]] of lines.sort(([a], [b]) => Number(a === own) - Number(b === own))) {
      const [stage, isOwn] = [layer.group(), index === own];
      const [place, name, merit] = line.inset(12, 0).columns([44, 'fill', 150], 6);
      const colour = isOwn ? COLOURS.focus : COLOURS.quiet;
      if (isOwn) stage.panel(line, { fill: '#3a2c12', radius: 9 });
      layer.text(String(first + index + 1), place, { font: 'title', size: 20, colour, align: 'left' });
      stage.text(row.name, name, { font: 'system', size: 17, colour, align: 'left' });
      stage.text(meritText(row), merit, { font: 'title', size: 20, colour, align: 'right' });
      const from = ROW * (isOwn ? shown.length - 1 - own : -Number(index > own));
      show.animate(900, 600, (part) => stage.root.setY(layer.layout.pixels(from * (1 - part))), 'Cubic.InOut');
    }
  };
  return { height: 12 + ROW * shown.length, priority: 3, draw };
}

/** The time at each quarter of a race, and how it stood against the best or the ghost. */
export function splitsSection(game: SoloGame, pace: Pace | undefined, { tetris }: Strings): Section[] {
  const splits = quartersOf(splitsOf(replayOf(game, 0)), game.simulation.rules.goal.lines ?? 0).map((split) => ({
    lines: tetris.ghost.lines(split.lines),
    time: stopwatch(split.seconds),
    lag: pace?.lagAt(split),
  }));
  const lagText = (lag?: number): string => (lag === undefined ? '' : signed(lag, 1));
  const draw: Section['draw'] = (layer, box) => {
    for (const [{ lines, time, lag }, cell] of box.grid(splits, splits.length, 6)) {
      const [top, value] = cell.inset(8, 5).rows([18, 'fill']);
      const [name, difference] = top.columns(['fill', lag === undefined ? 0 : top.width * 0.42]);
      layer.panel(cell, PANELS.plain);
      layer.text(lines, name, { size: 14, colour: COLOURS.quiet, align: lag === undefined ? 'center' : 'left' });
      layer.text(lagText(lag), difference, {
        size: 14,
        colour: (lag ?? 0) > 0 ? COLOURS.wrong : COLOURS.right,
        align: 'right',
      });
      layer.text(time, value, { font: 'title', size: 22 });
    }
  };
  const spoken = sentences(splits.map(({ lines, time, lag }) => `${lines} ${time} ${lagText(lag)}`.trim()));
  return isRace(game.options.mode) && splits.length > 0 ? [{ height: 54, priority: 8, spoken, draw }] : [];
}

/** The player's result beside their friend's. */
export function duelSection(game: SoloGame, own: Portrait, ghost: Ghost, lead: number, strings: Strings): Section {
  const { mode } = game.options;
  const sides = [
    {
      ...own,
      text: progressText(mode, progressOf(game.simulation), strings),
      colour: COLOURS.playerOne,
      won: lead > 0,
    },
    {
      ...ghostPortrait(ghost, strings),
      text: progressText(mode, ghost.result, strings),
      colour: GHOST_COLOUR,
      won: lead < 0,
    },
  ];
  const draw: Section['draw'] = (layer, box) => {
    for (const [{ face, name, font, text, colour, won }, cell] of box.grid(sides, 2, 10)) {
      const [top, value] = cell.inset(12, 8).rows([34, 'fill']);
      layer.panel(cell, { ...PANELS.plain, stroke: won ? COLOURS.focus : undefined });
      layer.caption(face, name, top, { font, size: 20, colour });
      layer.text(text, value, { font: 'title', size: 40, colour: won ? COLOURS.focus : COLOURS.text });
    }
  };
  return { height: 104, priority: 10, spoken: sentences(sides.map(({ name, text }) => `${name} ${text}`)), draw };
}
