import { otherColour } from '../../shared/position.ts';
import { exposesKing, isPinned, parries, weakestAttacker } from './attacks.ts';
import type { Board } from './board.ts';
import { CASTLINGS, isWayClear } from './castling.ts';
import { coverFrom } from './cover.ts';
import { lineOf } from './lines.ts';
import { type Move, moveOf, originOf, targetOf } from './move.ts';
import { EMPTY, KING, KNIGHT, kindOf, PAWN, QUEEN } from './pieces.ts';
import { ANY, around, bitOf, lastOf, OCCUPIED, overlap, PAWN_TARGETS, setOf } from './sets.ts';
import { forward, NO_SQUARE, rankOf } from './squares.ts';

/** Enough for any set-up: a square can be reached along eight lines and by eight jumps. */
export const MOST_MOVES = 64 * 16;

/** Sorts of move, as bits. Captures and promotions are loud. */
export const LOUD = 1;
export const QUIET = 2;

/** By colour, in the other colour's half of the board. */
const SEVENTH_RANKS = Int32Array.of(0xff0000, 0xff00);

/** The moves of a board's position. A search keeps one list for each ply and fills it again and again. */
export class MoveList {
  readonly moves = new Int32Array(MOST_MOVES);
  size = 0;
  private checker = NO_SQUARE;

  constructor(protected readonly board: Board) {}

  /** Lists every legal move. */
  generate(): void {
    this.clear();
    this.addMoves(LOUD | QUIET);
    const end = this.size;
    this.size = 0;
    for (let index = 0; index < end; index++) {
      const move = this.moves[index] as Move;
      if (this.isLegal(move)) this.add(move);
    }
  }

  protected clear(): void {
    const { board } = this;
    const { turn } = board;
    this.size = 0;
    const isUrgent = board.fide && board.state.inCheck;
    this.checker = isUrgent ? weakestAttacker(board, board.army(turn).king, otherColour(turn)) : NO_SQUARE;
  }

  /** Some of them may leave the king in check. */
  protected addMoves(sorts: number): void {
    const { sets, turn, state } = this.board;
    const { squares, officers } = this.board.army(turn);
    const mayTake = overlap(state.cover.sets, setOf(PAWN, turn), sets, setOf(ANY, otherColour(turn)));
    const mayAnyPawnMove = sorts !== LOUD || mayTake || state.enPassant !== NO_SQUARE;
    for (let half = 0; half < 2; half++) {
      let pawns = sets[setOf(PAWN, turn) + half] as number;
      if (!mayAnyPawnMove) pawns &= half === turn ? 0 : (SEVENTH_RANKS[turn] as number);
      while (pawns !== 0) {
        const from = lastOf(pawns, half);
        pawns ^= 1 << from;
        this.addPawnMoves(from, sorts);
      }
    }
    for (let index = 0; index < officers; index++) this.addOfficerMoves(squares[index] as number, sorts);
    if (sorts & QUIET) this.addCastlings();
  }

  protected addMovesFrom(from: number, sorts: number): void {
    const kind = kindOf(this.board.at(from));
    if (kind === PAWN) this.addPawnMoves(from, sorts);
    else this.addOfficerMoves(from, sorts);
    if (kind === KING && sorts & QUIET) this.addCastlings();
  }

  /** Of a move that it has listed. */
  protected isLegal(move: Move): boolean {
    const { board, checker } = this;
    if (!board.fide) return true;
    const { king } = board.army(board.turn);
    const { cover, enPassant } = board.state;
    const enemy = otherColour(board.turn);
    const from = originOf(move);
    const to = targetOf(move);
    if (from === king)
      return cover.reaches(to, enemy) === 0 && (checker === NO_SQUARE || !exposesKing(board, from, to, to));
    if (to === enPassant && !board.isQuiet(move)) return true;
    if (checker !== NO_SQUARE) return parries(to, checker, king) && !exposesKing(board, from, to, to);
    return cover.reaches(from, enemy) === 0 || !isPinned(board, from, king) || lineOf(king, to) === lineOf(king, from);
  }

  private add(move: Move): void {
    this.moves[this.size++] = move;
  }

  private addOfficerMoves(from: number, sorts: number): void {
    const { sets, turn, state } = this.board;
    for (let half = 0; half < 2; half++) {
      const enemies = sorts & LOUD ? (sets[setOf(ANY, otherColour(turn)) + half] as number) : 0;
      const free = sorts & QUIET ? ~(sets[OCCUPIED + half] as number) : 0;
      for (let targets = (state.cover.sets[coverFrom(from) + half] as number) & (enemies | free); targets !== 0; ) {
        const to = lastOf(targets, half);
        targets ^= 1 << to;
        this.add(moveOf(from, to));
      }
    }
  }

  private addPawnMoves(from: number, sorts: number): void {
    const { board } = this;
    const { pieces, turn } = board;
    const rank = rankOf(from, turn);
    const promotes = rank === 6;
    const ahead = from + forward(turn);
    if (sorts & LOUD) this.addPawnCaptures(from, ahead >> 5, promotes);
    if (!(sorts & (promotes ? LOUD : QUIET)) || pieces[ahead] !== EMPTY) return;
    this.addPawnMove(from, ahead, promotes);
    if (rank === 1 && pieces[ahead + forward(turn)] === EMPTY) this.add(moveOf(from, ahead + forward(turn)));
  }

  private addPawnCaptures(from: number, half: number, promotes: boolean): void {
    const { board } = this;
    const { sets, turn } = board;
    const { enPassant } = board.state;
    let targets =
      (PAWN_TARGETS[around(from, turn) + half] as number) & (sets[setOf(ANY, otherColour(turn)) + half] as number);
    while (targets !== 0) {
      const to = lastOf(targets, half);
      targets ^= 1 << to;
      this.addPawnMove(from, to, promotes);
    }
    const isBeside = enPassant !== NO_SQUARE && bitOf(PAWN_TARGETS, around(from, turn), enPassant) === 1;
    if (isBeside && board.canTakeEnPassant(from, enPassant)) this.add(moveOf(from, enPassant));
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
}

export function legalMoves(board: Board): Move[] {
  const list = new MoveList(board);
  list.generate();
  return [...list.moves.subarray(0, list.size)];
}
