import { LETTERS } from './pieces.ts';
import { nameOfSquare, squareNamed } from './squares.ts';

/** Two squares and the kind that a pawn becomes, in one number. Castling and en passant show on the board. */
export type Move = number;
export const NO_MOVE: Move = 0;

export const moveOf = (from: number, to: number, promotion = 0): Move => from | (to << 6) | (promotion << 12);

export const originOf = (move: Move): number => move & 63;

export const targetOf = (move: Move): number => (move >> 6) & 63;

export const promotionOf = (move: Move): number => move >> 12;

/** As UCI writes it: `e2e4`, `e1g1`, `a7a8q`. */
export const nameOfMove = (move: Move): string =>
  `${nameOfSquare(originOf(move))}${nameOfSquare(targetOf(move))}${LETTERS.charAt(promotionOf(move))}`.trim();

export const moveNamed = (name: string): Move =>
  moveOf(squareNamed(name), squareNamed(name.slice(2)), LETTERS.indexOf(name[4] ?? ' '));
