import { fenLines } from '../../logic/chess/notation/fen.ts';
import { CHESS } from '../../logic/chess/options.ts';
import { ChessPosition } from '../../logic/chess/position.ts';
import { withDefaults } from '../../logic/settings/options.ts';
import { ellipsised } from '../../logic/shared/ellipsis.ts';
import { refuse } from '../file-actions.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { picker } from '../widgets/picker.ts';

/** Starts a game for two from the position. */
export function openFen(screen: Screen, text: string): void {
  pickFen(screen, text, (fen) => {
    const position = ChessPosition.fromFen(fen, 'fide');
    if (position.ok) screen.go('Chess', { options: { ...withDefaults(CHESS.options), fen: position.value.fen } });
    else refuse(screen, screen.strings.chessRules.fenProblem(position.error));
  });
}

/** Of a file with many positions, the player picks one. */
export function pickFen(screen: Screen, text: string, picked: (fen: string) => void): void {
  const lines = fenLines(text);
  const longest = screen.top.layout.upright ? 28 : 60;
  const rows = (from: number, to: number): Button[] =>
    lines.slice(from, to).map(({ text: fen }, index) => {
      const name = /\bid\s+"([^"]*)"/.exec(fen)?.[1] ?? fen;
      const number = from + index + 1;
      return {
        id: `game-${number}`,
        label: `${number}. ${ellipsised(name, longest)}`,
        font: 'system',
        confirm: () => picked(fen),
      };
    });
  const title = screen.strings.chess.pickPosition(lines.length);
  if (lines.length > 1) screen.open(picker(screen, { id: 'games', title, length: lines.length, rows }));
  else picked(lines[0]?.text ?? text);
}
