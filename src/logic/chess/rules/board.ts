import { type Colour, otherColour } from '../../shared/position.ts';
import { Piece, type Role } from './piece.ts';
import { Square } from './square.ts';

/** Where the pieces stand. It never changes; a move gives another. */
export class Board {
  static readonly EMPTY = new Board(Square.ALL.map(() => undefined));

  private constructor(private readonly cells: readonly (Piece | undefined)[]) {}

  at(square: Square): Piece | undefined {
    return this.cells[square.index];
  }

  /** With a piece put on a square, or with the square emptied. */
  with(square: Square, piece: Piece | undefined): Board {
    return new Board(this.cells.with(square.index, piece));
  }

  /** With a piece moved. It may arrive as another, by promotion. */
  moved(from: Square, to: Square, arriving = this.at(from)): Board {
    const cells = this.cells.slice();
    cells[from.index] = undefined;
    cells[to.index] = arriving;
    return new Board(cells);
  }

  entries(): (readonly [Square, Piece])[] {
    return Square.ALL.flatMap((square) => {
      const piece = this.at(square);
      return piece ? [[square, piece] as const] : [];
    });
  }

  /** As a board is printed: rank 8 first. */
  ranks(): (Piece | undefined)[][] {
    return Array.from({ length: 8 }, (_, row) => this.cells.slice(56 - 8 * row, 64 - 8 * row));
  }

  squaresOf(colour: Colour, role: Role): Square[] {
    const piece = Piece.of(colour, role);
    return Square.ALL.filter((square) => this.at(square) === piece);
  }

  /** The first of these squares that holds a piece. */
  obstacle(path: readonly Square[]): Square | undefined {
    return path.find((square) => this.at(square));
  }

  attacks(from: Square, target: Square): boolean {
    const path = this.at(from)?.path(from, target, true);
    return path ? !this.obstacle(path) : false;
  }

  isAttacked(target: Square, by: Colour): boolean {
    return Square.ALL.some((from) => this.at(from)?.colour === by && this.attacks(from, target));
  }

  /** The square of this colour's king, if that is attacked. */
  attackedKing(colour: Colour): Square | null {
    const king = Square.ALL[this.cells.indexOf(Piece.of(colour, 'king'))];
    return king && this.isAttacked(king, otherColour(colour)) ? king : null;
  }

  equals(other: Board): boolean {
    return this.cells.every((piece, index) => piece === other.cells[index]);
  }
}
