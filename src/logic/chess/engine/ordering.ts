import { gainsLess, givesCheck, isMenaced } from './attacks.ts';
import type { Board } from './board.ts';
import { LOUD, MOST_MOVES, MoveList, QUIET } from './generation.ts';
import { bonusFor, type History } from './history.ts';
import { feelOut } from './intuition.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { colourOf, EMPTY, QUEEN, worthOf } from './pieces.ts';

/** Priorities. The quiet moves come between the good captures and the losing ones, by their merit and their hunch. */
const FOREMOST = 4_000_000;
const CAPTURE = 2_000_000;
const MOST_QUIET = 1_000_000;
const LOSING = -2_000_000;
const KILLER_BONUS = 6000;
const HUNCH_WEIGHT = 16;

/**
 * Hands out one ply's legal moves, the most promising first: the sooner a good one is tried, the less is searched. Most
 * positions are refuted by their first moves, so the rest are listed, rated and checked only when they are needed.
 */
export class MovePicker extends MoveList {
  /** The quiet move that last refuted a position at this ply. */
  killer = NO_MOVE;
  private readonly priorities = new Int32Array(MOST_MOVES);
  private readonly hunches = new Int32Array(MOST_MOVES);
  private picked = 0;
  private remembered = NO_MOVE;
  private unlisted = 0;
  /** The killer, if it has been tried before the other quiet moves were listed. */
  private forerunner = NO_MOVE;
  private isHasty = false;
  private checksOnly = false;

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

  /**
   * Of the move just picked. It is 0 where intuition is not asked: in check, and for the foremost moves and loud ones.
   * A check gets the benefit of the doubt, since a sacrifice looks bad at a glance.
   */
  get hunch(): number {
    const hunch = this.hunches[this.picked - 1] as number;
    return hunch < 0 && this.checks(this.moves[this.picked - 1] as Move) ? 0 : hunch;
  }

  /** Near the horizon it `isHasty`: to rate the quiet moves costs more than to try the killer without. */
  start(sorts: number, remembered: Move, isHasty = false): void {
    this.clear();
    this.offer(remembered, sorts);
    this.remembered = remembered;
    this.forerunner = NO_MOVE;
    this.isHasty = isHasty;
    this.picked = 0;
    this.unlisted = sorts;
    this.checksOnly = false;
  }

  next(): Move {
    const { moves, priorities, picked } = this;
    for (;;) {
      let best = picked;
      let priority = 2 * LOSING;
      for (let index = picked; index < this.size; index++) {
        if ((priorities[index] as number) <= priority) continue;
        best = index;
        priority = priorities[index] as number;
      }
      const move = moves[best] as Move;
      if (priority <= MOST_QUIET && this.unlisted !== 0) this.listMore();
      else if (picked === this.size) return NO_MOVE;
      else if (priority > MOST_QUIET && priority < FOREMOST && this.losesExchange(move))
        priorities[best] = priority - CAPTURE + LOSING;
      else if (!this.isLegal(move)) this.swap(best, --this.size);
      else {
        this.swap(best, this.picked++);
        return move;
      }
    }
  }

  /** Leaves only captures and promotions to come, and perhaps checks. */
  dropQuiet(keepChecks: boolean): void {
    if (!keepChecks) this.unlisted &= LOUD;
    else if (this.checksOnly) return;
    this.checksOnly = true;
    for (let index = this.size - 1; index >= this.picked; index--) {
      const isQuiet = Math.abs(this.priorities[index] as number) <= MOST_QUIET;
      if (isQuiet && !(keepChecks && this.checks(this.moves[index] as Move))) this.swap(index, --this.size);
    }
  }

  /** The move just picked refuted the position, and those before it did not. The more there were, the more it earns. */
  learn(depth: number): void {
    const { board, history } = this;
    const move = this.moves[this.picked - 1] as Move;
    const quiet = board.isQuiet(move);
    const bonus = (bonusFor(depth) * (16 + 3 * Math.min(this.picked - 1, 6))) >> 4;
    const penalty = (-24 * bonusFor(depth)) >> 4;
    if (quiet) this.killer = move;
    for (let index = 0; index < this.picked; index++) {
      const tried = this.moves[index] as Move;
      if (!board.isQuiet(tried)) history.rewardLoud(board, tried, tried === move ? bonus : penalty);
      else if (quiet) history.rewardQuiet(board, tried, tried === move ? bonus : penalty);
    }
  }

  private listMore(): void {
    if (this.unlisted & LOUD) this.list(LOUD);
    else if (!this.isHasty || !this.offerKiller()) this.list(QUIET);
  }

  private offerKiller(): boolean {
    const { board, killer } = this;
    this.isHasty = false;
    if (killer === this.remembered || this.checksOnly || board.state.inCheck || isMenaced(board)) return false;
    if (!this.offer(killer, QUIET)) return false;
    if (this.history.meritOfQuiet(board, killer) > 0 && !this.losesExchange(killer)) this.forerunner = killer;
    else this.size--;
    return this.forerunner === killer;
  }

  /** Puts a move before all others, unless it cannot be played here: it may come from another position. */
  private offer(move: Move, sorts: number): boolean {
    const { size } = this;
    const piece = this.board.at(originOf(move));
    if (move === NO_MOVE || piece === EMPTY || colourOf(piece) !== this.board.turn) return false;
    this.addMovesFrom(originOf(move), sorts);
    while (this.size > size && this.moves[this.size - 1] !== move) this.size--;
    this.size = Math.min(this.size, size + 1);
    this.moves[size] = move;
    this.priorities[size] = FOREMOST;
    this.hunches[size] = 0;
    return this.size > size;
  }

  private list(sort: number): void {
    const { board, moves, priorities, hunches } = this;
    const first = this.size;
    this.unlisted ^= sort;
    this.addMoves(sort);
    const isFelt = sort === QUIET && !this.checksOnly && !board.state.inCheck;
    if (isFelt) feelOut(board, moves, first, this.size, hunches);
    for (let index = this.size - 1; index >= first; index--) {
      const move = moves[index] as Move;
      if (!isFelt) hunches[index] = 0;
      if (
        move === this.remembered ||
        move === this.forerunner ||
        (sort === QUIET && this.checksOnly && !this.checks(move))
      )
        this.swap(index, --this.size);
      else
        priorities[index] =
          sort === LOUD ? this.priorityOfLoud(move) : this.priorityOfQuiet(move, hunches[index] as number);
    }
  }

  private priorityOfLoud(move: Move): number {
    const { board } = this;
    const promotion = promotionOf(move);
    if (promotion !== 0 && promotion !== QUEEN) return LOSING;
    return CAPTURE + 16 * (worthOf(board.at(targetOf(move))) + 100 * promotion) + this.history.meritOfLoud(board, move);
  }

  private priorityOfQuiet(move: Move, hunch: number): number {
    return (
      this.history.meritOfQuiet(this.board, move) + HUNCH_WEIGHT * hunch + (move === this.killer ? KILLER_BONUS : 0)
    );
  }

  private checks(move: Move): boolean {
    return givesCheck(this.board, originOf(move), targetOf(move));
  }

  private losesExchange(move: Move): boolean {
    return gainsLess(this.board, originOf(move), targetOf(move), 0);
  }

  private swap(first: number, second: number): void {
    exchange(this.moves, first, second);
    exchange(this.priorities, first, second);
    exchange(this.hunches, first, second);
  }
}

const exchange = (list: Int32Array, first: number, second: number): void => {
  const kept = list[first] as number;
  list[first] = list[second] as number;
  list[second] = kept;
};
