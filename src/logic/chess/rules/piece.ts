import type { Colour } from '../../shared/position.ts';
import { DIAGONAL, type Direction, LEAPS, STRAIGHT } from './direction.ts';
import { Square } from './square.ts';

export const ROLES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;
export type Role = (typeof ROLES)[number];

export const PROMOTIONS: readonly Role[] = ['queen', 'rook', 'bishop', 'knight'];

const ANY_DISTANCE = 7;

/** A piece knows how it moves. What stands in its way is the board's business. */
export abstract class Piece {
  private readonly reaches: (readonly Square[])[] = [];

  constructor(
    readonly colour: Colour,
    readonly role: Role,
  ) {}

  static of(colour: Colour, role: Role): Piece {
    return SETS[colour][role];
  }

  /** The squares that it would pass over, or null if it does not move like that. */
  path(from: Square, to: Square, capturing: boolean): readonly Square[] | null {
    const route = from.routeTo(to);
    return route && route.between.length < this.range(route.direction, from, capturing) ? route.between : null;
  }

  /** Every square that it could move to or capture on, were nothing in its way. */
  reach(from: Square): readonly Square[] {
    const reach =
      this.reaches[from.index] ?? Square.ALL.filter((to) => this.path(from, to, false) ?? this.path(from, to, true));
    this.reaches[from.index] = reach;
    return reach;
  }

  promotesOn(square: Square): boolean {
    return this.role === 'pawn' && (square.rank === 0 || square.rank === 7);
  }

  /** How many steps it may take in a direction. */
  protected abstract range(direction: Direction, from: Square, capturing: boolean): number;
}

class Pawn extends Piece {
  protected range({ files, ranks }: Direction, from: Square, capturing: boolean): number {
    const [forward, homeRank] = this.colour === 0 ? [1, 1] : [-1, 6];
    if (ranks !== forward || Math.abs(files) !== (capturing ? 1 : 0)) return 0;
    return from.rank === homeRank && !capturing ? 2 : 1;
  }
}

class Knight extends Piece {
  protected range(direction: Direction): number {
    return LEAPS.includes(direction) ? 1 : 0;
  }
}

class Bishop extends Piece {
  protected range(direction: Direction): number {
    return DIAGONAL.includes(direction) ? ANY_DISTANCE : 0;
  }
}

class Rook extends Piece {
  protected range(direction: Direction): number {
    return STRAIGHT.includes(direction) ? ANY_DISTANCE : 0;
  }
}

class Queen extends Piece {
  protected range(direction: Direction): number {
    return LEAPS.includes(direction) ? 0 : ANY_DISTANCE;
  }
}

class King extends Piece {
  protected range(direction: Direction): number {
    return LEAPS.includes(direction) ? 0 : 1;
  }
}

const SETS = [setOf(0), setOf(1)] as const;

function setOf(colour: Colour): Readonly<Record<Role, Piece>> {
  return {
    pawn: new Pawn(colour, 'pawn'),
    knight: new Knight(colour, 'knight'),
    bishop: new Bishop(colour, 'bishop'),
    rook: new Rook(colour, 'rook'),
    queen: new Queen(colour, 'queen'),
    king: new King(colour, 'king'),
  };
}
