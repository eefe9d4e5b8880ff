import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { EMPTY } from './pieces.ts';
import { SQUARES, squareNamed } from './squares.ts';

export interface Castling {
  /** Its bit among a position's rights, and its letter in a FEN. */
  readonly right: number;
  readonly letter: string;
  readonly colour: Colour;
  readonly king: number;
  readonly rook: number;
  readonly step: number;
}

export const CASTLINGS: readonly Castling[] = [
  { right: 1, letter: 'K', colour: 0, king: squareNamed('e1'), rook: squareNamed('h1'), step: 1 },
  { right: 2, letter: 'Q', colour: 0, king: squareNamed('e1'), rook: squareNamed('a1'), step: -1 },
  { right: 4, letter: 'k', colour: 1, king: squareNamed('e8'), rook: squareNamed('h8'), step: 1 },
  { right: 8, letter: 'q', colour: 1, king: squareNamed('e8'), rook: squareNamed('a8'), step: -1 },
];

export function rightsWhere(holds: (castling: Castling) => boolean): number {
  return CASTLINGS.filter(holds).reduce((rights, { right }) => rights | right, 0);
}

const RIGHTS_KEPT = Int8Array.from({ length: SQUARES }, (_, square) =>
  rightsWhere(({ king, rook }) => square !== king && square !== rook),
);

export function rightsAfter(rights: number, from: number, to: number): number {
  return rights & (RIGHTS_KEPT[from] as number) & (RIGHTS_KEPT[to] as number);
}

/** Where the rook starts when the king castles between these squares. */
export function rookHome(from: number, to: number): number {
  return to > from ? from + 3 : from - 4;
}

/** Nothing stands between king and rook, and the squares that the king crosses and reaches are not attacked. */
export function isWayClear(board: Board, { colour, king, rook, step }: Castling): boolean {
  for (let square = king + step; square !== rook; square += step) if (board.at(square) !== EMPTY) return false;
  const { cover } = board.state;
  return (cover.reaches(king + step, otherColour(colour)) | cover.reaches(king + 2 * step, otherColour(colour))) === 0;
}
