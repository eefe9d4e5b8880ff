import { COLOUR_NUMBERS, type Colour, otherColour } from '../../shared/position.ts';
import { colourOf, EMPTY, KING, kindOf, PAWN, pieceOf, slides, stepsOf, worthOf } from './pieces.ts';
import type { Placement } from './placement.ts';
import { forward, isOnBoard, NO_SQUARE, SQUARES } from './squares.ts';

/** By the difference of two squares: a bit for each piece that attacks so on an empty board, and the step it takes. */
const REACH = new Int16Array(2 * SQUARES);
const STEP = new Int8Array(2 * SQUARES);

for (const colour of COLOUR_NUMBERS) {
  for (let kind = PAWN; kind <= KING; kind++) {
    for (const step of kind === PAWN ? [forward(colour) - 1, forward(colour) + 1] : stepsOf(kind)) {
      for (let length = slides(kind) ? 7 : 1; length > 0; length--) {
        (REACH[SQUARES + step * length] as number) |= 1 << pieceOf(kind, colour);
        STEP[SQUARES + step * length] = step;
      }
    }
  }
}

export function reaches(piece: number, from: number, to: number): boolean {
  return ((REACH[SQUARES + to - from] as number) & (1 << piece)) !== 0;
}

/** Whether a piece on this square would take the checker or stand in its way. */
export function parries(square: number, checker: number, king: number): boolean {
  const step = STEP[SQUARES + checker - king];
  return square === checker || (STEP[SQUARES + square - king] === step && STEP[SQUARES + checker - square] === step);
}

export function isAttackedByPawn(board: Placement, square: number, by: Colour): boolean {
  const behind = square - forward(by);
  const pawn = pieceOf(PAWN, by);
  return isOnBoard(behind) && (board.at((behind - 1) & 127) === pawn || board.at(behind + 1) === pawn);
}

/** The first square after `from` that is taken, off the board or `limit`. */
function endOfRay(board: Placement, from: number, step: number, limit: number): number {
  let square = from + step;
  while (square !== limit && isOnBoard(square) && board.at(square) === EMPTY) square += step;
  return square;
}

function attacks(board: Placement, piece: number, from: number, to: number): boolean {
  return reaches(piece, from, to) && endOfRay(board, from, STEP[SQUARES + to - from] as number, to) === to;
}

/** By the piece that moves. A discovered check goes unnoticed. */
export function givesCheck(board: Placement, from: number, to: number): boolean {
  const piece = board.at(from);
  return attacks(board, piece, to, board.army(otherColour(colourOf(piece))).king);
}

/** The square of this colour's least valuable piece that attacks the target. */
export function weakestAttacker(board: Placement, target: number, colour: Colour): number {
  const { squares, size } = board.army(colour);
  let weakest = NO_SQUARE;
  for (let index = 0; index < size; index++) {
    const from = squares[index] as number;
    const piece = board.at(from);
    // The colour differs where a move that is being tried out has taken the piece.
    if (!attacks(board, piece, from, target) || colourOf(piece) !== colour) continue;
    if (kindOf(piece) === PAWN) return from;
    if (weakest === NO_SQUARE || piece < board.at(weakest)) weakest = from;
  }
  return weakest;
}

export function isAttacked(board: Placement, target: number, by: Colour): boolean {
  return weakestAttacker(board, target, by) !== NO_SQUARE;
}

/** Whether a move that has just been played, of one piece only, attacks the king or uncovers an attack on it. */
export function hasChecked(board: Placement, from: number, to: number, king: number): boolean {
  if (attacks(board, board.at(to), to, king)) return true;
  const step = STEP[SQUARES + from - king] as number;
  return step !== 0 && isThreatOnRay(board, king, step, king);
}

/** Whether the first piece after `from` is an enemy of the king, and of a kind that could reach it. */
function isThreatOnRay(board: Placement, from: number, step: number, king: number): boolean {
  const end = endOfRay(board, from, step, NO_SQUARE);
  return isOnBoard(end) && reaches(board.at(end), end, king) && colourOf(board.at(end)) !== colourOf(board.at(king));
}

export function isPinned(board: Placement, square: number, king: number): boolean {
  const step = STEP[SQUARES + square - king] as number;
  return step !== 0 && endOfRay(board, king, step, square) === square && isThreatOnRay(board, square, step, king);
}

/** Whether a move would leave the mover's king attacked. The victim stands on `to`, except in en passant. */
export function exposesKing(board: Placement, from: number, to: number, victimSquare: number): boolean {
  const { pieces } = board;
  const piece = board.at(from);
  const victim = board.at(victimSquare);
  const { king } = board.army(colourOf(piece));
  pieces[from] = pieces[victimSquare] = EMPTY;
  pieces[to] = piece;
  const exposed = isAttacked(board, from === king ? to : king, otherColour(colourOf(piece)));
  pieces[to] = EMPTY;
  pieces[victimSquare] = victim;
  pieces[from] = piece;
  return exposed;
}

/** The material that a move wins if both sides then take on its square, weakest piece first, while that pays. */
export function exchangeGain(board: Placement, from: number, to: number): number {
  const { pieces } = board;
  const piece = board.at(from);
  const victim = board.at(to);
  const enemy = otherColour(colourOf(piece));
  if (victim === pieceOf(KING, enemy)) return worthOf(victim);
  pieces[from] = EMPTY;
  pieces[to] = piece;
  const reply = weakestAttacker(board, to, enemy);
  const loss = reply === NO_SQUARE ? 0 : Math.max(0, exchangeGain(board, reply, to));
  pieces[to] = victim;
  pieces[from] = piece;
  return worthOf(victim) - loss;
}
