import { otherColour } from '../../shared/position.ts';
import { gainsLess, givesCheck } from './attacks.ts';
import type { Board } from './board.ts';
import { LOUD, MOST_MOVES, MoveList, QUIET } from './generation.ts';
import { bonusFor, type History } from './history.ts';
import { type Move, NO_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, kindOf, PAWN, QUEEN, ROOK, worthOf } from './pieces.ts';
import { bitOf, type Sets, setOf } from './sets.ts';

/** Priorities. The other quiet moves come between the killer and the losing captures, by their merit. */
const REMEMBERED = 4_000_000;
const CAPTURE = 2_000_000;
const KILLER = 1_000_000;
const LOSING = -2_000_000;
/** For a piece that leaves a lesser one's reach, and against one that enters it. */
const FLIGHT = 8000;
/** By kind, the squares that a lesser enemy covers. */
const PERILS: Sets = new Int32Array(2 * (KING + 1));

/**
 * Hands out one ply's legal moves, the most promising first: the sooner a good one is tried, the less is searched. Most
 * positions are refuted by their first moves, so the rest are listed, rated and checked only when they are needed.
 */
export class MovePicker extends MoveList {
  /** The quiet move that last refuted a position at this ply. */
  killer = NO_MOVE;
  private readonly priorities = new Int32Array(MOST_MOVES);
  private picked = 0;
  private remembered = NO_MOVE;
  private unlisted = 0;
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

  /** The remembered move may come from another position with the same hash, so it is looked for first. */
  start(sorts: number, remembered: Move): void {
    const piece = this.board.at(originOf(remembered));
    this.clear();
    if (remembered !== NO_MOVE && piece !== EMPTY && colourOf(piece) === this.board.turn)
      this.addMovesFrom(originOf(remembered), sorts);
    while (this.size > 0 && this.moves[this.size - 1] !== remembered) this.size--;
    this.size = Math.min(this.size, 1);
    this.moves[0] = this.remembered = remembered;
    this.priorities[0] = REMEMBERED;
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
      if (priority <= KILLER && this.unlisted !== 0) this.list((this.unlisted & LOUD) === 0 ? QUIET : LOUD);
      else if (picked === this.size) return NO_MOVE;
      else if (priority > KILLER && priority < REMEMBERED && this.losesExchange(move))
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
      const isQuiet = Math.abs(this.priorities[index] as number) <= KILLER;
      if (isQuiet && !(keepChecks && this.checks(this.moves[index] as Move))) this.swap(index, --this.size);
    }
  }

  /** The move just picked refuted the position, and those before it did not. The more there were, the more it earns. */
  learn(depth: number): void {
    const { board, history } = this;
    const move = this.moves[this.picked - 1] as Move;
    const quiet = board.isQuiet(move);
    const bonus = (bonusFor(depth) * (16 + 3 * Math.min(this.picked - 1, 6))) >> 4;
    const penalty = (-18 * bonusFor(depth)) >> 4;
    if (quiet) this.killer = move;
    for (let index = 0; index < this.picked; index++) {
      const tried = this.moves[index] as Move;
      if (!board.isQuiet(tried)) history.rewardLoud(board, tried, tried === move ? bonus : penalty);
      else if (quiet) history.rewardQuiet(board, tried, tried === move ? bonus : penalty);
    }
  }

  private list(sort: number): void {
    const { moves, priorities } = this;
    const first = this.size;
    this.unlisted ^= sort;
    this.addMoves(sort);
    if (sort === QUIET) this.notePerils();
    for (let index = this.size - 1; index >= first; index--) {
      const move = moves[index] as Move;
      if (move === this.remembered || (sort === QUIET && this.checksOnly && !this.checks(move)))
        this.swap(index, --this.size);
      else priorities[index] = sort === LOUD ? this.priorityOfLoud(move) : this.priorityOfQuiet(move);
    }
  }

  private priorityOfLoud(move: Move): number {
    const { board } = this;
    const promotion = promotionOf(move);
    if (promotion !== 0 && promotion !== QUEEN) return LOSING;
    return CAPTURE + 16 * (worthOf(board.at(targetOf(move))) + 100 * promotion) + this.history.meritOfLoud(board, move);
  }

  private priorityOfQuiet(move: Move): number {
    const { board } = this;
    if (move === this.killer) return KILLER;
    const merit = this.history.meritOfQuiet(board, move);
    const perils = 2 * kindOf(board.at(originOf(move)));
    const enters = bitOf(PERILS, perils, targetOf(move));
    return merit + FLIGHT * ((bitOf(PERILS, perils, originOf(move)) & ~enters) - enters);
  }

  private notePerils(): void {
    const { sets } = this.board.state.cover;
    const enemy = otherColour(this.board.turn);
    for (let half = 0; half < 2; half++) {
      let perils = sets[setOf(PAWN, enemy) + half] as number;
      PERILS[2 * KNIGHT + half] = PERILS[2 * BISHOP + half] = perils;
      perils |= (sets[setOf(KNIGHT, enemy) + half] as number) | (sets[setOf(BISHOP, enemy) + half] as number);
      PERILS[2 * ROOK + half] = perils;
      PERILS[2 * QUEEN + half] = perils | (sets[setOf(ROOK, enemy) + half] as number);
    }
  }

  private checks(move: Move): boolean {
    return givesCheck(this.board, originOf(move), targetOf(move));
  }

  private losesExchange(move: Move): boolean {
    return gainsLess(this.board, originOf(move), targetOf(move), 0);
  }

  private swap(first: number, second: number): void {
    const { moves, priorities } = this;
    const move = moves[first] as Move;
    const priority = priorities[first] as number;
    moves[first] = moves[second] as Move;
    priorities[first] = priorities[second] as number;
    moves[second] = move;
    priorities[second] = priority;
  }
}
