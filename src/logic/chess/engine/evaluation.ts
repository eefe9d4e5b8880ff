import { type Colour, otherColour } from '../../shared/position.ts';
import { Activity } from './activity.ts';
import type { Board } from './board.ts';
import { Control } from './control.ts';
import { forceOf, leadInEnding } from './endings.ts';
import { KingSafety } from './king-safety.ts';
import { Pawns } from './pawns.ts';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, ROOK } from './pieces.ts';
import { distance, fileOf, forward, NO_SQUARE, rankOf, squareAt } from './squares.ts';
import { Tally } from './tally.ts';
import { flatten, TERM, WEIGHTS } from './terms.ts';

export const OWN_WEIGHTS = flatten(WEIGHTS);
/** Both sides' force at the start. */
const FULL_FORCE = 62;
const PAWN_SURVEYS = 2048;

/** From 1 with all the pieces on the board to 0 with none. */
export function phaseOf(board: Board): number {
  return Math.min(1, (forceOf(board, 0) + forceOf(board, 1)) / FULL_FORCE);
}

/** Judges a position without looking ahead. */
export class Evaluation {
  private readonly control = new Control();
  private readonly surveys = new Array<Pawns | undefined>(PAWN_SURVEYS);
  private readonly activity: Activity;
  private readonly kingSafety: KingSafety;

  constructor(
    private readonly board: Board,
    private readonly tally = new Tally(OWN_WEIGHTS),
  ) {
    this.activity = new Activity(board, this.control, tally);
    this.kingSafety = new KingSafety(board, this.control, tally);
  }

  /** For the side to move. */
  score(): number {
    const { board, tally } = this;
    const pawns = this.pawns();
    tally.opening = pawns.opening;
    tally.ending = pawns.ending;
    this.control.copy(pawns.control);
    this.activity.judge(0, pawns);
    this.activity.judge(1, pawns);
    this.judgeDangers(0, pawns);
    this.judgeDangers(1, pawns);
    for (const square of pawns.passed) this.judgePassedPawn(square);
    tally.add(TERM.tempo, board.turn, 1);

    const white = (tally.ending + (tally.opening - tally.ending) * phaseOf(board)) | 0;
    const leader = white > 0 ? 0 : 1;
    const lead = leadInEnding(board, leader, Math.abs(white));
    return leader === board.turn ? lead : -lead | 0;
  }

  private pawns(): Pawns {
    const { board, surveys } = this;
    const slot = board.pawnKey & (PAWN_SURVEYS - 1);
    surveys[slot] ??= new Pawns();
    const pawns = surveys[slot];
    if (pawns.key !== board.pawnKey) pawns.survey(board, this.tally);
    return pawns;
  }

  private judgeDangers(colour: Colour, pawns: Pawns): void {
    const { board, control, tally } = this;
    const { squares, size, king } = board.army(colour);
    const enemy = otherColour(colour);
    if (king !== NO_SQUARE) this.kingSafety.judge(king, colour, pawns);
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      if (control.count(square, enemy) === 0) continue;
      const kind = kindOf(board.at(square));
      if (kind === KING) continue;
      const victim = kind - PAWN;
      const byMinor = control.by(square, KNIGHT, enemy) | control.by(square, BISHOP, enemy);
      if (control.by(square, PAWN, enemy)) tally.add(TERM.attackedByPawn + victim, colour, 1);
      else if (byMinor) tally.add(TERM.attackedByMinor + victim, colour, 1);
      else if (control.by(square, ROOK, enemy)) tally.add(TERM.attackedByRook + victim, colour, 1);
      if (control.count(square, colour) === 0) tally.add(TERM.hanging + victim, colour, 1);
    }
  }

  private judgePassedPawn(square: number): void {
    const { board, control, tally } = this;
    const colour = colourOf(board.at(square));
    const enemy = otherColour(colour);
    const { king } = board.army(enemy);
    const rank = rankOf(square, colour);
    const ahead = square + forward(colour);
    tally.add(TERM.passedFromOwnKing + rank, colour, distance(ahead, board.army(colour).king) - 3);
    tally.add(TERM.passedFromOtherKing + rank, colour, distance(ahead, king) - 3);
    if (board.at(ahead) !== EMPTY) return;
    const isSafe = control.count(ahead, enemy) <= control.count(ahead, colour);
    tally.add((isSafe ? TERM.passedAndSafe : TERM.passedAndFree) + rank, colour, 1);
    if (forceOf(board, enemy) > 0) return;
    const chase = distance(king, squareAt(fileOf(square), 7 - 7 * colour)) - Number(board.turn === enemy);
    if (chase > Math.min(5, 7 - rank)) tally.add(TERM.outrunsKing, colour, 1);
  }
}
