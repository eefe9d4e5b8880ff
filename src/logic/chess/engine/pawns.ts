import { COLOUR_NUMBERS, type Colour, otherColour } from '../../shared/position.ts';
import { Control } from './control.ts';
import { PAWN, pieceOf } from './pieces.ts';
import type { Placement } from './placement.ts';
import { fileOf, forward, isOnBoard, placeOf, rankOf, shadeOf } from './squares.ts';
import type { Tally } from './tally.ts';
import { TERM } from './terms.ts';

/** The rank of a file without pawns, where no pawn can stand. */
const NONE = 7;

/** What follows from the pawns alone. They seldom move, so one survey serves many positions. */
export class Pawns {
  key = -1;
  /** Their share of the tally. */
  opening = 0;
  ending = 0;
  readonly control = new Control();
  readonly passed: number[] = [];
  /** It begins one file early and ends one late, so that every file has neighbours. */
  private readonly ranks = new Int8Array(2 * 10);
  private readonly shades = new Int8Array(2 * 2);

  /** Starts the tally afresh with the pawns' features. */
  survey(board: Placement, tally: Tally): void {
    this.key = board.pawnKey;
    this.ranks.fill(NONE);
    this.shades.fill(0);
    this.control.clear();
    this.passed.length = tally.opening = tally.ending = 0;
    forEachPawn(board, (square, colour) => this.note(square, colour));
    forEachPawn(board, (square, colour) => this.judge(square, colour, tally));
    this.opening = tally.opening;
    this.ending = tally.ending;
  }

  /** The rank of this colour's least advanced pawn on a file. */
  rearmost(file: number, colour: Colour): number {
    return this.ranks[2 * (1 + file) + colour] as number;
  }

  has(file: number, colour: Colour): boolean {
    return this.rearmost(file, colour) !== NONE;
  }

  onShadeOf(square: number, colour: Colour): number {
    return this.shades[2 * shadeOf(square) + colour] as number;
  }

  isOutpost(square: number, colour: Colour): boolean {
    return rankOf(square, colour) >= 3 && this.control.count(square, colour) > 0 && this.isOutOfReach(square, colour);
  }

  private isOutOfReach(square: number, colour: Colour): boolean {
    return !this.isOpposed(square, -1, colour) && !this.isOpposed(square, 1, colour);
  }

  /** Whether an enemy pawn stands further up the board, so many files aside. */
  private isOpposed(square: number, aside: number, colour: Colour): boolean {
    const enemy = otherColour(colour);
    return this.rearmost(fileOf(square) + aside, enemy) < rankOf(square, enemy);
  }

  private note(square: number, colour: Colour): void {
    const file = fileOf(square);
    const ahead = square + forward(colour);
    this.ranks[2 * (1 + file) + colour] = Math.min(this.rearmost(file, colour), rankOf(square, colour));
    (this.shades[2 * shadeOf(square) + colour] as number)++;
    for (let to = ahead - 1; to <= ahead + 1; to += 2) if (isOnBoard(to)) this.control.mark(to, PAWN, colour);
  }

  private judge(square: number, colour: Colour, tally: Tally): void {
    const file = fileOf(square);
    const rank = rankOf(square, colour);
    const isOpen = !this.isOpposed(square, 0, colour);
    const neighbour = Math.min(this.rearmost(file - 1, colour), this.rearmost(file + 1, colour));
    tally.add(TERM.material, colour, 1);
    tally.add(TERM.pawnPlace + placeOf(square, colour), colour, 1);
    if (this.rearmost(file, colour) < rank) tally.add(TERM.doubled, colour, 1);
    if (neighbour > rank) tally.add((neighbour === NONE ? TERM.isolated : TERM.backward) + Number(isOpen), colour, 1);
    if (this.control.count(square, colour) > 0) tally.add(TERM.supported + rank, colour, 1);
    if (this.control.count(square + forward(colour), colour) > 0) tally.add(TERM.abreast + rank, colour, 1);
    if (!isOpen || !this.isOutOfReach(square, colour)) return;
    tally.add(TERM.passed + rank, colour, 1);
    this.passed.push(square);
  }
}

function forEachPawn(board: Placement, visit: (square: number, colour: Colour) => void): void {
  for (const colour of COLOUR_NUMBERS) {
    const { squares, size } = board.army(colour);
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      if (board.at(square) === pieceOf(PAWN, colour)) visit(square, colour);
    }
  }
}
