import type { Budget } from '../../shared/budget.ts';
import type { Board } from './board.ts';
import { WIN } from './evaluation.ts';
import { isForbidden } from './forbidden.ts';
import { type Cell, directionBetween, NO_CELL, NO_DIRECTION } from './grid.ts';
import { winningPoints } from './ordering.ts';
import type { Side } from './side.ts';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_AND_MORE,
  MAKES_FOUR_THREE,
  MAKES_TWO_THREES,
  UNSTOPPABLE,
} from './threats.ts';

/** The most fours that one look may play, which keeps it short enough to need no yield. */
const FOURS_A_LOOK = 48;

/** Wins that are cheap enough to look for at every node. Each is a score for the player to move, or null. */
export class Tactics {
  private foursLeft = 0;

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
    private readonly longestFours: number,
  ) {}

  /** A result that the counts of threats show without a move. */
  verdict(side: Side): number | null {
    const { board } = this;
    const opponent = board.opponentOf(side);
    const win = WIN - board.stoneCount;
    if (side.count(MAKES_FIVE) > 0) return win - 1;
    if (opponent.count(MAKES_FIVE) > 0) {
      return opponent.count(MAKES_FIVE) > 1 || isForbidden(board, side, opponent.first(MAKES_FIVE)) ? 2 - win : null;
    }
    if (winningPoints(board, side).length > 0) return win - 3;
    return side.count(MAKES_TWO_THREES) > 0 && this.longestFours > 1 && !opponent.hasFour() ? win - 5 : null;
  }

  /** A win by fours that each share a line with the one before. */
  winByFours(attacker: Side): number | null {
    this.foursLeft = FOURS_A_LOOK;
    return this.attack(attacker, this.longestFours, NO_CELL);
  }

  /** A point where a player would win by a four and a three, if it were their move. */
  trapOf(attacker: Side): Cell {
    const cell = attacker.first(MAKES_FOUR_THREE);
    return cell !== NO_CELL && this.playFour(attacker, cell, 2) !== null ? cell : NO_CELL;
  }

  private attack(attacker: Side, length: number, previous: Cell): number | null {
    const defender = this.board.opponentOf(attacker);
    if (defender.count(MAKES_FIVE) > 0) {
      const block = defender.first(MAKES_FIVE);
      const goesOn = defender.count(MAKES_FIVE) === 1 && attacker.threatAt(block) >= MAKES_FOUR;
      return goesOn ? this.playFour(attacker, block, length) : null;
    }
    // A lone four can win only if its block is forbidden.
    const weakest = defender.law.hasBans ? MAKES_FOUR : MAKES_FOUR_AND_MORE;
    for (let threat = UNSTOPPABLE; threat >= weakest; threat--) {
      for (let four = attacker.first(threat); four !== NO_CELL; four = attacker.next(threat, four)) {
        const isLeap = previous !== NO_CELL && directionBetween(previous, four) === NO_DIRECTION;
        if (threat !== UNSTOPPABLE && (isLeap || this.foursLeft <= 0)) continue;
        const score = this.playFour(attacker, four, length);
        if (score !== null) return score;
      }
    }
    return null;
  }

  private playFour(attacker: Side, four: Cell, length: number): number | null {
    const { board } = this;
    if (isForbidden(board, attacker, four)) return null;
    const win = WIN - board.stoneCount - 3;
    if (attacker.threatAt(four) === UNSTOPPABLE) return win;
    if (length <= 1) return null;
    this.foursLeft--;
    this.budget.count();

    const defender = board.opponentOf(attacker);
    board.place(four, attacker);
    const block = attacker.first(MAKES_FIVE);
    let score: number | null = win;
    if (!isForbidden(board, defender, block)) {
      board.place(block, defender);
      score = this.attack(attacker, length - 1, four);
      board.takeBack(block, defender);
    }
    board.takeBack(four, attacker);
    return score;
  }
}
