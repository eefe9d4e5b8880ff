import type { Board } from '../../src/logic/chess/engine/board.ts';
import { leadInEnding } from '../../src/logic/chess/engine/endings.ts';
import { Evaluation, OWN_WEIGHTS, phaseOf } from '../../src/logic/chess/engine/evaluation.ts';
import { Tally } from '../../src/logic/chess/engine/tally.ts';
import type { Colour } from '../../src/logic/shared/position.ts';
import { type Game, openingOf } from './self-play.ts';

/** A game's result is true but noisy, and the search's score steady but biased, so the target mixes them. */
const RESULT_SHARE = 0.4;
/** The lead, in hundredths of a pawn, that multiplies the odds of winning by e. */
export const SCALE = 170;

export interface Sample {
  /** In pairs: a feature that one side has more of, and how many more White has. */
  readonly features: Int16Array;
  readonly phase: number;
  /** White's chance of winning. */
  readonly target: number;
}

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

/** Notes the features in place of weighing them. */
class Features extends Tally {
  readonly counts = new Map<number, number>();

  override add(term: number, colour: Colour, times: number): void {
    this.counts.set(term, (this.counts.get(term) ?? 0) + (colour === 0 ? times : -times));
  }
}

/** A game's quiet positions. */
export function samplesOf({ seed, moves, scores, result }: Game): Sample[] {
  const board = openingOf(seed);
  return moves.flatMap((move, ply) => {
    const score = scores[ply] as number;
    const isPlainSum = leadInEnding(board, score > 0 ? 0 : 1, SCALE) === SCALE;
    const target = RESULT_SHARE * result + (1 - RESULT_SHARE) * chanceOf(score);
    const isQuiet = board.isQuiet(move) && !board.state.inCheck;
    const samples = isPlainSum && isQuiet ? [{ features: featuresOf(board), phase: phaseOf(board), target }] : [];
    board.play(move);
    return samples;
  });
}

function featuresOf(board: Board): Int16Array {
  const features = new Features(OWN_WEIGHTS);
  // An evaluation that had seen these pawns before would not count their features again.
  new Evaluation(board, features).score();
  const pairs: number[] = [];
  for (const [term, count] of features.counts) if (count !== 0) pairs.push(term, count);
  return new Int16Array(pairs);
}
