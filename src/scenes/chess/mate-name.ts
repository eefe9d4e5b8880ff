import type { Strings } from '../../config/strings/index.ts';
import { recognise } from '../../logic/chess/mates/recogniser.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';

/** The first two patterns that a checkmate shows, or nothing. */
export function mateName(position: ChessPosition, { patterns }: Strings): string {
  return recognise(position)
    .slice(0, 2)
    .map((pattern) => patterns[pattern].name)
    .join(' · ');
}
