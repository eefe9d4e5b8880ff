import type { Effect } from '../../config/sounds.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';

/** The sound of the move that led to a position. */
export function soundOf({ check, lastMove }: ChessPosition): Effect {
  if (check) return 'check';
  return lastMove?.capture ? 'capture' : 'piece';
}
