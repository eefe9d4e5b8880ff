import { otherColour } from '../../shared/position.ts';
import { exposesKing, isPinned } from './attacks.ts';
import type { Board } from './board.ts';
import { CASTLINGS, isWayClear } from './castling.ts';
import { type Move, moveOf, targetOf } from './move.ts';
import { colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, QUEEN, slides, stepsOf } from './pieces.ts';
import { forward, isOnBoard, rankOf } from './squares.ts';

/** Enough for any set-up: a square can be reached along eight lines and by eight jumps. */
export const MOST_MOVES = 64 * 16;

/** The legal moves of a board's position. A search keeps one list for each ply and fills it again and again. */
export class MoveList {
  readonly moves = new Int32Array(MOST_MOVES);
  size = 0;

  constructor(protected readonly board: Board) {}

  /** Without the quiet moves, only captures and promotions are left. */
  generate(withQuiet: boolean): void {
    const { board } = this;
    const { squares, size, king } = board.army(board.turn);
    this.size = 0;
    for (let index = 0; index < size; index++) {
      const from = squares[index] as number;
      const kind = kindOf(board.at(from));
      const first = this.size;
      if (kind === PAWN) this.addPawnMoves(from, withQuiet);
      else this.addPieceMoves(from, kind, withQuiet);
      if (kind === KING && withQuiet) this.addCastlings();
      if (!board.fide || this.size === first) continue;
      if (kind === KING || board.state.inCheck || isPinned(board, from, king)) this.dropIllegal(from, first);
    }
    if (isOnBoard(board.state.enPassant)) this.addEnPassant(board.state.enPassant);
  }

  private add(move: Move): void {
    this.moves[this.size++] = move;
  }

  private addPieceMoves(from: number, kind: number, withQuiet: boolean): void {
    const { pieces, turn } = this.board;
    const steps = stepsOf(kind);
    const goesOn = slides(kind);
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      for (let to = from + step; isOnBoard(to); to += step) {
        const piece = pieces[to] as number;
        if (piece === EMPTY ? withQuiet : colourOf(piece) !== turn) this.add(moveOf(from, to));
        if (piece !== EMPTY || !goesOn) break;
      }
    }
  }

  private addPawnMoves(from: number, withQuiet: boolean): void {
    const { pieces, turn } = this.board;
    const rank = rankOf(from, turn);
    const promotes = rank === 6;
    const step = forward(turn);
    const ahead = from + step;
    for (let to = ahead - 1; to <= ahead + 1; to += 2) {
      const piece = isOnBoard(to) ? (pieces[to] as number) : EMPTY;
      if (piece !== EMPTY && colourOf(piece) !== turn) this.addPawnMove(from, to, promotes);
    }
    if (pieces[ahead] !== EMPTY || !(withQuiet || promotes)) return;
    this.addPawnMove(from, ahead, promotes);
    if (rank === 1 && pieces[ahead + step] === EMPTY) this.add(moveOf(from, ahead + step));
  }

  private addPawnMove(from: number, to: number, promotes: boolean): void {
    if (promotes) for (let kind = QUEEN; kind >= KNIGHT; kind--) this.add(moveOf(from, to, kind));
    else this.add(moveOf(from, to));
  }

  private addEnPassant(to: number): void {
    const { board } = this;
    const victim = to + forward(otherColour(board.turn));
    for (let from = victim - 1; from <= victim + 1; from += 2) {
      if (board.canTakeEnPassant(from, to)) this.add(moveOf(from, to));
    }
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

  private dropIllegal(from: number, first: number): void {
    const end = this.size;
    this.size = first;
    for (let index = first; index < end; index++) {
      const move = this.moves[index] as Move;
      if (!exposesKing(this.board, from, targetOf(move), targetOf(move))) this.add(move);
    }
  }
}

export function legalMoves(board: Board): Move[] {
  const list = new MoveList(board);
  list.generate(true);
  return [...list.moves.subarray(0, list.size)];
}
