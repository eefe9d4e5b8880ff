import type { Box, Layout } from '../widgets/layout.ts';

export interface Places {
  readonly board: Box;
  /** All that is not the board. */
  readonly side: Box;
  readonly title: Box;
  readonly terms: Box;
  readonly players: Box;
  readonly moves: Box;
  readonly message: Box;
  readonly buttons: Box;
}

/** The board, and beside it or below it everything else. */
export function place({ content, upright }: Layout): Places {
  if (upright) {
    const [heading, board, side] = content.inset(8).rows([34, content.width - 16, 'fill'], 6);
    const [title, terms] = heading.columns([110, 'fill']);
    const [players, message, moves, buttons] = side.rows(
      [side.height > 330 ? 116 : 88, 40, 'fill', side.height > 330 ? 96 : 44],
      4,
    );
    return { board, side, title, terms, players, moves, message, buttons };
  }
  const [board, side] = content.centre(1060, 644).columns([644, 'fill'], 36);
  const [title, terms, players, moves, message, buttons] = side.rows([42, 24, 132, 'fill', 46, 100], 8);
  return { board, side, title, terms, players, moves, message, buttons };
}
