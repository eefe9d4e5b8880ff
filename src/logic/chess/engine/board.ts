import { type Colour, otherColour } from '../../shared/position.ts';
import type { ChessRules } from '../variants.ts';
import { exposesKing, hasChecked, isAttacked } from './attacks.ts';
import { rightsAfter, rightsWhere, rookHome } from './castling.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { EMPTY, KING, kindOf, LETTERS, PAWN, pieceOf, ROOK } from './pieces.ts';
import { Placement, randomKeys } from './placement.ts';
import { forward, isOnBoard, NO_SQUARE, RANK_STEP, SQUARES, squareAt, squareNamed } from './squares.ts';

const RIGHTS_KEYS = randomKeys(2 * 16, 2);
const EN_PASSANT_KEYS = randomKeys(1 + SQUARES, 3);

/** What the pieces alone do not tell, and the way back. */
export interface State {
  readonly previous: State | null;
  /** Since the board was set up. */
  readonly ply: number;
  readonly move: Move;
  /** The piece that made the move, unless it castled, promoted or took en passant: then it is `EMPTY`, as for a pass. */
  readonly mover: number;
  readonly captured: number;
  readonly rights: number;
  /** Set only if the capture is legal, since otherwise it does not make a position different. */
  readonly enPassant: number;
  /** Since the last capture or pawn move. */
  readonly quietPlies: number;
  /** Under king-capture rules this forbids nothing, but still tells the search that something is urgent. */
  readonly inCheck: boolean;
  /** Two hashes of the position: the key finds its place in a table, and the lock confirms it. */
  readonly key: number;
  readonly lock: number;
}

/** A position that moves are played on and taken back from. It trusts its FEN and its moves. */
export class Board extends Placement {
  readonly fide: boolean;
  turn: Colour;
  state: State;

  constructor(fen: string, rules: ChessRules) {
    super();
    const [rows = '', turn, letters = '', passed = '-', quietPlies = 0] = fen.split(' ');
    this.fide = rules === 'fide';
    this.turn = turn === 'b' ? 1 : 0;
    this.setUp(rows);
    const rights = rightsWhere(({ letter, colour, king, rook }) => {
      const atHome = this.at(king) === pieceOf(KING, colour) && this.at(rook) === pieceOf(ROOK, colour);
      return this.fide && atHome && letters.includes(letter);
    });
    const enPassant = passed === '-' ? NO_SQUARE : this.enPassantOn(squareNamed(passed));
    this.state = this.stateAfter(null, NO_MOVE, EMPTY, EMPTY, rights, enPassant, Number(quietPlies));
  }

  play(move: Move): void {
    const { state, turn } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const piece = this.lift(from);
    const kind = kindOf(piece);
    const victim = this.victimSquare(kind, to);
    const captured = this.at(victim) === EMPTY ? EMPTY : this.lift(victim);
    this.put(to, pieceOf(promotionOf(move) || kind, turn));

    const length = Math.abs(to - from);
    const crossed = (from + to) >> 1;
    const castles = kind === KING && length === 2;
    const mover = castles || victim !== to || promotionOf(move) ? EMPTY : piece;
    if (castles) this.put(crossed, this.lift(rookHome(from, to)));
    this.turn = otherColour(turn);
    const enPassant = kind === PAWN && length === 2 * RANK_STEP ? this.enPassantOn(crossed) : NO_SQUARE;
    const quietPlies = kind === PAWN || captured !== EMPTY ? 0 : state.quietPlies + 1;
    const rights = rightsAfter(state.rights, from, to);
    this.state = this.stateAfter(state, move, mover, captured, rights, enPassant, quietPlies);
  }

  /** Gives up the turn, which the search does to see whether it stands well even so. */
  pass(): void {
    this.turn = otherColour(this.turn);
    this.state = this.stateAfter(this.state, NO_MOVE, EMPTY, EMPTY, this.state.rights, NO_SQUARE, 0);
  }

  /** Takes back a move or a pass. */
  undo(): void {
    const { move, captured, previous } = this.state;
    this.state = previous as State;
    this.turn = otherColour(this.turn);
    if (move === NO_MOVE) return;

    const from = originOf(move);
    const to = targetOf(move);
    const arrived = kindOf(this.lift(to));
    const kind = promotionOf(move) ? PAWN : arrived;
    this.put(from, pieceOf(kind, this.turn));
    if (captured !== EMPTY) this.put(this.victimSquare(kind, to), captured);
    if (kind === KING && Math.abs(to - from) === 2) this.put(rookHome(from, to), this.lift((from + to) >> 1));
  }

  /** Neither a capture nor a promotion. */
  isQuiet(move: Move): boolean {
    const victim = this.victimSquare(kindOf(this.at(originOf(move))), targetOf(move));
    return this.at(victim) === EMPTY && promotionOf(move) === 0;
  }

  canTakeEnPassant(from: number, to: number): boolean {
    const isPawn = isOnBoard(from) && this.at(from) === pieceOf(PAWN, this.turn);
    return isPawn && !exposesKing(this, from, to, to - forward(this.turn));
  }

  private victimSquare(kind: number, to: number): number {
    return kind === PAWN && to === this.state.enPassant ? to - forward(this.turn) : to;
  }

  private enPassantOn(crossed: number): number {
    const victim = crossed - forward(this.turn);
    if (!this.fide || this.at(victim) !== pieceOf(PAWN, otherColour(this.turn))) return NO_SQUARE;
    const isLegal = this.canTakeEnPassant(victim - 1, crossed) || this.canTakeEnPassant(victim + 1, crossed);
    return isLegal ? crossed : NO_SQUARE;
  }

  private stateAfter(
    previous: State | null,
    move: Move,
    mover: number,
    captured: number,
    rights: number,
    enPassant: number,
    quietPlies: number,
  ): State {
    const inCheck = this.isInCheck(move, mover);
    const ply = previous ? previous.ply + 1 : 0;
    const rest = (RIGHTS_KEYS[2 * rights + this.turn] as number) ^ (EN_PASSANT_KEYS[1 + enPassant] as number);
    const key = this.key ^ rest;
    return {
      previous,
      ply,
      move,
      mover,
      captured,
      rights,
      enPassant,
      quietPlies,
      inCheck,
      key,
      lock: this.lock ^ rest,
    };
  }

  private isInCheck(move: Move, mover: number): boolean {
    const { king } = this.army(this.turn);
    if (king === NO_SQUARE) return false;
    // Only the move can have given check, so it is enough to look at the piece that made it.
    if (this.fide && mover !== EMPTY) return hasChecked(this, originOf(move), targetOf(move), king);
    return isAttacked(this, king, otherColour(this.turn));
  }

  private setUp(rows: string): void {
    const letters = rows.replaceAll('/', '').replace(/\d/g, (run) => ' '.repeat(Number(run)));
    for (const [index, letter] of [...letters].entries()) {
      const piece = pieceOf(LETTERS.indexOf(letter.toLowerCase()), letter === letter.toUpperCase() ? 0 : 1);
      if (piece !== EMPTY) this.put(squareAt(index % 8, 7 - (index >> 3)), piece);
    }
  }
}
