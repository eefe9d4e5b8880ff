import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { EMPTY, kindOf, POSTS } from './pieces.ts';
import { postOf, SQUARES } from './squares.ts';
import type { State } from './state.ts';

/** Of each table. */
const MOST_MERIT = 8192;

/** How well each move has done. A quiet one is noted by its squares and the attacks on them, and as a sequel to each of the last two moves. */
export class History {
  private readonly overall = new Int16Array(8 * SQUARES * SQUARES);
  private readonly sequels = new Int16Array(POSTS * POSTS);
  private readonly captures = new Int16Array(8 * POSTS);

  meritOfQuiet(board: Board, move: Move): number {
    const { state } = board;
    const arrival = arrivalOf(board, move);
    return (
      ((17 * (this.overall[placeOf(state, board.turn, move)] as number)) >> 4) +
      (this.sequels[rowAfter(state) + arrival] as number) +
      ((10 * (this.sequels[rowAfter(state.previous ?? state) + arrival] as number)) >> 4)
    );
  }

  /** What was learnt in an earlier search counts for less in the next. */
  fade(): void {
    const { overall } = this;
    for (let index = 0; index < overall.length; index++) overall[index] = (11 * (overall[index] as number)) / 16;
  }

  meritOfLoud(board: Board, move: Move): number {
    return this.captures[captureOf(board, move)] as number;
  }

  rewardQuiet(board: Board, move: Move, bonus: number): void {
    const { state } = board;
    const arrival = arrivalOf(board, move);
    nudge(this.overall, placeOf(state, board.turn, move), bonus);
    nudge(this.sequels, rowAfter(state) + arrival, bonus);
    nudge(this.sequels, rowAfter(state.previous ?? state) + arrival, bonus);
  }

  /** The move that led here, if it was quiet, when no reply has been good enough. */
  rewardLast({ state, turn }: Board, bonus: number): void {
    const { move, mover, previous } = state;
    if (!previous || !wasQuiet(state)) return;
    nudge(this.overall, placeOf(previous, otherColour(turn), move), bonus);
    nudge(this.sequels, rowAfter(previous) + postOf(mover, targetOf(move)), bonus >> 1);
  }

  /** The same move, by how much it has raised the evaluation for its side. The turn itself is worth some. */
  noteGain({ state, turn }: Board, gain: number): void {
    if (!state.previous || !wasQuiet(state)) return;
    const bonus = Math.max(-600, Math.min(7 * (gain + 30), 600));
    nudge(this.overall, placeOf(state.previous, otherColour(turn), state.move), bonus);
  }

  rewardLoud(board: Board, move: Move, bonus: number): void {
    nudge(this.captures, captureOf(board, move), bonus);
  }
}

export function bonusFor(depth: number): number {
  return Math.min(280 * depth - 70, 1600);
}

function wasQuiet({ move, captured }: State): boolean {
  return move !== NO_MOVE && captured === EMPTY && promotionOf(move) === 0;
}

function placeOf({ cover }: State, turn: Colour, move: Move): number {
  const enemy = otherColour(turn);
  return (
    (turn << 14) | (move << 2) | (cover.reaches(originOf(move), enemy) << 1) | cover.reaches(targetOf(move), enemy)
  );
}

function arrivalOf(board: Board, move: Move): number {
  return postOf(board.at(originOf(move)), targetOf(move));
}

function captureOf(board: Board, move: Move): number {
  return 8 * arrivalOf(board, move) + kindOf(board.at(targetOf(move)));
}

function rowAfter({ mover, move }: State): number {
  return postOf(mover, targetOf(move)) * POSTS;
}

/** Old merit fades as new comes in, which keeps it within bounds. */
export function nudge(table: Int16Array, index: number, bonus: number): void {
  const merit = table[index] as number;
  table[index] = merit + bonus - (((merit * Math.abs(bonus)) / MOST_MERIT) | 0);
}
