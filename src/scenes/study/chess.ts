import { chessSentences } from '../../config/strings/coach-chess.ts';
import { COLOURS } from '../../config/theme.ts';
import { LONGEST_OPENING, openingOf } from '../../logic/chess/openings.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';
import { pgnOfGame } from '../../logic/chess/record.ts';
import type { ChessReason } from '../../logic/coach/chess/reasons.ts';
import type { BoardDraft } from '../../logic/players/board-records.ts';
import type { Shape } from '../../logic/record/tree.ts';
import { GLYPH_SIGNS, GRADE_GLYPHS } from '../../logic/study/notes.ts';
import { CHESS_ADAPTER } from '../chess/adapter.ts';
import { MARKS } from '../coach/graph.ts';
import type { GameAdapter } from '../turns/game-adapter.ts';
import { Box } from '../widgets/layout.ts';
import type { StudyGame } from './study-game.ts';

const SQUARES = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));

const arrow = (move: string | undefined, colour: Shape['colour']): Shape[] =>
  move && SQUARES.includes(move.slice(0, 2)) ? [{ colour, from: move.slice(0, 2), to: move.slice(2, 4) }] : [];

export const CHESS_STUDY: StudyGame<ChessPosition> = {
  adapter: CHESS_ADAPTER as unknown as GameAdapter,
  format: 'PGN',
  places: () => SQUARES,
  numberOf: ({ turn, fullmove }, isFirst) => (turn === 1 ? `${fullmove}. ` : isFirst ? `${fullmove - 1}… ` : ''),
  mark(stage, view, { lastMove }, { played, wrong, better, shapes = [], grade, analysis }) {
    const sign = grade && GLYPH_SIGNS.get(GRADE_GLYPHS[grade] ?? 0);
    if (sign && lastMove) {
      const { right, y, width } = view.cellOf(lastMove.to);
      const badge = new Box(right - 0.38 * width, y - 0.04 * width, 0.42 * width, 0.42 * width);
      stage.panel(badge, { fill: MARKS[grade].colour, radius: badge.width / 2 });
      stage.text(sign, badge, { size: badge.width * 0.56, colour: COLOURS.ink });
    }
    const coachs = [...arrow(wrong ? played : undefined, 'red'), ...arrow(better, 'green'), ...shapes];
    return coachs.length > 0 ? coachs : arrow(analysis?.lines[0]?.moves[0], 'blue');
  },
  sentence: (reason, sides, language) => chessSentences[language](reason as ChessReason, sides),
  opening(positions, words) {
    const opening = openingOf(positions(LONGEST_OPENING).map(({ fen }) => fen));
    return opening ? `${opening.eco} ${words.opening(opening.name)}` : '';
  },
  viewButton: (_screen, view, words) => ({ id: 'flip', label: words.flip, confirm: () => view.flip?.() }),
  write: (draft) => pgnOfGame(draft as BoardDraft<'chess'>, ['', ''], ''),
  startOf: ({ rules, fen }) => ({ game: 'chess', options: { rules, fen } }),
  problemStart: ({ fen }) => fen,
  linkOf: ({ rules, fen }) => ({ game: 'chess', ...(rules !== 'fide' && { rules }), fen }),
};
