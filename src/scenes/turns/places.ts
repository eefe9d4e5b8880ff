import type { Box, Layout } from '../widgets/layout.ts';

export interface Places {
  readonly board: Box;
  /** All that is not the board. */
  readonly side: Box;
  readonly title: Box;
  readonly subtitle: Box;
  readonly players: Box;
  /** For a rival's words. On a phone they take the title's place for a moment. */
  readonly remark: Box;
  /** For the result. */
  readonly result: Box;
  readonly moves: Box;
  readonly message: Box;
  readonly buttons: Box;
  /** For the buttons that aim. It covers the other buttons and, on a phone, some of the moves. */
  readonly aim: Box;
  /** What that leaves of the moves, if a row fits. */
  readonly movesWhileAiming: Box | null;
}

/** The board, and beside it or below it everything else. */
export function place({ content, upright, low }: Layout, hasRemarks = false): Places {
  if (upright) {
    const [heading, board, side] = content.inset(8).rows([34, content.width - 16, 'fill'], 6);
    const [, result] = content.inset(4).rows(['fill', Math.max(side.height + 8, 364)]);
    return { board, side, result, ...squeeze(heading, side) };
  }
  if (low) {
    const [board, side] = boardAndSide(content);
    return { board, side, result: side, ...squeeze(...side.rows([34, 'fill'], 4)) };
  }
  const [board, side] = content.centre(1200, 644).columns([644, 'fill'], 36);
  const [heading, remark, players, moves, message, buttons] = side.rows(
    [42, hasRemarks ? 46 : 0, 144, 'fill', 46, 100],
    8,
  );
  const [title, subtitle] = heading.columns([160, 'fill']);
  const aiming = { aim: buttons, movesWhileAiming: moves };
  return { board, side, result: side, title, subtitle, remark, players, moves, message, buttons, ...aiming };
}

/** One where the screen is short. */
export function buttonRows({ buttons }: Places): number {
  return buttons.height > 60 ? 2 : 1;
}

/** On a low screen, a square board as large as leaves room beside it. */
export function boardAndSide(content: Box): [board: Box, side: Box] {
  const size = Math.min(content.height - 12, content.width - 420);
  return content
    .inset(8, 0)
    .centre(size + 480, size)
    .columns([size, 'fill'], 16) as [Box, Box];
}

function squeeze(heading: Box, side: Box): Omit<Places, 'board' | 'side' | 'result'> {
  const [title, subtitle] = heading.columns([110, 'fill']);
  const roomy = side.height > 330;
  // An opening rule's sentence takes two lines.
  const messageHeight = side.height > 380 ? 52 : 40;
  const [players, message, moves, buttons] = side.rows([roomy ? 116 : 88, messageHeight, 'fill', roomy ? 96 : 44], 4);
  const [, aim] = side.rows(['fill', Math.min(120, side.bottom - moves.y)]);
  const [above] = moves.rows([aim.y - moves.y - 4, 'fill']);
  const movesWhileAiming = above.height >= 44 ? above : null;
  return { title, subtitle, remark: heading, players, moves, message, buttons, aim, movesWhileAiming };
}
