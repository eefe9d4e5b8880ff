import { type Colour, otherColour } from '../../shared/position.ts';
import type { Control } from './control.ts';
import type { Pawns } from './pawns.ts';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, QUEEN, ROOK, stepsOf } from './pieces.ts';
import type { Placement } from './placement.ts';
import { fileOf, isOnBoard } from './squares.ts';
import type { Tally } from './tally.ts';
import { TERM } from './terms.ts';

/** Judges a king's danger, once the control of every square is known. */
export class KingSafety {
  constructor(
    private readonly board: Placement,
    private readonly control: Control,
    private readonly tally: Tally,
  ) {}

  judge(king: number, colour: Colour, pawns: Pawns): void {
    const { board, tally } = this;
    const enemy = otherColour(colour);
    this.judgeShelter(king, colour, pawns);
    if (board.count(QUEEN, enemy) === 0 && board.count(ROOK, enemy) === 0) return;
    const weak = this.weakSquares(king, colour);
    const checks =
      this.judgeChecks(king, KNIGHT, colour) +
      this.judgeChecks(king, BISHOP, colour) +
      this.judgeChecks(king, ROOK, colour);
    if (board.count(QUEEN, enemy) > 0) tally.add(TERM.kingDanger + Math.min(weak + checks, 7), colour, 1);
  }

  /** On each of three files: how far its own pawn has gone, and how near the other side's has come. */
  private judgeShelter(king: number, colour: Colour, pawns: Pawns): void {
    const middle = Math.max(1, Math.min(6, fileOf(king)));
    for (let file = middle - 1; file <= middle + 1; file++) {
      const shelter = file === fileOf(king) ? TERM.shelterAhead : TERM.shelterAside;
      this.tally.add(shelter + pawns.rearmost(file, colour), colour, 1);
      this.tally.add(TERM.storm + pawns.rearmost(file, otherColour(colour)), colour, 1);
    }
  }

  /** Those beside the king that have at least as many attackers as guards, the king included. */
  private weakSquares(king: number, colour: Colour): number {
    const { control } = this;
    const steps = stepsOf(KING);
    let weak = 0;
    for (let index = 0; index < steps.length; index++) {
      const square = king + (steps[index] as number);
      if (!isOnBoard(square)) continue;
      const excess = control.count(square, otherColour(colour)) - control.count(square, colour);
      if (excess >= 0) weak += excess > 0 ? 2 : 1;
    }
    return weak;
  }

  /** Counts the checks along this kind's lines that the other side can give without losing the piece. */
  private judgeChecks(king: number, kind: number, colour: Colour): number {
    const { board, control, tally } = this;
    const enemy = otherColour(colour);
    const steps = stepsOf(kind);
    let own = 0;
    let queen = 0;
    let open = 0;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      for (let to = king + step; isOnBoard(to); to += step) {
        const piece = board.at(to);
        const attackers = control.count(to, enemy);
        const guards = control.count(to, colour) - (attackers > 1 ? control.by(to, KING, colour) : 0);
        if (attackers > 0 && guards === 0 && (piece === EMPTY || colourOf(piece) === colour)) {
          own |= control.by(to, kind, enemy);
          queen |= control.by(to, QUEEN, enemy);
        }
        if (piece !== EMPTY || kind === KNIGHT) break;
        open++;
      }
    }
    tally.add(TERM.safeCheck + kind - KNIGHT, enemy, own);
    if (kind === KNIGHT) return own;
    tally.add(TERM.safeCheck + QUEEN - KNIGHT, enemy, queen);
    tally.add(TERM.openKing + kind - BISHOP, colour, open);
    return own + queen;
  }
}
