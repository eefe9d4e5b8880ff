import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { coverFrom } from './cover.ts';
import { inputs, kingOf } from './inputs.ts';
import { BISHOP, EMPTY, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK } from './pieces.ts';
import { ANY, around, bitOf, FILE_A, LIGHT_SQUARES, lastOf, neighbours, overlap, setOf, sizeOf } from './sets.ts';
import { describeSiege } from './siege.ts';
import { fileOf, filesApart, forward, rankOf, ranksApart, shadeOf } from './squares.ts';
import { SPAN_AHEAD } from './structure.ts';
import { describeTactics } from './tactics.ts';
import { TRAITS } from './traits.ts';

const KING_ZONE = neighbours((files, ranks) => files <= 1 && ranks >= -1 && ranks <= 2);
const FILE_ONWARD = neighbours((files, ranks) => files === 0 && ranks >= 0);

/** What one side's pieces do: all that `describeStructure` leaves out. */
export function describeActivity(board: Board, colour: Colour): void {
  if (colour === board.turn) inputs.add(TRAITS.turn, 0, colour);
  const rights = (board.state.rights >> (2 * colour)) & 3;
  if (rights !== 0) inputs.add(TRAITS.rights, rights - 1, colour);
  describeOfficers(board, colour);
  describeTactics(board, colour);
  describePassages(board, colour);
  describeSiege(board, colour);
}

function describeOfficers(board: Board, colour: Colour): void {
  const { sets } = board;
  const covered = board.state.cover.sets;
  const { squares, officers } = board.army(colour);
  const enemy = otherColour(colour);
  const king = kingOf(board, enemy);
  const pawns = setOf(PAWN, colour);
  const freeLow = ~((sets[pawns] as number) | (covered[setOf(PAWN, enemy)] as number));
  const freeHigh = ~((sets[pawns + 1] as number) | (covered[setOf(PAWN, enemy) + 1] as number));
  let attackers = 0;
  let bishops = 0;
  let hasQueen = 0;
  for (let index = 0; index < officers; index++) {
    const square = squares[index] as number;
    const kind = kindOf(board.at(square));
    if (kind === KING) continue;
    const own = coverFrom(square);
    const moves = sizeOf((covered[own] as number) & freeLow, (covered[own + 1] as number) & freeHigh);
    const place = 5 * Math.min(filesApart(square, king), 4) + Math.min(ranksApart(square, king), 4);
    inputs.addPiece(board.at(square), square);
    inputs.add(TRAITS.mobility, 15 * (kind - KNIGHT) + (kind === QUEEN ? moves >> 1 : moves), colour);
    inputs.add(TRAITS.approach, 25 * (kind - KNIGHT) + place, colour);
    if (bitOf(covered, setOf(ANY, colour), square) === 0) inputs.add(TRAITS.loose, kind - KNIGHT, colour);
    if (overlap(covered, own, KING_ZONE, around(king, enemy))) attackers++;
    if (kind === QUEEN) hasQueen = 1;
    else describeAmongPawns(board, square, kind, colour);
    if (kind === BISHOP && ++bishops === 2) inputs.add(TRAITS.bishopPair, 0, colour);
  }
  inputs.add(TRAITS.siege, 2 * Math.min(attackers, 4) + hasQueen, colour);
}

function describeAmongPawns({ sets, state }: Board, square: number, kind: number, colour: Colour): void {
  const own = setOf(PAWN, colour);
  const others = setOf(PAWN, otherColour(colour));
  if (kind === ROOK) {
    const file = FILE_A << fileOf(square);
    const isOwn = (((sets[own] as number) | (sets[own + 1] as number)) & file) === 0 ? 0 : 2;
    const isOthers = (((sets[others] as number) | (sets[others + 1] as number)) & file) === 0 ? 0 : 1;
    inputs.add(TRAITS.rookFile, isOwn + isOthers, colour);
    return;
  }
  if (!overlap(FILE_ONWARD, around(square, colour), state.cover.sets, others))
    inputs.add(TRAITS.outpost, 2 * (kind - KNIGHT) + bitOf(state.cover.sets, own, square), colour);
  if (kind === KNIGHT) return;
  const shade = shadeOf(square) === 1 ? LIGHT_SQUARES : ~LIGHT_SQUARES;
  const pawns = sizeOf((sets[own] as number) & shade, (sets[own + 1] as number) & shade);
  inputs.add(TRAITS.bishopPawns, Math.min(pawns, 8), colour);
}

/** Of the passed pawns in the other side's half. */
function describePassages(board: Board, colour: Colour): void {
  const { sets } = board;
  const { cover } = board.state;
  const enemy = otherColour(colour);
  const farHalf = 1 - colour;
  for (let pawns = sets[setOf(PAWN, colour) + farHalf] as number; pawns !== 0; ) {
    const square = lastOf(pawns, farHalf);
    pawns ^= 1 << square;
    if (overlap(SPAN_AHEAD, around(square, colour), sets, setOf(PAWN, enemy))) continue;
    const ahead = square + forward(colour);
    const passage =
      board.at(ahead) !== EMPTY ? 0 : cover.reaches(ahead, enemy) === 0 ? 3 : 1 + cover.reaches(ahead, colour);
    inputs.add(TRAITS.passage, 4 * (rankOf(square, colour) - 4) + passage, colour);
  }
}
