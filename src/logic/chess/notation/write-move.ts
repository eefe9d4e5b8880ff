import { Castling } from '../rules/castling.ts';
import type { Move } from '../rules/move.ts';
import type { Role } from '../rules/piece.ts';
import type { Situation } from '../rules/situation.ts';
import { LETTERS } from './letters.ts';

/** `e2e4`, `e7e8q`, and castling as `e1g1`. */
export function makeUci({ from, to, promotion }: Move): string {
  return from.name + to.name + (promotion ? LETTERS[promotion] : '');
}

/** Standard algebraic notation, for a legal move. */
export function makeSan(situation: Situation, move: Move): string {
  const after = situation.after(move);
  const mark = after.check && (after.canMove ? '+' : '#');
  return withoutMark(situation, move) + (mark ?? '');
}

function withoutMark(situation: Situation, move: Move): string {
  const { from, to, promotion } = move;
  const castling = Castling.of(move, situation.board);
  if (castling) return castling.wing === 'kingside' ? 'O-O' : 'O-O-O';
  const role = situation.board.at(from)?.role ?? 'pawn';
  const takes = situation.victim(move) ? 'x' : '';
  if (role !== 'pawn') return capital(role) + distinction(situation, move, role) + takes + to.name;
  return (takes && from.name.charAt(0) + takes) + to.name + (promotion ? `=${capital(promotion)}` : '');
}

/** As little of the starting square as tells a piece from its rivals: the file, else the rank, else both. */
function distinction(situation: Situation, { from, to }: Move, role: Role): string {
  const rivals = situation.board
    .squaresOf(situation.turn, role)
    .filter((other) => other !== from && situation.allows({ from: other, to }));
  if (rivals.length === 0) return '';
  if (rivals.every(({ file }) => file !== from.file)) return from.name.charAt(0);
  return rivals.every(({ rank }) => rank !== from.rank) ? from.name.charAt(1) : from.name;
}

function capital(role: Role): string {
  return LETTERS[role].toUpperCase();
}
