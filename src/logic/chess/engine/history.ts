import { otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { type Move, originOf, targetOf } from './move.ts';
import { kindOf, POSTS } from './pieces.ts';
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
      (this.overall[placeOf(board, move)] as number) +
      (this.sequels[rowAfter(state) + arrival] as number) +
      (this.sequels[rowAfter(state.previous ?? state) + arrival] as number)
    );
  }

  meritOfLoud(board: Board, move: Move): number {
    return this.captures[captureOf(board, move)] as number;
  }

  rewardQuiet(board: Board, move: Move, bonus: number): void {
    const { state } = board;
    const arrival = arrivalOf(board, move);
    nudge(this.overall, placeOf(board, move), bonus);
    nudge(this.sequels, rowAfter(state) + arrival, bonus);
    nudge(this.sequels, rowAfter(state.previous ?? state) + arrival, bonus);
  }

  rewardLoud(board: Board, move: Move, bonus: number): void {
    nudge(this.captures, captureOf(board, move), bonus);
  }
}

function placeOf({ state, turn }: Board, move: Move): number {
  const enemy = otherColour(turn);
  return (
    (turn << 14) |
    (move << 2) |
    (state.cover.reaches(originOf(move), enemy) << 1) |
    state.cover.reaches(targetOf(move), enemy)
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
