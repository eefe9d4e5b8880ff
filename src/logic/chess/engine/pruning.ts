import { gainsLess, givesCheck, isMenaced } from './attacks.ts';
import type { Board } from './board.ts';
import { type Move, NO_MOVE, originOf, targetOf } from './move.ts';
import type { Ply } from './ply.ts';
import { isDecisive, WIN } from './scores.ts';

// The search's guesses at what is not worth its time. `outlook`, `estimate` and `improving` are those of a `Ply`.

/** So far ahead that the few plies left will hardly change it. An evaluation that needed correcting is trusted less. */
export function isFarAhead(board: Board, here: Ply, beta: number, depth: number): boolean {
  const doubt = (14 * Math.abs(here.outlook - here.evaluation)) >> 4;
  const spare = here.estimate - beta - 49 * depth + (here.improving ? 28 : 0) - doubt;
  return depth <= 8 && spare >= 0 && (spare >= 44 || !isMenaced(board));
}

/** So far behind that only a capture could help. */
export function isFarBehind(estimate: number, alpha: number, depth: number): boolean {
  return depth === 1 && estimate + 300 <= alpha && Math.abs(alpha) < 1000;
}

/**
 * The plies to add to a reduced search, now that the outlook after its move is known: one if the move has cost its side
 * little, and one fewer if much.
 */
export function hindsightOf(before: Ply, here: Ply, depth: number): number {
  if (before.outlook === -WIN || here.outlook === -WIN) return 0;
  const loss = here.outlook + before.outlook;
  if (before.reduction >= 3 && loss < 20) return 1;
  return before.reduction >= 1 && depth >= 2 && loss > 110 ? -1 : 0;
}

/**
 * With only pawns, having to move is often what loses, so passing would prove nothing. With one minor piece it sometimes is,
 * which a deep search should see.
 */
export function mayPass(board: Board, estimate: number, beta: number, depth: number): boolean {
  const hasSpareMoves = board.army(board.turn).force > (depth < 12 ? 0 : 3);
  return depth >= 3 && estimate >= beta + 42 && board.state.move !== NO_MOVE && hasSpareMoves;
}

export function depthAfterPass(estimate: number, beta: number, depth: number): number {
  return depth - (((depth + 11) / 3) | 0) - Math.min(3, (estimate - beta) >> 8);
}

/** Near the horizon: enough quiet moves have been tried, or another would have to gain too much. */
export function isFutile(outlook: number, alpha: number, depth: number, tried: number, improving: boolean): boolean {
  return tried >= (91 + 9 * depth * depth) >> (improving ? 4 : 5) || isOutOfReach(outlook, alpha, depth, tried);
}

/** Near the horizon: a quiet move, other than a check, that would have to gain more than its hunch promises. */
export function isUnlikely(board: Board, here: Ply, move: Move, alpha: number, depth: number, tried: number): boolean {
  const { hunch } = here.picker;
  const isSlow =
    !board.state.inCheck && depth <= 6 && isOutOfReach(here.outlook + ((19 * hunch) >> 8), alpha, depth, tried);
  return isSlow && !givesCheck(board, originOf(move), targetOf(move));
}

function isOutOfReach(outlook: number, alpha: number, depth: number, tried: number): boolean {
  const reduced = Math.max(0, depth - 1 - (usualReduction(depth, tried) >> 10));
  return reduced <= 6 && outlook + 53 + 76 * reduced <= alpha;
}

/** Near the horizon: a move that has done badly elsewhere, or that gives away material without a check. */
export function isHopeless(board: Board, move: Move, depth: number, quiet: boolean, merit: number): boolean {
  if (depth > 8 || (depth > 2 && givesCheck(board, originOf(move), targetOf(move)))) return false;
  if (quiet && depth <= 4 && merit < -2000 * depth) return true;
  return gainsLess(board, originOf(move), targetOf(move), quiet ? -25 * depth * depth : -132 * depth);
}

/**
 * How much deeper to search the remembered move, given the best of the `others` at half the depth. If it stands alone,
 * much depends on it. If it does not, and the position is likely to be refuted anyway, less does.
 */
export function extensionOf(others: number, bar: number, onBestLine: boolean, isLikelyRefuted: boolean): number {
  if (others >= bar) return isLikelyRefuted ? -1 : 0;
  return !onBestLine && others < bar - 25 ? 2 : 1;
}

/** A shallow refutation is likely to be overrated, so its score is drawn toward `beta`. */
export function tempered(score: number, beta: number, depth: number): number {
  return isDecisive(score) || isDecisive(beta) ? score : ((score * depth + beta) / (depth + 1)) | 0;
}

/** The plies by which a late move is searched less deeply. `promise` is in 1024ths of a ply. */
export function reductionOf(depth: number, tried: number, merit: number, promise: number): number {
  const plies = (usualReduction(depth, tried) - ((205 * merit) >> 10) - promise) >> 10;
  return Math.max(0, Math.min(plies, depth - 2));
}

const LOGS = Int16Array.from({ length: 64 }, (_, value) => 22 * Math.log(Math.max(1, value)));

/** In 1024ths of a ply. */
function usualReduction(depth: number, tried: number): number {
  return 1330 + (LOGS[Math.min(depth, 63)] as number) * (LOGS[Math.min(tried + 1, 63)] as number);
}
