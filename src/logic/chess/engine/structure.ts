import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { inputs, kingOf } from './inputs.ts';
import { KING, PAWN, pieceOf } from './pieces.ts';
import { around, bitOf, lastOf, neighbours, overlap, setOf } from './sets.ts';
import { distance, fileOf, forward, rankOf } from './squares.ts';
import { TRAITS } from './traits.ts';

const FILE_AHEAD = neighbours((files, ranks) => files === 0 && ranks > 0);
export const SPAN_AHEAD = neighbours((files, ranks) => files <= 1 && ranks > 0);
const FILES_BESIDE = neighbours((files) => files === 1);
const ABREAST = neighbours((files, ranks) => files === 1 && ranks === 0);
const BEHIND_BESIDE = neighbours((files, ranks) => files === 1 && ranks < 0);

const LINK = { defended: 0, abreast: 1, supportable: 2, backward: 3, isolated: 4 };
const FRONT = { doubled: 0, passed: 1, open: 2, rammed: 3, opposed: 4 };

/** One side's pawns and king. It looks at no other piece, so that its sums can be kept. */
export function describeStructure(board: Board, colour: Colour): void {
  for (let half = 0; half < 2; half++) {
    for (let pawns = board.sets[setOf(PAWN, colour) + half] as number; pawns !== 0; ) {
      const square = lastOf(pawns, half);
      pawns ^= 1 << square;
      describePawn(board, square, colour);
    }
  }
  const king = kingOf(board, colour);
  inputs.addPiece(pieceOf(KING, colour), king);
  for (let aside = fileOf(king) === 0 ? 0 : -1; aside <= (fileOf(king) === 7 ? 0 : 1); aside++) {
    const row = aside === 0 ? 10 : 0;
    inputs.add(TRAITS.shelter, row + stepsToPawn(board, king + aside, colour, colour), colour);
    inputs.add(TRAITS.shelter, row + 5 + stepsToPawn(board, king + aside, colour, otherColour(colour)), colour);
  }
}

function describePawn(board: Board, square: number, colour: Colour): void {
  const rank = rankOf(square, colour);
  const front = frontOf(board, square, colour);
  inputs.addPiece(pieceOf(PAWN, colour), square);
  inputs.add(TRAITS.pawnLink, 5 * (rank - 1) + linkOf(board, square, colour), colour);
  inputs.add(TRAITS.pawnFront, 5 * (rank - 1) + front, colour);
  if (front !== FRONT.passed || rank < 3) return;
  const ahead = square + forward(colour);
  inputs.add(TRAITS.escort, 8 * (rank - 3) + distance(ahead, kingOf(board, colour)), colour);
  inputs.add(TRAITS.chase, 8 * (rank - 3) + distance(ahead, kingOf(board, otherColour(colour))), colour);
}

function linkOf({ sets, state }: Board, square: number, colour: Colour): number {
  const own = setOf(PAWN, colour);
  const near = around(square, colour);
  if (bitOf(state.cover.sets, own, square) === 1) return LINK.defended;
  if (overlap(ABREAST, near, sets, own)) return LINK.abreast;
  if (overlap(BEHIND_BESIDE, near, sets, own)) return LINK.supportable;
  return overlap(FILES_BESIDE, near, sets, own) ? LINK.backward : LINK.isolated;
}

function frontOf({ sets }: Board, square: number, colour: Colour): number {
  const others = setOf(PAWN, otherColour(colour));
  const near = around(square, colour);
  if (overlap(FILE_AHEAD, near, sets, setOf(PAWN, colour))) return FRONT.doubled;
  if (!overlap(SPAN_AHEAD, near, sets, others)) return FRONT.passed;
  if (!overlap(FILE_AHEAD, near, sets, others)) return FRONT.open;
  return bitOf(sets, others, square + forward(colour)) === 1 ? FRONT.rammed : FRONT.opposed;
}

/** From 0 to 3, or 4 if there is none so near. */
function stepsToPawn(board: Board, square: number, colour: Colour, owner: Colour): number {
  for (let steps = 0; steps < 4 && rankOf(square, colour) + steps < 7; steps++)
    if (board.at(square + steps * forward(colour)) === pieceOf(PAWN, owner)) return steps;
  return 4;
}
