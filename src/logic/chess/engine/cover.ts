import type { Colour } from '../../shared/position.ts';
import { FALLING, RANK, RISING, SIGHTS, sightAcross, sightOnFile } from './lines.ts';
import { BISHOP, KING, KNIGHT, kindOf, PAWN, ROOK } from './pieces.ts';
import type { Placement } from './placement.ts';
import { ANY, around, bitOf, FILE_A, KING_TARGETS, KNIGHT_TARGETS, OCCUPIED, type Sets, setOf } from './sets.ts';
import { SQUARES } from './squares.ts';

/** The set that the piece on a square covers, unless it is a pawn. */
export function coverFrom(square: number): number {
  return OCCUPIED + 2 * square;
}

/**
 * The squares that each piece attacks or defends, and each kind of each colour. It is worked out once for a position, and
 * then serves to list the moves, to order them and to judge the position.
 */
export class Cover {
  readonly sets: Sets = new Int32Array(coverFrom(SQUARES));

  survey(board: Placement): void {
    this.surveySide(board, 0);
    this.surveySide(board, 1);
  }

  /** 1 or 0. */
  reaches(square: number, by: Colour): number {
    return bitOf(this.sets, setOf(ANY, by), square);
  }

  /** The least valuable kind that covers a square, or more than `KING` if none does. */
  weakestKind(square: number, by: Colour): number {
    if (this.reaches(square, by) === 0) return KING + 1;
    let kind = PAWN;
    while (bitOf(this.sets, setOf(kind, by), square) === 0) kind++;
    return kind;
  }

  private surveySide(board: Placement, colour: Colour): void {
    const { sets } = this;
    const { squares, officers } = board.army(colour);
    for (let kind = KNIGHT; kind <= KING; kind++) sets[setOf(kind, colour)] = sets[setOf(kind, colour) + 1] = 0;
    this.surveyPawns(board.sets, colour);
    let low = sets[setOf(PAWN, colour)] as number;
    let high = sets[setOf(PAWN, colour) + 1] as number;
    for (let index = 0; index < officers; index++) {
      const square = squares[index] as number;
      const kind = kindOf(board.at(square));
      const own = coverFrom(square);
      writeTargets(board.sets, kind, square, sets, own);
      low |= (sets[setOf(kind, colour)] as number) |= sets[own] as number;
      high |= (sets[setOf(kind, colour) + 1] as number) |= sets[own + 1] as number;
    }
    sets[setOf(ANY, colour)] = low;
    sets[setOf(ANY, colour) + 1] = high;
  }

  private surveyPawns(placed: Sets, colour: Colour): void {
    const pawns = setOf(PAWN, colour);
    const low = beside(placed[pawns] as number);
    const high = beside(placed[pawns + 1] as number);
    this.sets[pawns] = colour === 0 ? low << 8 : (low >>> 8) | (high << 24);
    this.sets[pawns + 1] = colour === 0 ? (high << 8) | (low >>> 24) : high >>> 8;
  }
}

function beside(word: number): number {
  return ((word & ~FILE_A) >>> 1) | ((word << 1) & ~FILE_A);
}

/** Writes into a set what a piece other than a pawn would cover from a square. */
export function writeTargets(placed: Sets, kind: number, square: number, into: Sets, set: number): void {
  let low = 0;
  let high = 0;
  if (kind === KNIGHT) {
    low = KNIGHT_TARGETS[around(square, 0)] as number;
    high = KNIGHT_TARGETS[around(square, 0) + 1] as number;
  } else if (kind === KING) {
    low = KING_TARGETS[around(square, 0)] as number;
    high = KING_TARGETS[around(square, 0) + 1] as number;
  } else {
    if (kind !== ROOK) {
      const rising = sightAcross(placed, square, RISING);
      const falling = sightAcross(placed, square, FALLING);
      low = (SIGHTS[rising] as number) | (SIGHTS[falling] as number);
      high = (SIGHTS[rising | 1] as number) | (SIGHTS[falling | 1] as number);
    }
    if (kind !== BISHOP) {
      const rank = sightAcross(placed, square, RANK);
      const file = sightOnFile(placed, square);
      low |= (SIGHTS[rank] as number) | (SIGHTS[file] as number);
      high |= (SIGHTS[rank | 1] as number) | (SIGHTS[file | 1] as number);
    }
  }
  into[set] = low;
  into[set + 1] = high;
}
