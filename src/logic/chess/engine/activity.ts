import { type Colour, otherColour } from '../../shared/position.ts';
import { nearness } from './attacks.ts';
import type { Control } from './control.ts';
import type { Pawns } from './pawns.ts';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, pieceOf, QUEEN, ROOK, stepsOf } from './pieces.ts';
import type { Placement } from './placement.ts';
import { fileOf, forward, isOnBoard, PLACES, placeOf } from './squares.ts';
import type { Tally } from './tally.ts';
import { TERM } from './terms.ts';

/** By kind, from the knight. */
const MOBILITY = Int32Array.of(TERM.knightMobility, TERM.bishopMobility, TERM.rookMobility, TERM.queenMobility);

/** Judges where the pieces other than pawns stand and can go, and marks the squares that they control. */
export class Activity {
  constructor(
    private readonly board: Placement,
    private readonly control: Control,
    private readonly tally: Tally,
  ) {}

  judge(colour: Colour, pawns: Pawns): void {
    const { board, tally } = this;
    const { squares, size } = board.army(colour);
    let besiegers = 0;
    let pressure = 0;
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      const kind = kindOf(board.at(square));
      if (kind === PAWN) continue;
      tally.add(TERM.material + kind - PAWN, colour, 1);
      // The kinds' terms follow one another.
      tally.add(TERM.pawnPlace + (kind - PAWN) * PLACES + placeOf(square, colour), colour, 1);
      if (kind <= ROOK) this.judgePost(square, kind, colour, pawns);
      const hits = this.judgeReach(square, kind, colour);
      if (hits > 0) besiegers++;
      pressure += hits;
    }
    if (besiegers > 1 && board.count(QUEEN, colour) > 0) {
      tally.add(TERM.siege, colour, pressure * Math.min(besiegers - 1, 4));
    }
    if (board.count(BISHOP, colour) > 1) tally.add(TERM.bishopPair, colour, 1);
  }

  private judgePost(square: number, kind: number, colour: Colour, pawns: Pawns): void {
    const { board, tally } = this;
    const file = fileOf(square);
    if (kind === ROOK) {
      if (!pawns.has(file, colour)) tally.add(TERM.rookFile + Number(pawns.has(file, otherColour(colour))), colour, 1);
      return;
    }
    const ahead = square + forward(colour);
    if (pawns.isOutpost(square, colour)) tally.add(TERM.outpost + kind - KNIGHT, colour, 1);
    if (isOnBoard(ahead) && kindOf(board.at(ahead)) === PAWN) tally.add(TERM.behindPawn, colour, 1);
    if (kind === BISHOP) tally.add(TERM.pawnsOnBishopShade, colour, pawns.onShadeOf(square, colour));
    else tally.add(TERM.pawnsWithKnight, colour, board.count(PAWN, colour) - 5);
  }

  /** Returns how many squares around the other king the piece attacks. */
  private judgeReach(from: number, kind: number, colour: Colour): number {
    const { board, control, tally } = this;
    const enemy = otherColour(colour);
    const { king } = board.army(enemy);
    const steps = stepsOf(kind);
    const stops = kind === KNIGHT || kind === KING;
    // Bishops and rooks work through their queen, and rooks through each other.
    const partners = (1 << EMPTY) | (1 << pieceOf(QUEEN, colour)) | (kind === ROOK ? 1 << pieceOf(ROOK, colour) : 0);
    let mobility = 0;
    let hits = 0;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      for (let to = from + step; isOnBoard(to); to += step) {
        const piece = board.at(to);
        control.mark(to, kind, colour);
        hits += nearness(king, to);
        const isFree = 1 - control.by(to, PAWN, enemy);
        if (stops || ((partners >> piece) & 1) === 0) {
          mobility += isFree & (Number(piece === EMPTY) | (colourOf(piece) ^ colour));
          break;
        }
        mobility += isFree;
      }
    }
    if (kind === KING) return 0;
    tally.add((MOBILITY[kind - KNIGHT] as number) + mobility, colour, 1);
    tally.add(TERM.kingAttack + kind - KNIGHT, colour, hits);
    return hits;
  }
}
