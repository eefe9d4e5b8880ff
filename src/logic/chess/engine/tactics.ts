import { type Colour, otherColour } from '../../shared/position.ts';
import { sliderOn } from './attacks.ts';
import type { Board } from './board.ts';
import { TWICE, writeTargets } from './cover.ts';
import { inputs, kingOf } from './inputs.ts';
import { lineOf, NO_LINE, SIGHTS, sightOf } from './lines.ts';
import { BISHOP, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK } from './pieces.ts';
import { ANY, advanced, anyOf, beside, bitOf, lastOf, OCCUPIED, type Sets, setOf } from './sets.ts';
import { NO_SQUARE } from './squares.ts';
import { TRAITS } from './traits.ts';

/** What one side attacks or soon could: what a search would need several plies to find. */
export function describeTactics(board: Board, colour: Colour): void {
  describeThreats(board, colour);
  describePushes(board, colour);
  describePins(board, colour);
  describeHarassment(board, colour);
}

function describeThreats(board: Board, colour: Colour): void {
  const { sets } = board;
  const { cover } = board.state;
  const covered = cover.sets;
  const enemy = otherColour(colour);
  for (let half = 0; half < 2; half++) {
    const own = (sets[setOf(ANY, colour) + half] as number) & ~(sets[setOf(KING, colour) + half] as number);
    const firm = (covered[setOf(TWICE, colour) + half] as number) | (covered[setOf(PAWN, colour) + half] as number);
    for (let attacked = own & (covered[setOf(ANY, enemy) + half] as number); attacked !== 0; ) {
      const square = lastOf(attacked, half);
      attacked ^= 1 << square;
      const kinds = 6 * (kindOf(board.at(square)) - PAWN) + cover.weakestKind(square, enemy) - PAWN;
      const defence = cover.reaches(square, colour) + ((firm >> square) & 1);
      inputs.add(TRAITS.threat, 6 * kinds + 2 * defence + bitOf(covered, setOf(TWICE, enemy), square), colour);
    }
  }
}

function describePushes({ sets, state }: Board, colour: Colour): void {
  const covered = state.cover.sets;
  const enemy = otherColour(colour);
  const pawns = setOf(PAWN, colour);
  const others = setOf(ANY, enemy);
  const low = (sets[others] as number) ^ (sets[setOf(PAWN, enemy)] as number);
  const high = (sets[others + 1] as number) ^ (sets[setOf(PAWN, enemy) + 1] as number);
  let forks = 0;
  for (let half = 0; half < 2; half++) {
    const barred = (sets[OCCUPIED + half] as number) | (covered[setOf(PAWN, enemy) + half] as number);
    const held = (covered[setOf(ANY, colour) + half] as number) | ~(covered[others + half] as number);
    const steps = advanced(sets[pawns] as number, sets[pawns + 1] as number, colour, half);
    forks |= steps & held & ~barred & beside(advanced(low, high, enemy, half));
  }
  if (forks !== 0) inputs.add(TRAITS.push, 0, colour);
}

const PIN = { toKing: 0, toKingByQueen: 1, toQueen: 2 };

/** And discovered attacks, where the piece in between is one's own. */
function describePins(board: Board, colour: Colour): void {
  const { sets } = board;
  const { squares, officers } = board.army(colour);
  const enemy = otherColour(colour);
  const king = kingOf(board, enemy);
  const queen = anyOf(sets[setOf(QUEEN, enemy)] as number, sets[setOf(QUEEN, enemy) + 1] as number);
  for (let index = 0; index < officers; index++) {
    const square = squares[index] as number;
    const kind = kindOf(board.at(square));
    if (kind === KNIGHT || kind === KING) continue;
    const toKing = lineOf(square, king);
    if (toKing !== NO_LINE && (kind === QUEEN || kind === sliderOn(toKing)))
      describePin(board, square, king, kind === QUEEN ? PIN.toKingByQueen : PIN.toKing, colour);
    const toQueen = queen === NO_SQUARE ? NO_LINE : lineOf(square, queen);
    if (toQueen !== NO_LINE && kind === sliderOn(toQueen)) describePin(board, square, queen, PIN.toQueen, colour);
  }
}

function describePin(board: Board, from: number, target: number, sort: number, colour: Colour): void {
  const { sets } = board;
  const near = sightOf(sets, from, lineOf(from, target));
  const far = sightOf(sets, target, lineOf(from, target));
  const between = anyOf(
    (SIGHTS[near] as number) & (SIGHTS[far] as number) & (sets[OCCUPIED] as number),
    (SIGHTS[near + 1] as number) & (SIGHTS[far + 1] as number) & (sets[OCCUPIED + 1] as number),
  );
  if (between === NO_SQUARE) return;
  const piece = (board.at(between) ^ colour) - 2 * PAWN;
  const isPressed = bitOf(board.state.cover.sets, setOf(TWICE, colour), between);
  inputs.add(TRAITS.pin, 2 * (12 * sort + piece) + isPressed, colour);
}

const HARASSED = { queen: 0, rook: 3, looseBishop: 4, looseRook: 5 };

function describeHarassment(board: Board, colour: Colour): void {
  const enemy = otherColour(colour);
  const { squares, officers } = board.army(enemy);
  for (let index = 0; index < officers; index++) {
    const square = squares[index] as number;
    const victim = kindOf(board.at(square));
    const isLoose = board.state.cover.reaches(square, enemy) === 0;
    if (victim === QUEEN) {
      for (let kind = KNIGHT; kind <= ROOK; kind++)
        if (canHarass(board, kind, square, colour)) inputs.add(TRAITS.harass, HARASSED.queen + kind - KNIGHT, colour);
    } else if ((victim === ROOK || (victim === BISHOP && isLoose)) && canHarass(board, KNIGHT, square, colour)) {
      const loose = victim === ROOK ? HARASSED.looseRook : HARASSED.looseBishop;
      inputs.add(TRAITS.harass, isLoose ? loose : HARASSED.rook, colour);
    }
  }
}

/** The squares from which a piece would attack its victim. */
const PERCHES: Sets = new Int32Array(2);

/** From a safe square. A bishop or a rook must be defended there, since its victim is a queen. */
function canHarass({ sets, state }: Board, kind: number, square: number, colour: Colour): boolean {
  const { cover } = state;
  writeTargets(sets, kind, square, PERCHES, 0);
  for (let half = 0; half < 2; half++) {
    let perches = (PERCHES[half] as number) & (cover.sets[setOf(kind, colour) + half] as number);
    if (perches === 0) continue;
    if (kind !== KNIGHT) perches &= cover.sets[setOf(TWICE, colour) + half] as number;
    const safe = ~(cover.sets[setOf(ANY, otherColour(colour)) + half] as number) | cover.outnumbered(colour, half);
    if (perches & safe & ~(sets[setOf(ANY, colour) + half] as number)) return true;
  }
  return false;
}
