import { number } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Match } from '../../logic/tetris/match.ts';
import { opposite, SIDES, type Side } from '../../logic/tetris/round.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import type { Arena } from '../tetris/play-screen.ts';
import { type Look, Playfield } from '../tetris/playfield.ts';
import { clockFigure, figuresOf, figuresPanel, nextPanel, type Sync } from '../tetris/side-panels.ts';
import { belowArena, besideArena, type TouchButton } from '../tetris/touch-buttons.ts';
import type { Box, Layout } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { flyRows, threatMarks, WaitingBox } from './attacks.ts';

export const SIDE_COLOURS = [COLOURS.playerOne, COLOURS.wrong] as const;

type SidePlaces = Record<'header' | 'board' | 'next' | 'waiting' | 'figures', Box>;

interface Places {
  readonly sides: readonly [SidePlaces, SidePlaces];
  readonly middle: Record<'caption' | 'clock' | 'sign' | 'tally', Box>;
  readonly touch: TouchButton[];
}

/** Two boards and what stands between them, for a match or for the demo. */
export function drawMatch(stage: Stage, match: Match, names: readonly [string, string], look: Look): Arena {
  const places = (stage.layout.upright ? placeUpright : placeSideways)(stage.layout);
  const draw = (side: Side): DrawnSide =>
    drawSide(stage, places.sides[side], match.players[side].simulation, { side, name: names[side] }, look);
  const sides = [draw(0), draw(1)] as const;
  const syncs = [...sides.flatMap((side) => side.syncs), drawMiddle(stage, places.middle, match, look)];
  const fly = SIDES.map((from) => flyRows(stage, sides[from].field.grid, sides[opposite(from)].waiting.grid));
  stage.own(match.round.attacks.on((attack) => look.settings.reducedMotion || fly[attack.from]?.(attack)));
  return { fields: sides.map((side) => side.field), syncs, touchButtons: places.touch };
}

interface DrawnSide {
  readonly field: Playfield;
  readonly waiting: WaitingBox;
  readonly syncs: Sync[];
}

function drawSide(
  stage: Stage,
  places: SidePlaces,
  simulation: Simulation,
  { side, name }: { side: Side; name: string },
  look: Look,
): DrawnSide {
  const [nameBox, scoreBox] = places.header.inset(6, 0).columns(['fill', 'fill'], 6);
  stage.text(name, nameBox, { font: 'title', size: 24, colour: SIDE_COLOURS[side], align: 'left' });
  const score = stage.text('', scoreBox, { font: 'title', size: 24, align: 'right' });
  const waiting = new WaitingBox(stage, places.waiting, simulation.waiting, look);
  const syncs = [
    () => score.show(number(simulation.tally.score)),
    (hidden: boolean) => waiting.sync(hidden),
    nextPanel(stage, places.next, simulation, look),
    figuresPanel(stage, places.figures, figuresOf(simulation, look.strings)),
  ];
  const field = new Playfield(stage, places.board, simulation, look);
  return { field, waiting, syncs: [...syncs, threatMarks(field, simulation)] };
}

function drawMiddle(stage: Stage, places: Places['middle'], match: Match, { strings }: Look): Sync {
  const { mode, wins } = match.options;
  const caption = [strings.tetris.mode.values[mode][0], strings.versus.wins.values[wins][0]];
  stage.text(caption.join('\n'), places.caption, { size: 15, colour: COLOURS.quiet, wrap: true });
  stage.text('VS', places.sign, { font: 'title', size: 48, colour: COLOURS.wrong });
  const [tally, time] = [places.tally, places.clock].map((box) => stage.text('', box, { font: 'title', size: 24 }));
  const clock = clockFigure(match.players[0].simulation, strings);
  return () => {
    tally?.show((wins > 1 ? match.wins : match.tally).join(' : '));
    time?.show(clock.value()).paint(clock.urgent?.() ? COLOURS.wrong : COLOURS.quiet);
  };
}

function placeSideways(layout: Layout): Places {
  const arena = layout.content.inset(0, 10).centre(1052).rows([658, 'fill'])[0];
  const [left, middle, right] = arena.columns([466, 'fill', 466], 8);
  const side = (box: Box): SidePlaces => {
    const [top, body] = box.rows([44, 612], 2);
    const [board, column] = body.columns([312, 'fill'], 12);
    const [next, waiting, figures] = column.rows([262, 172, 'fill'], 10);
    return { header: top.columns([312, 'fill'])[0], board, next, waiting, figures };
  };
  const [, caption, clock, , sign, tally] = middle.rows([46, 50, 40, 170, 64, 36]);
  return {
    sides: [side(left), side(right)],
    middle: { caption, clock, sign, tally },
    touch: besideArena(layout, arena),
  };
}

function placeUpright({ content }: Layout): Places {
  const [top, main, bottom] = content.inset(8).rows([52, 'fill', 130], 6);
  const [caption, clock, sign, tally, pause] = top.columns(['fill', 'fill', 'fill', 'fill', 56], 6);
  const [left, right] = main.centre(main.width, 760).columns(['fill', 'fill'], 8);
  const side = (box: Box): SidePlaces => {
    const [header, board, panels] = box.rows([32, Math.min(446, box.height - 210), 'fill'], 4);
    const [next, column] = panels.columns([92, 'fill'], 4);
    const [waiting, figures] = column.rows(['fill', 96], 4);
    return { header, board, next, waiting, figures };
  };
  return {
    sides: [side(left), side(right)],
    middle: { caption, clock, sign, tally },
    touch: belowArena(bottom, pause),
  };
}
