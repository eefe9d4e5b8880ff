import { LETTERS } from './pieces.ts';
import { nameOfSquare, squareNamed } from './squares.ts';

/** Two squares and the kind that a pawn becomes, in one number. Castling and en passant show on the board. */
export type Move = number;
export const NO_MOVE: Move = 0;

export function moveOf(from: number, to: number, promotion = 0): Move {
  return from | (to << 7) | (promotion << 14);
}

export function originOf(move: Move): number {
  return move & 127;
}

export function targetOf(move: Move): number {
  return (move >> 7) & 127;
}

export function promotionOf(move: Move): number {
  return move >> 14;
}

/** As UCI writes it: `e2e4`, `e1g1`, `a7a8q`. */
export function nameOfMove(move: Move): string {
  return `${nameOfSquare(originOf(move))}${nameOfSquare(targetOf(move))}${LETTERS.charAt(promotionOf(move))}`.trim();
}

export function moveNamed(name: string): Move {
  return moveOf(squareNamed(name), squareNamed(name.slice(2)), LETTERS.indexOf(name[4] ?? ' '));
}
