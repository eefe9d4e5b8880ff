import { type Colour, otherColour } from '../../shared/position.ts';
import { reaches } from './attacks.ts';
import type { Board } from './board.ts';
import { forceOf, leadInEnding } from './endings.ts';
import { Pawns } from './pawns.ts';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, pieceOf, QUEEN, ROOK, stepsOf } from './pieces.ts';
import { distance, fileOf, forward, isOnBoard, rankOf } from './squares.ts';
import { flatten, TERM, WEIGHTS } from './terms.ts';

const OWN_WEIGHTS = flatten(WEIGHTS);
/** Both sides' force at the start. */
const FULL_FORCE = 62;
/** Each kind has a term for files and then one for ranks, in the order of the kinds. */
const PLACE_TERMS = TERM.knightFile - TERM.pawnFile;
/** The squares that a knight, bishop, rook and queen usually have, so that mobility does not add to their value. */
const USUAL_MOBILITY = Int8Array.of(4, 6, 6, 12);

/** From 1 with all the pieces on the board to 0 with none. */
export function phaseOf(board: Board): number {
  return Math.min(1, (forceOf(board, 0) + forceOf(board, 1)) / FULL_FORCE);
}

/** Judges a position without looking ahead, as a sum of weighted features, which is what lets a script tune it. */
export class Evaluation {
  /** 1 while White's features are counted, and -1 for Black's. */
  protected sign = 1;
  private opening = 0;
  private ending = 0;
  private readonly pawns = new Pawns();

  constructor(
    private readonly board: Board,
    private readonly weights: Int32Array = OWN_WEIGHTS,
  ) {}

  /** For the side to move. */
  score(): number {
    const { board } = this;
    this.opening = this.ending = 0;
    this.pawns.survey(board);
    this.judgeArmy(0);
    this.judgeArmy(1);
    const white = (this.ending + (this.opening - this.ending) * phaseOf(board)) | 0;
    const leader = white > 0 ? 0 : 1;
    const lead = leadInEnding(board, leader, Math.abs(white));
    return leader === board.turn ? lead : -lead | 0;
  }

  protected add(term: number, times: number): void {
    this.opening += Math.imul(this.sign * (this.weights[2 * term] as number), times);
    this.ending += Math.imul(this.sign * (this.weights[2 * term + 1] as number), times);
  }

  private judgeArmy(colour: Colour): void {
    const { board } = this;
    const { squares, size } = board.army(colour);
    this.sign = colour === 0 ? 1 : -1;
    let besiegers = 0;
    let pressure = 0;
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      const kind = kindOf(board.at(square));
      const place = (kind - PAWN) * PLACE_TERMS;
      this.add(TERM.material + kind - PAWN, 1);
      this.add(TERM.pawnFile + place + Math.min(fileOf(square), 7 - fileOf(square)), 1);
      this.add(TERM.pawnRank + place + rankOf(square, colour), 1);
      if (kind === PAWN) this.judgePawn(square, colour);
      else if (kind === KING) this.judgeShelter(square, colour);
      else {
        this.judgePost(square, kind, colour);
        const hits = this.judgeReach(square, kind, colour);
        if (hits > 0) besiegers++;
        pressure += hits;
      }
    }
    if (besiegers > 1 && board.count(QUEEN, colour) > 0) this.add(TERM.siege, pressure * Math.min(besiegers - 1, 4));
    if (board.count(BISHOP, colour) > 1) this.add(TERM.bishopPair, 1);
    if (board.turn === colour) this.add(TERM.tempo, 1);
  }

  private judgePawn(square: number, colour: Colour): void {
    const { board, pawns } = this;
    const file = fileOf(square);
    const rank = rankOf(square, colour);
    const ahead = square + forward(colour);
    if (pawns.rearmost(file, colour) < rank) this.add(TERM.doubled, 1);
    if (!pawns.has(file - 1, colour) && !pawns.has(file + 1, colour)) this.add(TERM.isolated, 1);
    if (pawns.guard(square, colour) || pawns.guard(ahead, colour)) this.add(TERM.connected + rank, 1);
    if (!pawns.isPassed(square, colour)) return;

    const advance = Math.max(0, rank - 2);
    this.add(TERM.passed + rank, 1);
    if (board.at(ahead) === EMPTY) this.add(TERM.passedAndFree, advance);
    this.add(TERM.passedFromOwnKing, advance * distance(ahead, board.army(colour).king));
    this.add(TERM.passedFromOtherKing, advance * distance(ahead, board.army(otherColour(colour)).king));
  }

  /** The cases, for each of three files: no pawn, or one that has made no, one or more steps. */
  private judgeShelter(king: number, colour: Colour): void {
    const middle = Math.max(1, Math.min(6, fileOf(king)));
    for (let file = middle - 1; file <= middle + 1; file++) {
      this.add(TERM.shelter + (this.pawns.has(file, colour) ? Math.min(3, this.pawns.rearmost(file, colour)) : 0), 1);
    }
  }

  private judgePost(square: number, kind: number, colour: Colour): void {
    const { pawns } = this;
    const enemy = otherColour(colour);
    if (pawns.guard(square, enemy)) this.add(TERM.attackedByPawn, 1);
    if (kind <= BISHOP && pawns.isOutpost(square, colour)) this.add(TERM.outpost, 1);
    if (kind === ROOK && !pawns.has(fileOf(square), colour)) {
      this.add(pawns.has(fileOf(square), enemy) ? TERM.rookOnHalfOpenFile : TERM.rookOnOpenFile, 1);
    }
  }

  /** Judges where a piece can go, and returns how many squares around the other king it attacks. */
  private judgeReach(from: number, kind: number, colour: Colour): number {
    const { board, pawns } = this;
    const enemy = otherColour(colour);
    const { king } = board.army(enemy);
    const steps = stepsOf(kind);
    let mobility = 0;
    let hits = 0;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as number;
      for (let to = from + step; isOnBoard(to); to += step) {
        const piece = board.at(to);
        if (reaches(pieceOf(KING, enemy), king, to)) hits++;
        if (piece !== EMPTY && colourOf(piece) === colour) break;
        const isSafe = !pawns.guard(to, enemy);
        if (isSafe) mobility++;
        if (kindOf(piece) === PAWN && isSafe) this.add(TERM.attacksLoosePawn, 1);
        if (kindOf(piece) > Math.max(kind, BISHOP) && to !== king) this.add(TERM.attacksBetterPiece, 1);
        if (piece !== EMPTY || kind === KNIGHT) break;
      }
    }
    this.add(TERM.mobility + kind - KNIGHT, mobility - (USUAL_MOBILITY[kind - KNIGHT] as number));
    if (mobility < 2) this.add(TERM.trapped + kind - KNIGHT, 1);
    this.add(TERM.kingAttack + kind - KNIGHT, hits);
    return hits;
  }
}
