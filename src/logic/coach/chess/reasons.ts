import { exchangeGain } from '../../chess/engine/attacks.ts';
import type { Board } from '../../chess/engine/board.ts';
import { boardOf } from '../../chess/engine/engine.ts';
import { moveNamed, originOf, targetOf } from '../../chess/engine/move.ts';
import { kindOf, worthOf } from '../../chess/engine/pieces.ts';
import { isDecisive } from '../../chess/engine/scores.ts';
import type { Role } from '../../chess/position.ts';
import type { Thinking } from '../../shared/thinking.ts';
import type { Puzzle } from '../../trainer/puzzle.ts';
import type { Comparison } from '../turns.ts';
import type { ChessStart } from './analyst.ts';
import { keepsMate, mateAfter } from './mates.ts';

export type ChessReason =
  /** The mate is proved, so it is a puzzle as it stands. */
  | { readonly cause: 'missedMate' | 'allowsMate'; readonly puzzle: Puzzle; readonly line: readonly string[] }
  /** The piece is taken at once; or it could have been taken; or it is taken after one more move by each side. */
  | ({ readonly cause: 'hangs' | 'missedCapture' | 'losesPiece'; readonly line: readonly string[] } & Victim);

interface Victim {
  readonly role: Role;
  readonly square: string;
}

/** By the engine's kinds. */
const ROLES = [undefined, 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;
const PAWN_WORTH = 100;

/** A mate is worth telling of even where the chance hardly moved. Material is a reason only for a move that is `faulty`. */
export function* reasonFor(
  start: ChessStart,
  { before, played, best }: Comparison,
  faulty: boolean,
  now: () => number,
): Thinking<ChessReason | null> {
  const move = played.line[0] as string;
  if (start.rules === 'fide' && best !== played && isDecisive(best.score) && best.score > 0) {
    const mate = yield* mateAfter(start, before, best.score, now);
    if (mate && !(yield* keepsMate(mate.puzzle, move, now))) return { cause: 'missedMate', ...mate };
  }
  if (start.rules === 'fide' && isDecisive(played.score) && played.score < 0) {
    const mate = yield* mateAfter(start, [...before, move], -played.score, now);
    if (mate) return { cause: 'allowsMate', ...mate };
  }
  return faulty ? materialReason(boardOf({ ...start, moves: before }), played.line, best.line) : null;
}

function materialReason(board: Board, played: readonly string[], best: readonly string[]): ChessReason | null {
  const [hung, chance, lost] = [captureAt(board, played, 1), captureAt(board, best, 0), captureAt(board, played, 3)];
  const missed = chance && played[0]?.slice(2, 4) !== chance.victim.square ? chance : null;
  if (hung && hung.gain >= (missed?.gain ?? 0)) return { cause: 'hangs', ...hung.victim, line: played.slice(1, 2) };
  if (missed) return { cause: 'missedCapture', ...missed.victim, line: best.slice(0, 1) };
  return lost && lost.gain > PAWN_WORTH ? { cause: 'losesPiece', ...lost.victim, line: played.slice(1, 4) } : null;
}

/** The capture at this step of a line, if it wins a pawn or more, counting the captures before it and those that follow. */
function captureAt(board: Board, line: readonly string[], step: number): { victim: Victim; gain: number } | null {
  const name = line[step];
  if (!name) return null;
  let gain = 0;
  for (const earlier of line.slice(0, step)) {
    board.play(moveNamed(earlier));
    gain = -gain - worthOf(board.state.captured);
  }
  const move = moveNamed(name);
  const role = ROLES[kindOf(board.at(targetOf(move)))];
  const won = exchangeGain(board, originOf(move), targetOf(move));
  for (let undone = 0; undone < step; undone++) board.undo();
  return role && Math.min(won, gain + won) >= PAWN_WORTH
    ? { victim: { role, square: name.slice(2, 4) }, gain: gain + won }
    : null;
}
