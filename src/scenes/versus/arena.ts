import { number } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Match } from '../../logic/tetris/match.ts';
import { opposite, SIDES, type Side } from '../../logic/tetris/round.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import type { Grid } from '../tetris/grid.ts';
import type { Arena } from '../tetris/play-screen.ts';
import { type Look, Playfield } from '../tetris/playfield.ts';
import { clockFigure, figuresOf, figuresPanel, nextPanel, type Sync } from '../tetris/side-panels.ts';
import type { Stage } from '../widgets/stage.ts';
import { flyRows, threatMarks, WaitingBox } from './attacks.ts';
import { type Places, place, type SidePlaces } from './places.ts';

export const SIDE_COLOURS = [COLOURS.playerOne, COLOURS.wrong] as const;

/** Two boards and what stands between them, for a match or for the demo. */
export function drawMatch(stage: Stage, match: Match, names: readonly [string, string], look: Look): Arena {
  const places = place(stage.layout, match.options.opponent !== 'human');
  const draw = (side: Side): DrawnSide =>
    drawSide(stage, places.sides[side], match.players[side].simulation, { side, name: names[side] }, look);
  const sides = [draw(0), draw(1)] as const;
  const syncs = [...sides.flatMap((side) => side.syncs), drawMiddle(stage, places.middle, match, look)];
  const fly = SIDES.map((from) => flyRows(stage, sides[from].field.grid, sides[opposite(from)].target));
  stage.own(match.round.attacks.on((attack) => look.settings.reducedMotion || fly[attack.from]?.(attack)));
  return { fields: sides.map((side) => side.field), syncs, touchButtons: places.touch };
}

interface DrawnSide {
  readonly field: Playfield;
  /** Where attacks on it fly to. */
  readonly target: Grid;
  readonly syncs: Sync[];
}

function drawSide(
  stage: Stage,
  places: SidePlaces,
  simulation: Simulation,
  { side, name }: { side: Side; name: string },
  look: Look,
): DrawnSide {
  const [nameBox, scoreBox] =
    places.header.width < 160
      ? places.header.rows(['fill', 'fill'])
      : places.header.inset(6, 0).columns(['fill', 'fill'], 6);
  const size = Math.min(24, nameBox.height);
  stage.text(name, nameBox, { font: 'title', size, colour: SIDE_COLOURS[side], align: 'left' });
  const score = stage.text('', scoreBox, { font: 'title', size, align: 'right' });
  const waiting = places.waiting && new WaitingBox(stage, places.waiting, simulation.waiting, look);
  const syncs = [
    () => score.show(number(simulation.tally.score)),
    (hidden: boolean) => waiting?.sync(hidden),
    places.next && nextPanel(stage, places.next, simulation, look),
    places.figures && figuresPanel(stage, places.figures, figuresOf(simulation, look.strings)),
  ].filter((sync) => sync !== undefined);
  const field = new Playfield(stage, places.board, simulation, look);
  return { field, target: waiting?.grid ?? field.grid, syncs: [...syncs, threatMarks(field, simulation)] };
}

function drawMiddle(stage: Stage, places: Places['middle'], match: Match, { strings }: Look): Sync {
  const { mode, wins } = match.options;
  const caption = [strings.tetris.mode.values[mode][0], strings.versus.wins.values[wins][0]];
  stage.text(caption.join('\n'), places.caption, { size: 15, colour: COLOURS.quiet, wrap: true });
  stage.text('VS', places.sign, {
    font: 'title',
    size: Math.min(48, places.sign.height * 0.75),
    colour: COLOURS.wrong,
  });
  const [tally, time] = [places.tally, places.clock].map((box) => stage.text('', box, { font: 'title', size: 24 }));
  const clock = clockFigure(match.players[0].simulation, strings);
  return () => {
    tally?.show((wins > 1 ? match.wins : match.tally).join(' : '));
    time?.show(clock.value()).paint(clock.urgent?.() ? COLOURS.wrong : COLOURS.quiet);
  };
}
