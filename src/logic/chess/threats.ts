import type { MoveEvent } from '../match/occasions.ts';
import type { GameSoFar } from '../shared/engine.ts';
import type { Colour } from '../shared/position.ts';
import { Board } from './engine/board/board.ts';
import { legalMoves } from './engine/board/movegen.ts';
import { see } from './engine/board/see.ts';
import {
  fromSquare,
  moveFromUci,
  NO_MOVE,
  PAWN,
  pieceValue,
  promotionOf,
  QUEEN,
  squareName,
  toSquare,
  typeOf,
} from './engine/board/types.ts';
import type { ChessPosition } from './position.ts';
import type { ChessVariant } from './variants.ts';

/** In centipawns. Less is a trade, not a piece won. */
const PIECE_WON = 200;

/**
 * The squares of this colour's pieces that the other could take at a profit, the dearest first. Pawns do not count, and
 * nor does anything while a check must be answered.
 */
export function hangingPieces({ fen, rules, turn, check, outcome }: ChessPosition, colour: Colour): string[] {
  if (outcome || check) return [];
  const board = new Board(fen, rules);
  if (turn === colour) board.makeNullMove();
  const squares = legalMoves(board)
    .filter((move) => typeOf(board.at(toSquare(move))) > PAWN && see(board, fromSquare(move), toSquare(move)) > 0)
    .map(toSquare);
  return [...new Set(squares)].sort((a, b) => pieceValue(board.at(b)) - pieceValue(board.at(a))).map(squareName);
}

/** What each move did. */
export function chessMoveEvents({ variant, moves }: GameSoFar<ChessVariant>): (MoveEvent | null)[] {
  const board = Board.after(variant, []);
  return moves.map(moveFromUci).map((move) => {
    const justLost = pieceValue(board.state.captured);
    const gain = move === NO_MOVE ? 0 : see(board, fromSquare(move), toSquare(move)) - justLost;
    board.makeMove(move);
    const victim = typeOf(board.state.captured);
    if (gain >= PIECE_WON && victim === QUEEN) return 'queen';
    if (promotionOf(move)) return 'promotion';
    if (gain >= PIECE_WON && victim > PAWN) return 'piece';
    return board.fide && board.state.inCheck ? 'check' : null;
  });
}
