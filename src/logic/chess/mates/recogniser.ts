import type { ChessPosition } from '../position.ts';
import { EDGE_MATES } from './definitions/edge.ts';
import { GENERAL_MATES } from './definitions/general.ts';
import { MINOR_PIECE_MATES } from './definitions/minor-pieces.ts';
import { OPENING_MATES } from './definitions/openings.ts';
import { QUEEN_MATES } from './definitions/queen.ts';
import { ROOK_MATES } from './definitions/rook.ts';
import { type Definition, Mate } from './mate.ts';
import type { Pattern } from './patterns.ts';

/** The most specific come first, here and within each group. */
const DEFINITIONS: Readonly<Record<Pattern, Definition>> = {
  ...OPENING_MATES,
  ...MINOR_PIECE_MATES,
  ...EDGE_MATES,
  ...QUEEN_MATES,
  ...ROOK_MATES,
  ...GENERAL_MATES,
};
const BY_SPECIFICITY = Object.keys(DEFINITIONS) as Pattern[];

/** Every pattern that a checkmate shows, the most specific first. Any other position shows none. */
export function recognise(position: ChessPosition): Pattern[] {
  const mates = Mate.allOf(position.game);
  return BY_SPECIFICITY.filter((pattern) => mates.some(DEFINITIONS[pattern]));
}
