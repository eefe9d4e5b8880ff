import { belowArena, besideArena, type TouchButton } from '../tetris/touch-buttons.ts';
import type { Box, Layout } from '../widgets/layout.ts';

export type SidePlaces = Record<'header' | 'board', Box> & Partial<Record<'next' | 'waiting' | 'figures', Box>>;

type Sides = readonly [SidePlaces, SidePlaces];

export interface Places {
  readonly sides: Sides;
  readonly middle: Record<'caption' | 'clock' | 'sign' | 'tally', Box>;
  readonly touch: TouchButton[];
}

/** A phone has no room for two large boards, so against the CPU only the player's is. */
export function place(layout: Layout, againstCpu: boolean): Places {
  const { content, shape } = layout;
  if (shape === 'wide') return placeWide(layout);
  if (shape === 'upright') {
    const [top, main, bottom] = content.inset(8).rows([48, 'fill', 150], 6);
    const [strip, pause] = top.columns(['fill', 64], 6);
    const sides = againstCpu ? largeAndSmall(main) : pair(main.centre(main.width, 760), abovePanels);
    return { sides, middle: along(strip), touch: belowArena(bottom, pause) };
  }
  const arena = content.inset(0, 4).centre(againstCpu ? 236 + content.height / 2 : 620, 560);
  const touch = besideArena(layout, arena);
  if (againstCpu) return { ...inRow(arena), touch };
  const [strip, main] = arena.rows([40, 'fill'], 4);
  return { sides: pair(main, besidePanels), middle: along(strip), touch };
}

function placeWide(layout: Layout): Places {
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

function along(strip: Box): Places['middle'] {
  const [caption, clock, sign, tally] = strip.columns(['fill', 'fill', 'fill', 'fill'], 6);
  return { caption, clock, sign, tally };
}

function pair(room: Box, side: (box: Box) => SidePlaces): Sides {
  const [left, right] = room.columns(['fill', 'fill'], 8);
  return [side(left), side(right)];
}

function headed(box: Box, height = 28): SidePlaces {
  const [header, board] = box.rows([height, Math.min(box.height - height, 2 * box.width - 12)]);
  return { header, board };
}

function abovePanels(box: Box): SidePlaces {
  const [above, panels] = box.rows([Math.min(474, box.height - 150), 'fill'], 4);
  const [next, waiting] = panels.columns([92, 'fill'], 4);
  return { ...headed(above), next, waiting };
}

function besidePanels(box: Box): SidePlaces {
  const [own, column] = box.columns(['fill', 104], 4);
  const places = headed(own);
  const [, next, waiting] = column.rows([places.header.height - 4, places.board.height - 134, 130], 4);
  return { ...places, next, waiting };
}

function inRow(room: Box): Omit<Places, 'touch'> {
  const [own, column] = room.columns(['fill', 124], 8);
  const [other, , caption, sign, tally, clock] = column.rows([280, 'fill', 40, 36, 28, 28]);
  return { sides: [besidePanels(own), headed(other, 44)], middle: { caption, clock, sign, tally } };
}

function largeAndSmall(room: Box): Sides {
  const [own, column] = room.centre(room.width, 690).columns(['fill', 124], 8);
  const [next, waiting, other] = column.rows(['fill', 112, 280], 4);
  return [{ ...headed(own), next, waiting }, headed(other, 44)];
}
