import { otherColour } from '../../shared/position.ts';
import { exposesKing, isPinned, parries, weakestAttacker } from './attacks.ts';
import type { Board } from './board.ts';
import { CASTLINGS, isWayClear } from './castling.ts';
import { type Move, moveOf, originOf, targetOf } from './move.ts';
import { colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, QUEEN, slides, stepsOf } from './pieces.ts';
import { forward, isOnBoard, NO_SQUARE, rankOf } from './squares.ts';

/** Enough for any set-up: a square can be reached along eight lines and by eight jumps. */
export const MOST_MOVES = 64 * 16;

/** Sorts of move, as bits. Captures and promotions are loud. */
export const LOUD = 1;
export const QUIET = 2;

/** The moves of a board's position. A search keeps one list for each ply and fills it again and again. */
export class MoveList {
  readonly moves = new Int32Array(MOST_MOVES);
  size = 0;
  private checker = NO_SQUARE;

  constructor(protected readonly board: Board) {}

  /** Lists every legal move. */
  generate(): void {
    const { board } = this;
    const { squares, size, king } = board.army(board.turn);
    this.clear();
    for (let index = 0; index < size; index++) {
      const from = squares[index] as number;
      const first = this.size;
      this.addMovesFrom(from, LOUD | QUIET);
      if (this.size > first && this.isTied(from, king)) this.dropIllegal(first);
    }
  }

  protected clear(): void {
    const { board } = this;
    const { turn } = board;
    this.size = 0;
    this.checker = board.state.inCheck ? weakestAttacker(board, board.army(turn).king, otherColour(turn)) : NO_SQUARE;
  }

  /** Some of them may leave the king in check. */
  protected addMovesFrom(from: number, sorts: number): void {
    const kind = kindOf(this.board.at(from));
    if (kind === PAWN) this.addPawnMoves(from, sorts);
    else this.addPieceMoves(from, kind, sorts);
    if (kind === KING && sorts & QUIET) this.addCastlings();
  }

  /** Of a move from `addMovesFrom`. */
  protected isLegal(move: Move): boolean {
    const { board, checker } = this;
    const { king } = board.army(board.turn);
    const from = originOf(move);
    const to = targetOf(move);
    if (!this.isTied(from, king) || (to === board.state.enPassant && !board.isQuiet(move))) return true;
    if (checker !== NO_SQUARE && from !== king && !parries(to, checker, king)) return false;
    return !exposesKing(board, from, to, to);
  }

  /** Whether the king's safety has any say in where this piece goes. */
  private isTied(from: number, king: number): boolean {
    return this.board.fide && (from === king || this.checker !== NO_SQUARE || isPinned(this.board, from, king));
  }

  private add(move: Move): void {
    this.moves[this.size++] = move;
  }

  private addPieceMoves(from: number, kind: number, sorts: number): void {
    const { pieces, turn } = this.board;
    const steps = stepsOf(kind);
    const goesOn = slides(kind);
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      for (let to = from + step; isOnBoard(to); to += step) {
        const piece = pieces[to] as number;
        if (piece === EMPTY ? sorts & QUIET : sorts & LOUD && colourOf(piece) !== turn) this.add(moveOf(from, to));
        if (piece !== EMPTY || !goesOn) break;
      }
    }
  }

  private addPawnMoves(from: number, sorts: number): void {
    const { board } = this;
    const { pieces, turn } = board;
    const rank = rankOf(from, turn);
    const promotes = rank === 6;
    const step = forward(turn);
    const ahead = from + step;
    for (let to = ahead - 1; sorts & LOUD && to <= ahead + 1; to += 2) {
      if (!isOnBoard(to)) continue;
      const piece = pieces[to] as number;
      const takes =
        piece === EMPTY ? to === board.state.enPassant && board.canTakeEnPassant(from, to) : colourOf(piece) !== turn;
      if (takes) this.addPawnMove(from, to, promotes);
    }
    if (!(sorts & (promotes ? LOUD : QUIET)) || pieces[ahead] !== EMPTY) return;
    this.addPawnMove(from, ahead, promotes);
    if (rank === 1 && pieces[ahead + step] === EMPTY) this.add(moveOf(from, ahead + step));
  }

  private addPawnMove(from: number, to: number, promotes: boolean): void {
    if (promotes) for (let kind = QUEEN; kind >= KNIGHT; kind--) this.add(moveOf(from, to, kind));
    else this.add(moveOf(from, to));
  }

  private addCastlings(): void {
    const { board } = this;
    if (board.state.rights === 0 || board.state.inCheck) return;
    for (const castling of CASTLINGS) {
      const { right, colour, king, step } = castling;
      const hasRight = colour === board.turn && (board.state.rights & right) !== 0;
      if (hasRight && isWayClear(board, castling)) this.add(moveOf(king, king + 2 * step));
    }
  }

  private dropIllegal(first: number): void {
    const end = this.size;
    this.size = first;
    for (let index = first; index < end; index++) {
      const move = this.moves[index] as Move;
      if (this.isLegal(move)) this.add(move);
    }
  }
}

export function legalMoves(board: Board): Move[] {
  const list = new MoveList(board);
  list.generate();
  return [...list.moves.subarray(0, list.size)];
}
