import type { Box, Layout } from '../widgets/layout.ts';

export type Places = Record<'list' | 'board' | 'panel' | 'title' | 'goal' | 'words' | 'verdict' | 'buttons', Box>;

/** The list, the board and the panel: side by side, or upright one under another. */
export function place({ content, upright }: Layout): Places {
  if (upright) {
    const [list, board, panel] = content
      .inset(8)
      .rows([88, Math.min(content.width - 16, content.height - 370), 'fill'], 6);
    const [top, middle, buttons] = panel.inset(12, 8).rows([34, 'fill', 96], 6);
    const [[title, goal], [words, verdict]] = [top.columns(['fill', 'fill'], 8), middle.columns(['fill', 190], 8)];
    return {
      list,
      board: board.centre(board.height),
      panel,
      title,
      goal,
      words,
      verdict: verdict.centre(190, 110),
      buttons,
    };
  }
  const [list, board, panel] = content.centre(1236, 640).columns([268, 640, 'fill'], 22);
  const [title, goal, words, verdict, , buttons] = panel.inset(18, 16).rows([40, 28, 150, 104, 'fill', 214], 8);
  return { list, board, panel, title, goal, words, verdict, buttons };
}
