import type { Board } from '../../src/logic/chess/engine/board.ts';
import { leadInEnding } from '../../src/logic/chess/engine/endings.ts';
import { Evaluation, phaseOf } from '../../src/logic/chess/engine/evaluation.ts';
import { playGame } from './self-play.ts';

/** A game's result is true but noisy, and the search's score steady but biased, so the target mixes them. */
const RESULT_SHARE = 0.35;
/** The lead, in hundredths of a pawn, that multiplies the odds of winning by e. */
export const SCALE = 170;

export interface Sample {
  /** The features that one side has more of, and how many more White has. */
  readonly terms: Int16Array;
  readonly counts: Int16Array;
  readonly phase: number;
  /** White's chance of winning. */
  readonly target: number;
}

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

/** Notes the features in place of weighing them. */
class Features extends Evaluation {
  readonly counts = new Map<number, number>();

  protected override add(term: number, times: number): void {
    this.counts.set(term, (this.counts.get(term) ?? 0) + this.sign * times);
  }
}

/** The quiet positions of one game that the engine plays against itself. */
export function samplesOfGame(weights: Int32Array, seed: number): Sample[] {
  const seen: Sample[] = [];
  const result = playGame(weights, weights, seed, (board, move, score) => {
    const isPlainSum = leadInEnding(board, score > 0 ? 0 : 1, SCALE) === SCALE;
    if (isPlainSum && board.isQuiet(move) && !board.state.inCheck) seen.push(sampleOf(board, chanceOf(score)));
  });
  return seen.map((sample) => ({ ...sample, target: sample.target + RESULT_SHARE * (result - sample.target) }));
}

function sampleOf(board: Board, target: number): Sample {
  const features = new Features(board);
  features.score();
  const uneven = [...features.counts].filter(([, count]) => count !== 0);
  const terms = Int16Array.from(uneven.map(([term]) => term));
  return { terms, counts: Int16Array.from(uneven.map(([, count]) => count)), phase: phaseOf(board), target };
}
