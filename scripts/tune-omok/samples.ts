import type { Board } from '../../src/logic/omok/engine/board.ts';
import { termsOf, threatTerm } from '../../src/logic/omok/engine/evaluation.ts';
import type { Cell } from '../../src/logic/omok/engine/grid.ts';
import { STRENGTHS } from '../../src/logic/omok/engine/levels.ts';
import { MoveQueue, winningPoints } from '../../src/logic/omok/engine/ordering.ts';
import type { Side } from '../../src/logic/omok/engine/side.ts';
import { Tactics } from '../../src/logic/omok/engine/tactics.ts';
import { MAKES_FIVE, MAKES_FOUR_THREE, MAKES_THREE } from '../../src/logic/omok/engine/threats.ts';
import WEIGHTS from '../../src/logic/omok/engine/weights.json';
import { Budget } from '../../src/logic/shared/budget.ts';
import type { Choice, Option } from './fit.ts';
import { boardAfter, moverOn, type Turn } from './self-play.ts';

/** The lead at which the odds of a win are e to 1. */
export const SCORE_SCALE = 200;
/** How much of a position's target comes from the rest of the game, and not from its own search. */
const HINDSIGHT = 0.7;
const RIVAL_MOVES = 20;

/** Where each list starts when they are joined: moving, waiting, then their threats; or attack, then defence. */
const SECOND = WEIGHTS.moving.length;
const MOVING_THREATS = 2 * SECOND;
const WAITING_THREATS = MOVING_THREATS + WEIGHTS.movingThreats.length;

export interface Samples {
  /** Between winning and losing, in positions that a search would estimate. */
  readonly results: Choice[];
  /** Between the move played and its likeliest rivals. */
  readonly moves: Choice[];
}

export function addSamples(turns: readonly Turn[], samples: Samples): void {
  const board = boardAfter([]);
  const tactics = new Tactics(board, new Budget(0, 1, () => 0), STRENGTHS[8].fours);
  const chances = chancesOf(turns);
  for (const [index, [move, score]] of turns.entries()) {
    const side = moverOn(board);
    const opponent = board.opponentOf(side);
    const forced = score === null || opponent.count(MAKES_FIVE) > 0;
    if (!forced && (tactics.verdict(side) ?? tactics.winByFours(side)) === null) {
      const dangers = winningPoints(board, opponent);
      const chance = chances[index] as number;
      if (dangers.length === 0) samples.results.push([positionOption(board, side, chance), optionOf([], 1 - chance)]);
      const queue = new MoveQueue(board).fill(side, dangers);
      const rivals = Array.from({ length: RIVAL_MOVES }, () => queue.next()).filter((cell) => board.isEmpty(cell));
      if (score > -5 * SCORE_SCALE && rivals.includes(move)) {
        samples.moves.push(rivals.map((cell) => optionOf(termsAt(side, opponent, cell), Number(cell === move))));
      }
    }
    board.place(move, side);
  }
}

/** Each mover's chance of a win, worked back from the end of the game. */
function chancesOf(turns: readonly Turn[]): number[] {
  let later: number | null = null;
  const chances = turns.toReversed().map(([, score]) => {
    const own = score === null ? (later ?? 0.5) : 1 / (1 + Math.exp(-score / SCORE_SCALE));
    const chance = HINDSIGHT * (later ?? own) + (1 - HINDSIGHT) * own;
    later = 1 - chance;
    return chance;
  });
  return chances.reverse();
}

function positionOption(board: Board, side: Side, share: number): Option {
  const opponent = board.opponentOf(side);
  const terms: number[] = [];
  for (const cell of board.cells) termsAt(side, opponent, cell, terms);
  for (let threat = MAKES_THREE; threat <= MAKES_FOUR_THREE; threat++) {
    terms.push(MOVING_THREATS + threatTerm(side, threat), WAITING_THREATS + threatTerm(opponent, threat));
  }
  return optionOf(terms, share);
}

const TERMS = Array.from({ length: 1 << 16 }, (_, cross) => termsOf(cross));

function termsAt(side: Side, opponent: Side, cell: Cell, terms: number[] = []): number[] {
  for (const term of TERMS[side.crossAt(cell)] as number[]) terms.push(term);
  for (const term of TERMS[opponent.crossAt(cell)] as number[]) terms.push(SECOND + term);
  return terms;
}

const tally = new Array<number>(2 * WAITING_THREATS).fill(0);

function optionOf(repeated: readonly number[], share: number): Option {
  const terms = repeated.filter((term) => (tally[term] as number)++ === 0);
  const counts = terms.map((term) => tally[term] as number);
  for (const term of terms) tally[term] = 0;
  return { terms: terms.slice(), counts, share };
}
