import { PATTERNS } from '../../../chess/mates/patterns.ts';
import { ChessPosition, type ChessRefusal, type FenProblem } from '../../../chess/position.ts';
import { fail, ok, type Result } from '../../../shared/result.ts';
import type { AnyPuzzle } from '../../problem.ts';
import { LONGEST_MATE } from '../puzzle.ts';
import { type Fields, NEEDED } from './layout.ts';

export type PuzzleFault =
  | { readonly cause: 'emptyCell'; readonly column: string }
  | { readonly cause: 'longCell'; readonly column: string; readonly most: number }
  | { readonly cause: 'badFen'; readonly problem: FenProblem }
  | { readonly cause: 'badMove'; readonly move: string; readonly refusal: ChessRefusal }
  | { readonly cause: 'oddMoves' | 'noMate' };

/** Room for 200 plies. Every one is played through, so there has to be an end. */
const LONGEST_CELL = 1000;

/** Any puzzle but a mate in one to five is judged by its own moves. The first move is the opponent's, and sets the puzzle. */
export function readPuzzle(fields: Fields): Result<AnyPuzzle, PuzzleFault> {
  const column = NEEDED.find((needed) => fields[needed] === '');
  if (column) return fail({ cause: 'emptyCell', column });
  const [long] = Object.entries(fields).find(([, cell]) => cell.length > LONGEST_CELL) ?? [];
  if (long) return fail({ cause: 'longCell', column: long, most: LONGEST_CELL });
  const start = ChessPosition.fromFen(fields.FEN, 'fide', Infinity);
  if (!start.ok) return fail({ cause: 'badFen', problem: start.error });
  const moves = fields.Moves.split(/\s+/);
  // The length is counted, not read from the tags: `mateIn5` is on longer mates too.
  const mateIn = moves.length / 2;

  let position = start.value;
  let fen = '';
  for (const move of moves) {
    const next = position.play(move);
    if (!next.ok) return fail({ cause: 'badMove', move, refusal: next.error });
    position = next.value;
    fen ||= position.fen;
  }
  if (!Number.isInteger(mateIn)) return fail({ cause: 'oddMoves' });

  const tags = fields.Themes.toLowerCase().split(/\W+/);
  const isMate = position.outcome?.reason === 'checkmate';
  if (!isMate && tags.includes('mate')) return fail({ cause: 'noMate' });
  const known = { id: fields.PuzzleId, ...(/^\d{1,4}$/.test(fields.Rating) && { grade: Number(fields.Rating) }) };
  if (isMate && mateIn <= LONGEST_MATE)
    return ok({ ...known, fen, mateIn, patterns: PATTERNS.filter((pattern) => tags.includes(pattern.toLowerCase())) });
  const [last = '', ...line] = position.moves;
  const themes = fields.Themes.match(/\w+/g) ?? [];
  return ok({
    ...known,
    game: 'chess',
    goal: tags.includes('equality') ? 'save' : 'best',
    start: fen,
    line,
    themes,
    marks: [last],
  });
}
