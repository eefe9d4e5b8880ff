import type { Rules } from '../../logic/tetris/rules.ts';
import type { Box, Layout } from '../widgets/layout.ts';
import { placeThumbs, type ThumbPlaces } from './touch-buttons.ts';

type Places = Record<'caption' | 'board' | 'score' | 'best' | 'next' | 'figures', Box> & {
  hold?: Box;
  thumbs: ThumbPlaces;
};

/** A game for one. */
export function place(layout: Layout, { actions, previews }: Rules, figureCount: number): Places {
  const { content, shape } = layout;
  const holds = actions.includes('hold');
  if (shape === 'upright') {
    const [top, caption, main] = content.inset(10, 6).rows([72, 22, 'fill'], 6);
    const [score, best, pause] = top.columns(['fill', 'fill', 64], 8);
    const [board, side] = main.columns(['fill', 116], 8);
    const column = side.centre(side.width, 2 * board.width);
    const [hold, next, figures] = column.rows(
      holds ? [82, 'fill', 14 + 48 * figureCount] : [0, 'fill', 14 + 54 * figureCount],
      4,
    );
    const panels = { hold: holds ? hold : undefined, next: upTo(next, 44 + 60 * previews), figures };
    return { caption, board, score, best, ...panels, thumbs: placeThumbs(layout, main, pause) };
  }
  if (shape === 'low') {
    const [caption, row] = content.inset(0, 4).rows([22, 'fill']);
    const main = row.centre(Math.min(row.height / 2, 240) + 236);
    const [left, board, right] = main.columns([124, 'fill', 100], 6);
    const [score, best, figures] = left.rows([72, 72, 'fill'], 6);
    const [hold, next] = right.rows([holds ? 88 : 0, 'fill'], holds ? 6 : 0);
    const panels = { hold: holds ? hold : undefined, next: upTo(next, 44 + 60 * previews), figures };
    return { caption, board, score, best, ...panels, thumbs: placeThumbs(layout, main) };
  }
  const [caption, main] = content
    .inset(0, 12)
    .centre(holds ? 712 : 740)
    .rows([34, 612], 4);
  const [left, board, right] = main.columns([200, 'fill', 200], 14);
  const [hold, numbers] = left.rows([holds ? 130 : 0, 'fill'], holds ? 12 : 0);
  const [score, best, figures] = numbers.rows([108, 90, 20 + 52 * figureCount], 12);
  const next = upTo(right.columns([156, 'fill'])[0], 48 + 84 * previews);
  return {
    caption,
    board,
    score,
    best,
    figures,
    hold: holds ? hold : undefined,
    next,
    thumbs: placeThumbs(layout, main),
  };
}

function upTo(box: Box, height: number): Box {
  return box.rows([Math.min(box.height, height), 'fill'])[0];
}
