import { type Colour, otherColour } from '../../shared/position.ts';
import { FALLING, RANK, RISING, SIGHTS, sightAcross, sightOnFile } from './lines.ts';
import { BISHOP, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK } from './pieces.ts';
import type { Placement } from './placement.ts';
import {
  ANY,
  advanced,
  around,
  beside,
  bitOf,
  FILE_A,
  KING_TARGETS,
  KNIGHT_TARGETS,
  type Sets,
  setOf,
} from './sets.ts';
import { SQUARES } from './squares.ts';

/** In place of a kind: the squares that two or more of a colour's pieces cover. */
export const TWICE = KING + 1;

/** The set that the piece on a square covers, unless it is a pawn. */
export const coverFrom = (square: number): number => 4 * (TWICE + 1) + 2 * square;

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

  /** One half of the squares that this colour covers twice, and the other at most once, with its king or queen. */
  outnumbered(by: Colour, half: number): number {
    const { sets } = this;
    const enemy = otherColour(by);
    let held = sets[setOf(TWICE, enemy) + half] as number;
    for (let kind = PAWN; kind <= ROOK; kind++) held |= sets[setOf(kind, enemy) + half] as number;
    return (sets[setOf(TWICE, by) + half] as number) & ~held;
  }

  /** One half of a colour's knights to queens that stand to be lost: a lesser piece attacks them, or nothing defends them. */
  menaced(placed: Sets, colour: Colour, half: number): number {
    const { sets } = this;
    const enemy = otherColour(colour);
    let perils = (sets[setOf(ANY, enemy) + half] as number) & ~(sets[setOf(ANY, colour) + half] as number);
    let menaced = 0;
    perils |= sets[setOf(PAWN, enemy) + half] as number;
    for (let kind = KNIGHT; kind <= QUEEN; kind++) {
      menaced |= perils & (placed[setOf(kind, colour) + half] as number);
      // A knight is no less than a bishop.
      if (kind !== KNIGHT)
        perils |= (sets[setOf(kind, enemy) + half] as number) | (sets[setOf(KNIGHT, enemy) + half] as number);
    }
    return menaced;
  }

  private surveySide(board: Placement, colour: Colour): void {
    const { sets } = this;
    const { squares, officers } = board.army(colour);
    for (let kind = KNIGHT; kind <= KING; kind++) sets[setOf(kind, colour)] = sets[setOf(kind, colour) + 1] = 0;
    this.surveyPawns(board.sets, colour);
    let low = sets[setOf(PAWN, colour)] as number;
    let high = sets[setOf(PAWN, colour) + 1] as number;
    let lowTwice = 0;
    let highTwice = 0;
    for (let index = 0; index < officers; index++) {
      const square = squares[index] as number;
      const kind = kindOf(board.at(square));
      const own = coverFrom(square);
      writeTargets(board.sets, kind, square, sets, own);
      lowTwice |= low & (sets[own] as number);
      highTwice |= high & (sets[own + 1] as number);
      low |= (sets[setOf(kind, colour)] as number) |= sets[own] as number;
      high |= (sets[setOf(kind, colour) + 1] as number) |= sets[own + 1] as number;
    }
    sets[setOf(ANY, colour)] = low;
    sets[setOf(ANY, colour) + 1] = high;
    (sets[setOf(TWICE, colour)] as number) |= lowTwice;
    (sets[setOf(TWICE, colour) + 1] as number) |= highTwice;
  }

  private surveyPawns(placed: Sets, colour: Colour): void {
    const pawns = setOf(PAWN, colour);
    for (let half = 0; half < 2; half++) {
      const ahead = advanced(placed[pawns] as number, placed[pawns + 1] as number, colour, half);
      this.sets[pawns + half] = beside(ahead);
      this.sets[setOf(TWICE, colour) + half] = ((ahead & ~FILE_A) >>> 1) & (ahead << 1) & ~FILE_A;
    }
  }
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
