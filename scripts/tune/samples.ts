import type { Board } from '../../src/logic/chess/engine/board.ts';
import { leadInEnding, materialOf } from '../../src/logic/chess/engine/endings.ts';
import { FIRST_POST, stageOf, viewOf } from '../../src/logic/chess/engine/network.ts';
import { postOf } from '../../src/logic/chess/engine/squares.ts';
import { COLOUR_NUMBERS, otherColour } from '../../src/logic/shared/position.ts';
import { boardAfter, type Game } from './self-play.ts';

/** The lead, in hundredths of a pawn, that multiplies the odds of winning by e. */
export const SCALE = 220;
/**
 * A search's score is steady but short-sighted, and a game's result true but noisy. The target is in between: a mean of
 * the later scores and at last the result, each counting this much of the one before.
 */
const FORESIGHT = 0.85;
/** Besides that mean, these shares go to the position's own score and to the result. */
const SHARE = { score: 0.27, result: 0.1 };

/** A sample's fields, all from the side to move. Its pieces' posts follow them. */
export const FIELD = { target: 0, material: 1, stage: 2, otherView: 3, pieces: 4, posts: 5 };
export const SAMPLE_SIZE = FIELD.posts + 32;
/** The target that stands for a sure win. */
export const SURE = 30_000;

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCALE));
}

/** The quiet positions of some games, one after another: millions of objects would not fit in memory. */
export function samplesOf(games: readonly Game[]): Int16Array {
  const samples = new Int16Array(SAMPLE_SIZE * games.reduce((sum, { moves }) => sum + moves.length, 0));
  let end = 0;
  for (const game of games) {
    const board = boardAfter(game.opening);
    const targets = targetsOf(game);
    for (const [ply, move] of game.moves.entries()) {
      const isPlainSum = leadInEnding(board, (game.scores[ply] as number) > 0 ? 0 : 1, SCALE) === SCALE;
      if (isPlainSum && board.isQuiet(move) && !board.state.inCheck) {
        describe(board, targets[ply] as number, samples, end);
        end += SAMPLE_SIZE;
      }
      board.play(move);
    }
  }
  return samples.subarray(0, end);
}

/** White's chance before each move. */
function targetsOf({ scores, result }: Game): number[] {
  let later = result;
  const target = (score: number): number => {
    later = FORESIGHT * later + (1 - FORESIGHT) * chanceOf(score);
    return later + SHARE.score * (chanceOf(score) - later) + SHARE.result * (result - later);
  };
  return [...scores].reverse().map(target).reverse();
}

function describe(board: Board, whitesChance: number, samples: Int16Array, at: number): void {
  const [own, other] = [board.turn, otherColour(board.turn)];
  const view = viewOf(board, own);
  let pieces = 0;
  for (const colour of COLOUR_NUMBERS) {
    const { squares, size } = board.army(colour);
    for (let index = 0; index < size; index++) {
      const square = squares[index] as number;
      samples[at + FIELD.posts + pieces++] = (postOf(board.at(square), square) ^ view) - FIRST_POST;
    }
  }
  samples[at + FIELD.target] = SURE * (own === 0 ? whitesChance : 1 - whitesChance);
  samples[at + FIELD.material] = materialOf(board, own) - materialOf(board, other);
  samples[at + FIELD.stage] = stageOf(board);
  samples[at + FIELD.otherView] = view ^ viewOf(board, other);
  samples[at + FIELD.pieces] = pieces;
}
