import type { Colour } from '../../shared/position.ts';
import { Random } from '../../shared/random.ts';
import { colourOf, EMPTY, forceOf, KING, kindOf, PAWN, PIECES } from './pieces.ts';
import { ANY, flip, OCCUPIED, type Sets, setOf, sizeOf } from './sets.ts';
import { NO_SQUARE, SQUARES } from './squares.ts';

/** Of 30 bits, which every JavaScript engine holds without allocating. */
export function randomKeys(length: number, stream: number): Int32Array {
  const random = new Random(0, stream);
  return Int32Array.from({ length }, () => random.below(2 ** 30));
}

const KEYS = randomKeys(PIECES * SQUARES, 0);
const LOCKS = randomKeys(PIECES * SQUARES, 1);

/** One colour's pieces. */
export class Army {
  /** The squares of its officers, which are all but the pawns. They are in order of kind, so a processor can foresee a loop's branches. */
  readonly squares = new Int8Array(SQUARES);
  officers = 0;
  size = 0;
  /** Of all its pieces. */
  force = 0;
  /** A hash of its pieces other than pawns. */
  key = 0;
  /** Under king-capture rules a set-up may have no king, or several, of which this is any one. */
  king = NO_SQUARE;
}

/** Where the pieces stand, by square and by colour. */
export class Placement {
  readonly pieces = new Int8Array(SQUARES);
  /** Whoever changes the `OCCUPIED` set to try out a move must put it back as it was. */
  readonly sets: Sets = new Int32Array(OCCUPIED + 2);
  /** A hash of the pawns alone. */
  pawnKey = 0;
  /** A hash of all the pieces, independent of `key`. */
  protected lock = 0;
  private readonly white = new Army();
  private readonly black = new Army();
  private readonly placeInArmy = new Int8Array(SQUARES);

  protected get key(): number {
    return this.pawnKey ^ this.white.key ^ this.black.key;
  }

  at(square: number): number {
    return this.pieces[square] as number;
  }

  army(colour: Colour): Army {
    return colour === 0 ? this.white : this.black;
  }

  count(kind: number, colour: Colour): number {
    return sizeOf(this.sets[setOf(kind, colour)] as number, this.sets[setOf(kind, colour) + 1] as number);
  }

  protected put(square: number, piece: number): void {
    const army = this.army(colourOf(piece));
    if (kindOf(piece) !== PAWN) {
      let place = army.officers++;
      for (; place > 0 && this.at(army.squares[place - 1] as number) > piece; place--)
        this.enlist(army, place, army.squares[place - 1] as number);
      this.enlist(army, place, square);
    }
    if (kindOf(piece) === KING) army.king = square;
    this.pieces[square] = piece;
    this.record(army, square, piece, 1);
  }

  protected lift(square: number): number {
    const piece = this.at(square);
    const army = this.army(colourOf(piece));
    if (kindOf(piece) !== PAWN) {
      army.officers--;
      for (let place = this.placeInArmy[square] as number; place < army.officers; place++)
        this.enlist(army, place, army.squares[place + 1] as number);
    }
    this.pieces[square] = EMPTY;
    this.record(army, square, piece, -1);
    return piece;
  }

  /** To an empty square. The piece keeps its place in its army. */
  protected shift(from: number, to: number): void {
    const piece = this.at(from);
    const army = this.army(colourOf(piece));
    const key = (KEYS[piece * SQUARES + from] as number) ^ (KEYS[piece * SQUARES + to] as number);
    if (kindOf(piece) === PAWN) this.pawnKey ^= key;
    else {
      army.key ^= key;
      this.enlist(army, this.placeInArmy[from] as number, to);
      if (kindOf(piece) === KING) army.king = to;
    }
    this.pieces[from] = EMPTY;
    this.pieces[to] = piece;
    this.lock ^= (LOCKS[piece * SQUARES + from] as number) ^ (LOCKS[piece * SQUARES + to] as number);
    this.mark(from, piece);
    this.mark(to, piece);
  }

  private enlist(army: Army, place: number, square: number): void {
    army.squares[place] = square;
    this.placeInArmy[square] = place;
  }

  private mark(square: number, piece: number): void {
    flip(this.sets, setOf(kindOf(piece), colourOf(piece)), square);
    flip(this.sets, setOf(ANY, colourOf(piece)), square);
    flip(this.sets, OCCUPIED, square);
  }

  private record(army: Army, square: number, piece: number, change: number): void {
    const key = KEYS[piece * SQUARES + square] as number;
    this.mark(square, piece);
    army.size += change;
    army.force += Math.imul(change, forceOf(piece));
    if (kindOf(piece) === PAWN) this.pawnKey ^= key;
    else army.key ^= key;
    this.lock ^= LOCKS[piece * SQUARES + square] as number;
  }
}
