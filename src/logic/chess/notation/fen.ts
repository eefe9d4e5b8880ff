import { COLOUR_NUMBERS, type Colour, otherColour } from '../../shared/position.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { Board } from '../rules/board.ts';
import { Castling } from '../rules/castling.ts';
import { Piece } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import { Square } from '../rules/square.ts';
import type { ChessRules } from '../variants.ts';
import { LETTERS, letterOf, parseRole } from './letters.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** By the EPD standard. */
const LONGEST_LINE = 4096;

/** Shredder's and X-FEN's castling rights name a rook's file. */
export const FILES_AS_RIGHTS = /^(?=.*[a-h])[a-hkq]{1,4}$/i;

const FIELDS = [
  ['turn', /^[wb]$/i],
  ['castling', /^(-|[KQkq]{1,4})$/],
  ['enPassant', /^(-|[a-h][36])$/i],
  ['halfmoves', /^\d{1,6}$/],
  ['fullmove', /^\d{1,6}$/],
] as const;

export type FenField = (typeof FIELDS)[number][0];

export type FenProblem =
  | { readonly cause: 'rankCount'; readonly count: number }
  | { readonly cause: 'rankLength'; readonly rank: number; readonly count: number }
  | { readonly cause: 'unknownLetter'; readonly letter: string }
  | { readonly cause: 'pawnOnLastRank'; readonly square: string }
  | { readonly cause: 'missingKing' | 'extraKing' | 'waitingSideInCheck'; readonly colour: Colour }
  | { readonly cause: 'badField'; readonly field: FenField; readonly text: string }
  | { readonly cause: 'chess960' }
  | { readonly cause: 'extraText'; readonly text: string };

/** An EPD's operations, such as `bm Ra8#; id "one";`, begin with a word and end with a semicolon. */
const OPERATIONS = /(?<=\s[wb]\s+\S+\s+\S+?(?:\s+\d+){0,2})(?:\s*;|\s+[a-z]\w+\b[^;]*;|\s+(?:[ab]m|id|c\d)\s).*$/i;

