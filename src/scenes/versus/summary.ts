import { number, sentences } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import { type Duel, SIDES, type Side } from '../../logic/tetris/game.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import { Playfield } from '../tetris/playfield.ts';
import type { Summary } from '../tetris/result-page.ts';
import { GLASS } from '../tetris/styles.ts';
import type { Look } from '../tetris/view.ts';
import type { Box } from '../widgets/layout.ts';
import { SIDE_COLOURS } from './arena.ts';
import type { Portraits } from './seat.ts';

type Row = readonly [label: string, value: (side: Side) => string];

const LEAST_BOARD_HEIGHT = 150;

export function versusSummary(match: Duel, portraits: Portraits, look: Look): Summary {
  const rows = rowsOf(match, look.strings);
  const thirds = (line: Box): readonly [Box, Box, Box] => line.columns(['fill', line.width * 0.32, 'fill']);
  return {
    height: 52 + 25 * rows.length,
    spoken: sentences(rows.map(([label, value]) => `${label} ${value(0)} : ${value(1)}`)),
    draw(stage, box) {
      const { compact, low } = stage.layout;
      const spare = box.height - 68 - (compact ? 25 : 30) * rows.length;
      const hasBoards = !low && spare >= LEAST_BOARD_HEIGHT;
      const [boards, table] = box.rows([hasBoards ? spare : 0, 'fill'], hasBoards ? 12 : 0);
      const [head, body] = table.inset(12, 8).rows([Math.min(56, table.height / 5.5), 'fill']);
      stage.panel(table, GLASS);
      for (const side of SIDES) {
        const [{ face, name, font }, colour] = [portraits[side], SIDE_COLOURS[side]];
        const half = (whole: Box): Box => whole.columns(['fill', 'fill'], compact ? 10 : whole.width * 0.22)[side];
        stage.caption(face, name, half(head), { font, size: 20, colour });
        if (hasBoards)
          new Playfield(stage, half(boards.inset(12, 0)), match.players[side].simulation, look, { colour }).sync();
      }
      for (const [[label, value], line] of body.grid(rows, 1)) {
        const [left, middle, right] = thirds(line);
        stage.text(label, middle, { size: 15, colour: COLOURS.quiet });
        for (const side of SIDES)
          stage.text(value(side), side === 0 ? left : right, { font: 'title', size: Math.min(22, 0.8 * line.height) });
      }
    },
  };
}

function rowsOf(match: Duel, { tetris, versus }: Strings): Row[] {
  const of = (side: Side): Simulation => match.players[side].simulation;
  const rounds: Row = [versus.rounds, (side) => number(match.wins[side])];
  return [
    ...(match.options.wins > 1 ? [rounds] : []),
    [versus.matches, (side) => number(match.tally[side])],
    [tetris.score, (side) => number(of(side).stats.score)],
    [tetris.lines, (side) => number(of(side).stats.lines)],
    [tetris.piecesPerSecond, (side) => of(side).piecesPerSecond.toFixed(2)],
    [tetris.attackPerMinute, (side) => of(side).attackPerMinute.toFixed(1)],
  ];
}
