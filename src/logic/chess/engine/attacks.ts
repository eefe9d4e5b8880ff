import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { writeTargets } from './cover.ts';
import { directionOf, lineOf, NO_LINE, RANK, SIGHTS, sightOf } from './lines.ts';
import { BISHOP, colourOf, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK, worthOf } from './pieces.ts';
import type { Placement } from './placement.ts';
import {
  anyOf,
  around,
  bitOf,
  flip,
  KING_TARGETS,
  KNIGHT_TARGETS,
  OCCUPIED,
  overlap,
  PAWN_TARGETS,
  type Sets,
  setOf,
} from './sets.ts';
import { NO_SQUARE } from './squares.ts';

/** Whether a piece on this square would take the checker or stand in its way. */
export function parries(square: number, checker: number, king: number): boolean {
  if (square === checker || lineOf(king, checker) === NO_LINE) return square === checker;
  const direction = directionOf(king, checker);
  return directionOf(king, square) === direction && directionOf(square, checker) === direction;
}

/** Besides the queen. */
export function sliderOn(line: number): number {
  return line < RANK ? BISHOP : ROOK;
}

/** By the piece that moves. A discovered check goes unnoticed. */
export function givesCheck(board: Placement, from: number, to: number): boolean {
  const kind = kindOf(board.at(from));
  const colour = colourOf(board.at(from));
  const { king } = board.army(otherColour(colour));
  if (king === NO_SQUARE || kind === KING) return false;
  if (kind <= KNIGHT) return bitOf(kind === PAWN ? PAWN_TARGETS : KNIGHT_TARGETS, around(to, colour), king) === 1;
  const line = lineOf(to, king);
  if (line === NO_LINE || (kind !== QUEEN && kind !== sliderOn(line))) return false;
  return bitOf(SIGHTS, sightOf(board.sets, to, line), king) === 1;
}

/** Whether the side to move stands to lose a piece other than a pawn. */
export function isMenaced({ sets, state: { cover }, turn }: Board): boolean {
  return (cover.menaced(sets, turn, 0) | cover.menaced(sets, turn, 1)) !== 0;
}

export function isPinned(board: Placement, square: number, king: number): boolean {
  const line = lineOf(square, king);
  if (line === NO_LINE) return false;
  const { sets } = board;
  const sight = sightOf(sets, square, line);
  const enemy = otherColour(colourOf(board.at(king)));
  if (bitOf(SIGHTS, sight, king) === 0) return false;
  return (
    overlap(SIGHTS, sight, sets, setOf(sliderOn(line), enemy)) || overlap(SIGHTS, sight, sets, setOf(QUEEN, enemy))
  );
}

/** What a bishop and a rook would see from the square in question. */
const SEEN: Sets = new Int32Array(4);
const [DIAGONAL, STRAIGHT] = [0, 2];

/** The square of this colour's least valuable piece that attacks the target, of those that are still `OCCUPIED`. */
export function weakestAttacker({ sets }: Placement, target: number, colour: Colour): number {
  const near = around(target, otherColour(colour));
  let from = among(PAWN_TARGETS, near, sets, setOf(PAWN, colour));
  if (from === NO_SQUARE) from = among(KNIGHT_TARGETS, near, sets, setOf(KNIGHT, colour));
  if (from !== NO_SQUARE) return from;
  writeTargets(sets, BISHOP, target, SEEN, DIAGONAL);
  from = among(SEEN, DIAGONAL, sets, setOf(BISHOP, colour));
  if (from !== NO_SQUARE) return from;
  writeTargets(sets, ROOK, target, SEEN, STRAIGHT);
  from = among(SEEN, STRAIGHT, sets, setOf(ROOK, colour));
  if (from === NO_SQUARE) from = among(SEEN, DIAGONAL, sets, setOf(QUEEN, colour));
  if (from === NO_SQUARE) from = among(SEEN, STRAIGHT, sets, setOf(QUEEN, colour));
  return from === NO_SQUARE ? among(KING_TARGETS, near, sets, setOf(KING, colour)) : from;
}

function among(squares: Sets, set: number, placed: Sets, pieces: number): number {
  return anyOf(
    (squares[set] as number) & (placed[pieces] as number) & (placed[OCCUPIED] as number),
    (squares[set + 1] as number) & (placed[pieces + 1] as number) & (placed[OCCUPIED + 1] as number),
  );
}

/** Whether a move would leave the mover's king attacked. The victim stands on `to`, except in en passant. */
export function exposesKing(board: Placement, from: number, to: number, victim: number): boolean {
  const { sets } = board;
  const colour = colourOf(board.at(from));
  const { king } = board.army(colour);
  const taken = setOf(kindOf(board.at(victim)), otherColour(colour));
  const takes = bitOf(sets, OCCUPIED, victim) === 1;
  const tryOut = (): void => {
    flip(sets, OCCUPIED, from);
    flip(sets, OCCUPIED, to);
    if (takes) flip(sets, OCCUPIED, victim);
    if (takes) flip(sets, taken, victim);
  };
  tryOut();
  const exposed = weakestAttacker(board, from === king ? to : king, otherColour(colour)) !== NO_SQUARE;
  tryOut();
  return exposed;
}

const ANY_GAIN = 100_000;

/** The material that a move wins if both sides then take on its square, weakest piece first, while that pays. */
export function exchangeGain(board: Placement, from: number, to: number): number {
  return exchange(board, from, to, board.at(to), -ANY_GAIN, ANY_GAIN);
}

/** Whether `exchangeGain` is below a bar. Mostly that is plain at a glance. */
export function gainsLess(board: Board, from: number, to: number, bar: number): boolean {
  const { cover } = board.state;
  const enemy = otherColour(board.turn);
  if ((cover.reaches(to, enemy) | cover.reaches(from, enemy)) === 0) return worthOf(board.at(to)) < bar;
  return exchange(board, from, to, board.at(to), bar - 1, bar) < bar;
}

/** The gain is exact only between `least` and `most`. */
function exchange(board: Placement, from: number, to: number, victim: number, least: number, most: number): number {
  const piece = board.at(from);
  const won = worthOf(victim);
  if (won <= least || kindOf(victim) === KING) return won;
  if (won - worthOf(piece) >= most) return most;
  flip(board.sets, OCCUPIED, from);
  const reply = weakestAttacker(board, to, otherColour(colourOf(piece)));
  const loss = reply === NO_SQUARE ? 0 : exchange(board, reply, to, piece, won - most, won - least);
  flip(board.sets, OCCUPIED, from);
  return won - Math.max(0, loss);
}