const PLACEMENT = /^([pnbrqk1-8]{1,8}\/){7}[pnbrqk1-8]{1,8}\b/i;
const COMMENT = /^([#%;]|\/\/)/;
/** In quotes, in a forum's wrapper, or after a label. */
const DECORATED = /^(?:["“]([^"“”]*)["”]|\[fen\](.*)\[\/fen\]|fen ?[: ](.*))$/i;

/**
 * Reads a FEN or an EPD. Later fields may be missing. Underscores stand for spaces, as they do in addresses, and any
 * dash for `-`.
 */
export function parseFen(
  fen: string,
  rules: ChessRules,
  { checksKings = rules === 'fide' } = {},
): Result<Position, FenProblem> {
  const whole = fen.trim();
  const text = whole.slice(0, LONGEST_LINE).replace(/[\p{Pd}−]/gu, '-');
  const [operations = ''] = OPERATIONS.exec(text) ?? [];
  const [placement = '', ...fields] = text.slice(0, text.length - operations.length).split(/[\s_]+/);
  const count = (opcode: string): string | undefined =>
    new RegExp(`(?:^|;)\\s*${opcode}\\s+(\\d{1,6})\\s*;`).exec(operations.replace(/"[^"]*"/g, ''))?.[1];
  const board = parseBoard(placement);
  if (!board.ok) return board;
  if (whole.length > LONGEST_LINE) return fail({ cause: 'extraText', text: whole.slice(LONGEST_LINE).trim() });
  const [side = 'w', rights = '-', enPassant = '-', halfmoves = count('hmvc') ?? '0', fullmove = count('fmvn') ?? '1'] =
    fields;
  const turn = side.toLowerCase() === 'w' ? 0 : 1;
  const problem = fieldProblem(fields) ?? (checksKings ? kingProblem(board.value, turn) : null);
  if (problem) return fail(problem);
  const castlings = Castling.ALL.filter((castling) => rights.includes(castlingLetter(castling)));
  const enPassantSquare = rules === 'fide' ? parseEnPassant(enPassant, board.value, turn) : null;
  return ok(
    new Position(rules, board.value, turn, castlings, enPassantSquare, Number(halfmoves), Number(fullmove) || 1),
  );
}

/** The en passant square is written only when the capture is legal. */
export function makeFen({ board, turn, castlings, enPassant, halfmoveClock, fullmove }: Position): string {
  const ranks = board.ranks().map((rank) => rank.map((piece) => (piece ? letterOf(piece.colour, piece.role) : '1')));
  const placement = ranks.map((rank) => rank.join('').replace(/1+/g, (run) => String(run.length))).join('/');
  const rights = castlings.map(castlingLetter).join('') || '-';
  return [placement, 'wb'[turn], rights, enPassant?.name ?? '-', halfmoveClock, fullmove].join(' ');
}

function parseBoard(placement: string): Result<Board, FenProblem> {
  const ranks = placement.split('/').filter((rank) => rank !== '');
  if (ranks.length !== 8) return fail({ cause: 'rankCount', count: ranks.length });
  const [letter] = /[^pnbrqkPNBRQK1-9/]/u.exec(placement) ?? [];
  if (letter) return fail({ cause: 'unknownLetter', letter });
  let board = Board.EMPTY;
  for (const [row, text] of ranks.entries()) {
    const cells = text.replace(/\d/g, (digit) => '.'.repeat(Number(digit)));
    if (cells.length !== 8) return fail({ cause: 'rankLength', rank: 8 - row, count: cells.length });
    for (const [file, cell] of [...cells].entries()) {
      const role = parseRole(cell);
      if (!role) continue;
      const square = Square.at(file, 7 - row);
      const piece = Piece.of(cell === LETTERS[role] ? 1 : 0, role);
      if (piece.promotesOn(square)) return fail({ cause: 'pawnOnLastRank', square: square.name });
      board = board.with(square, piece);
    }
  }
  return ok(board);
}

function fieldProblem(texts: readonly string[]): FenProblem | null {
  for (const [index, text] of texts.entries()) {
    const [field, form] = FIELDS[index] ?? [];
    if (!field) return { cause: 'extraText', text };
    if (field === 'castling' && FILES_AS_RIGHTS.test(text)) return { cause: 'chess960' };
    if (!form?.test(text)) return { cause: 'badField', field, text };
  }
  return null;
}

function kingProblem(board: Board, turn: Colour): FenProblem | null {
  for (const colour of COLOUR_NUMBERS) {
    const kings = board.squaresOf(colour, 'king').length;
    if (kings !== 1) return { cause: kings === 0 ? 'missingKing' : 'extraKing', colour };
  }
  const colour = otherColour(turn);
  return board.attackedKing(colour) && { cause: 'waitingSideInCheck', colour };
}

/** A square that no pawn can just have passed over is dropped. */
function parseEnPassant(name: string, board: Board, turn: Colour): Square | null {
  const square = Square.parse(name.toLowerCase());
  const [left, passed, reached] = turn === 0 ? [6, 5, 4] : [1, 2, 3];
  if (square?.rank !== passed || board.obstacle([square, Square.at(square.file, left)])) return null;
  return board.at(Square.at(square.file, reached)) === Piece.of(otherColour(turn), 'pawn') ? square : null;
}

function castlingLetter({ colour, wing }: Castling): string {
  return letterOf(colour, wing === 'kingside' ? 'king' : 'queen');
}

/** Its first line, or the one after a title, begins with a placement. A table's line would have a comma in it. */
export function looksLikeFen(text: string): boolean {
  const [first = '', second] = fenLines(text.trimStart().slice(0, LONGEST_LINE)).map((each) => each.text);
  const hasComma = (line: string): boolean =>
    line
      .replace(OPERATIONS, '')
      .replace(/"[^"]*"/g, '')
      .includes(',');
  if (hasComma(first)) return false;
  if (PLACEMENT.test(first)) return true;
  if (second === undefined) return first.length < 200 && /^[^\s/:]*(\/[^\s/]*){2,}( .*)?$/.test(first);
  return !/[[{(]/.test(first) && PLACEMENT.test(second) && !hasComma(second);
}

/** A file has a position on each line, as a test suite does, and may have lines of comment between them. */
export function fenLines(text: string): { text: string; line: number }[] {
  return text.split(/\r\n?|\n/).flatMap((each, index) => {
    const trimmed = each.trim();
    if (trimmed === '' || COMMENT.test(trimmed)) return [];
    const [, quoted, wrapped, labelled] = (trimmed.length <= LONGEST_LINE && DECORATED.exec(trimmed)) || [];
    return { text: (quoted ?? wrapped ?? labelled ?? trimmed).trim(), line: index + 1 };
  });
}
