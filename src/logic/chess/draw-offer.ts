import { type Colour, otherColour } from '../shared/position.ts';
import type { ChessPosition } from './position.ts';

const CLEARLY_BEHIND = 2;
const LONG_GAME = 30;

/** The CPU takes a draw when it is clearly behind, or when it is not ahead after a long game. */
export function acceptsDraw(position: ChessPosition, colour: Colour): boolean {
  const lead = position.status(colour) - position.status(otherColour(colour));
  return lead <= -CLEARLY_BEHIND || (lead <= 0 && position.fullmove > LONG_GAME);
}
