import { type Colour, otherColour } from '../../shared/position.ts';
import { kindOf, PAWN } from './pieces.ts';
import type { Placement } from './placement.ts';
import { fileOf, forward, rankOf, SQUARES } from './squares.ts';

/** The rank of a file without pawns, where no pawn can stand. */
const NONE = 7;

/** The pawn structure. Its tables begin one place early, so that the neighbours of the a-file can be asked about. */
export class Pawns {
  private readonly ranks = new Int8Array(2 * 10);
  private readonly guards = new Int8Array(1 + SQUARES);

  survey(board: Placement): void {
    this.ranks.fill(NONE);
    this.guards.fill(0);
    this.surveyArmy(board, 0);
    this.surveyArmy(board, 1);
  }

  /** The rank of this colour's least advanced pawn on a file. */
  rearmost(file: number, colour: Colour): number {
    return this.ranks[2 * (1 + file) + colour] as number;
  }

  has(file: number, colour: Colour): boolean {
    return this.rearmost(file, colour) !== NONE;
  }

  guard(square: number, colour: Colour): boolean {
    return ((this.guards[1 + square] as number) & (1 << colour)) !== 0;
  }

  isPassed(square: number, colour: Colour): boolean {
    return !this.isOpposed(square, 0, colour) && this.isOutOfReach(square, colour);
  }

  isOutpost(square: number, colour: Colour): boolean {
    return rankOf(square, colour) >= 3 && this.guard(square, colour) && this.isOutOfReach(square, colour);
  }

  private isOutOfReach(square: number, colour: Colour): boolean {
    return !this.isOpposed(square, -1, colour) && !this.isOpposed(square, 1, colour);
  }

  /** Whether an enemy pawn stands further up the board, so many files aside. */
  private isOpposed(square: number, aside: number, colour: Colour): boolean {
    const enemy = otherColour(colour);
    return this.rearmost(fileOf(square) + aside, enemy) < rankOf(square, enemy);
  }

  private surveyArmy(board: Placement, colour: Colour): void {
    const { squares, size } = board.army(colour);
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      if (kindOf(board.at(square)) !== PAWN) continue;
      const file = fileOf(square);
      const ahead = 1 + square + forward(colour);
      this.ranks[2 * (1 + file) + colour] = Math.min(this.rearmost(file, colour), rankOf(square, colour));
      (this.guards[ahead - 1] as number) |= 1 << colour;
      (this.guards[ahead + 1] as number) |= 1 << colour;
    }
  }
}
