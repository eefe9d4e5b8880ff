import { fenProblems } from '../../config/strings/chess-formats.ts';
import { Board } from '../../logic/chess/engine/board.ts';
import { legalMoves } from '../../logic/chess/engine/generation.ts';
import { nameOfMove } from '../../logic/chess/engine/move.ts';
import { ChessPosition, START_FEN } from '../../logic/chess/position.ts';
import { fail, ok, type Result } from '../../logic/shared/result.ts';

export interface UciPosition {
  readonly fen: string;
  readonly moves: readonly string[];
}

/** The moves may go on past a draw that nobody claimed. */
export function parsePosition(words: readonly string[]): Result<UciPosition, string> {
  const [setUp = '', played = ''] = words.join(' ').split(/ moves\b ?/);
  if (setUp !== 'startpos' && !setUp.startsWith('fen ')) return fail('A position is startpos or fen, then moves.');
  const start = ChessPosition.fromFen(setUp === 'startpos' ? START_FEN : setUp.slice('fen '.length), 'fide');
  if (!start.ok) return fail(fenProblems.en(start.error));

  const { fen } = start.value;
  const board = new Board(fen, 'fide');
  const moves = played.toLowerCase().split(' ').filter(Boolean);
  for (const name of moves) {
    const move = legalMoves(board).find((legal) => nameOfMove(legal) === name);
    if (move === undefined) return fail(`The move "${name}" is not legal.`);
    board.play(move);
  }
  return ok({ fen, moves });
}
