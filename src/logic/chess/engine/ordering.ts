import { exchangeGain, givesCheck } from './attacks.ts';
import type { Board } from './board.ts';
import { MOST_MOVES, MoveList } from './generation.ts';
import type { History } from './history.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { kindOf, QUEEN, worthOf } from './pieces.ts';

/** Priorities. The other quiet moves come between the killer and the losing captures, by their merit. */
const REMEMBERED = 4_000_000;
const CAPTURE = 2_000_000;
const KILLER = 1_000_000;
const LOSING = -2_000_000;

/**
 * Hands out one ply's moves, the most promising first: the sooner a good one is tried, the less is searched. Most
 * positions are refuted by their first moves, so the rest are rated and sorted only when they are needed.
 */
export class MovePicker extends MoveList {
  /** The quiet move that last refuted a position at this ply. */
  killer = NO_MOVE;
  private readonly priorities = new Int32Array(MOST_MOVES);
  private picked = 0;
  private rated = 0;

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
    this.picked = this.rated = 0;
    if (remembered === NO_MOVE) return;
    for (let index = 0; index < this.size && this.rated === 0; index++) {
      if (this.moves[index] !== remembered) continue;
      swap(this.moves, 0, index);
      this.priorities[this.rated++] = REMEMBERED;
    }
  }

  next(): Move {
    const { moves, priorities, size, picked } = this;
    if (picked === size) return NO_MOVE;
    if (picked === this.rated) {
      for (let index = picked; index < size; index++) priorities[index] = this.priorityOf(moves[index] as Move);
      this.rated = size;
    }
    let best = picked;
    for (let index = picked + 1; index < this.rated; index++) {
      if ((priorities[index] as number) > (priorities[best] as number)) best = index;
    }
    const move = moves[best] as Move;
    const priority = priorities[best] as number;
    if (priority > KILLER && priority < REMEMBERED && this.losesExchange(move)) {
      priorities[best] = priority - CAPTURE + LOSING;
      return this.next();
    }
    swap(moves, picked, best);
    swap(priorities, picked, best);
    this.picked++;
    return move;
  }

  /** Leaves only captures, promotions and checks to come. */
  dropQuiet(): void {
    const { board, moves, priorities, size } = this;
    this.size = this.picked;
    for (let index = this.picked; index < size; index++) {
      const move = moves[index] as Move;
      if (board.isQuiet(move) && !givesCheck(board, originOf(move), targetOf(move))) continue;
      priorities[this.size] = priorities[index] as number;
      moves[this.size++] = move;
    }
    this.rated = Math.min(this.rated, this.size);
  }

  /** The move just picked refuted the position, and the quiet ones before it did not. */
  learn(depth: number): void {
    const move = this.moves[this.picked - 1] as Move;
    if (!this.board.isQuiet(move)) return;
    this.killer = move;
    const bonus = Math.min(150 * depth - 70, 1300);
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
    return CAPTURE + worthOf(board.at(targetOf(move))) + 100 * promotion - kindOf(board.at(originOf(move)));
  }

  private losesExchange(move: Move): boolean {
    const { board } = this;
    const from = originOf(move);
    const to = targetOf(move);
    return worthOf(board.at(to)) < worthOf(board.at(from)) && exchangeGain(board, from, to) < 0;
  }
}

function swap(items: Int32Array, first: number, second: number): void {
  const item = items[first] as number;
  items[first] = items[second] as number;
  items[second] = item;
}
