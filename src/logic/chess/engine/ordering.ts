import { exchangeGain } from './attacks.ts';
import type { Board } from './board.ts';
import { MOST_MOVES, MoveList } from './generation.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { kindOf, PIECES, QUEEN, worthOf } from './pieces.ts';
import { SQUARES } from './squares.ts';

/** Priorities. The other quiet moves come between the killer and the losing captures, by their merit. */
const REMEMBERED = 4_000_000;
const CAPTURE = 2_000_000;
const KILLER = 1_000_000;
const LOSING = -2_000_000;

export const MOST_MERIT = 16_384;
/** A piece and the square that it goes to. */
const ARRIVALS = PIECES * 64;

/** How well each quiet move has done in this search: at all, and in answer to the move before it. */
export class History {
  private readonly overall = new Int16Array(2 * SQUARES * SQUARES);
  private readonly answers = new Int16Array(ARRIVALS * ARRIVALS);

  constructor(private readonly board: Board) {}

  meritOf(move: Move): number {
    return (this.overall[2 * move + this.board.turn] as number) + (this.answers[this.answerIndex(move)] as number);
  }

  reward(move: Move, bonus: number): void {
    nudge(this.overall, 2 * move + this.board.turn, bonus);
    nudge(this.answers, this.answerIndex(move), bonus);
  }

  private answerIndex(move: Move): number {
    const { board } = this;
    const last = targetOf(board.state.move);
    return arrival(board.at(last), last) * ARRIVALS + arrival(board.at(originOf(move)), targetOf(move));
  }
}

function arrival(piece: number, square: number): number {
  return piece * 64 + ((square + (square & 7)) >> 1);
}

/** Old merit fades as new comes in, which keeps it within bounds. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  const merit = table[index] as number;
  table[index] = merit + bonus - (merit * Math.abs(bonus)) / (MOST_MERIT / 2);
}

/** Hands out one ply's moves, the most promising first: the sooner a good one is tried, the less is searched. */
export class MovePicker extends MoveList {
  /** The quiet move that last refuted a position at this ply. */
  private killer = NO_MOVE;
  private readonly priorities = new Int32Array(MOST_MOVES);
  private picked = 0;

  constructor(
    board: Board,
    private readonly history: History,
  ) {
    super(board);
  }

  /** Whether the move just picked is a capture that loses material, or an under-promotion. So are all after it. */
  get isLosing(): boolean {
    return (this.priorities[this.picked - 1] as number) < LOSING / 2;
  }

  start(withQuiet: boolean, remembered: Move): void {
    this.generate(withQuiet);
    this.picked = 0;
    for (let index = 0; index < this.size; index++) {
      const move = this.moves[index] as Move;
      this.priorities[index] = move === remembered ? REMEMBERED : this.priorityOf(move);
    }
  }

  /** Most positions are refuted by their first moves, so the rest are never sorted. */
  next(): Move {
    const { moves, priorities, size, picked } = this;
    if (picked === size) return NO_MOVE;
    let best = picked;
    for (let index = picked + 1; index < size; index++) {
      if ((priorities[index] as number) > (priorities[best] as number)) best = index;
    }
    swap(moves, picked, best);
    swap(priorities, picked, best);
    return moves[this.picked++] as Move;
  }

  /** The move just picked refuted the position, and the quiet ones before it did not. */
  learn(depth: number): void {
    const move = this.moves[this.picked - 1] as Move;
    if (!this.board.isQuiet(move)) return;
    this.killer = move;
    const bonus = Math.min(120 * depth - 60, 1200);
    for (let index = 0; index < this.picked; index++) {
      const tried = this.moves[index] as Move;
      if (this.board.isQuiet(tried)) this.history.reward(tried, tried === move ? bonus : -bonus);
    }
  }

  private priorityOf(move: Move): number {
    const { board } = this;
    if (board.isQuiet(move)) return move === this.killer ? KILLER : this.history.meritOf(move);
    const promotion = promotionOf(move);
    if (promotion !== 0 && promotion !== QUEEN) return LOSING;
    const piece = board.at(originOf(move));
    const prize = worthOf(board.at(targetOf(move)));
    const loses = prize < worthOf(piece) && exchangeGain(board, originOf(move), targetOf(move)) < 0;
    return (loses ? LOSING : CAPTURE) + prize + 100 * promotion - kindOf(piece);
  }
}

function swap(items: Int32Array, first: number, second: number): void {
  const item = items[first] as number;
  items[first] = items[second] as number;
  items[second] = item;
}
