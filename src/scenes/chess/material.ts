import { paintPiece } from '../../assets/pieces.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';
import { type Colour, otherColour } from '../../logic/shared/position.ts';
import { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

const ORDER = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

/** One side's status, and the pieces that it has taken. */
export function drawMaterial(
  stage: Stage,
  box: Box,
  position: ChessPosition,
  colour: Colour,
  { chess }: Strings,
): void {
  const [words, tray] = box.columns([96, 'fill']);
  const taken = position.captured(colour).toSorted((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  const side = tray.height;
  const pitch = Math.min(side * 0.8, (tray.width - side) / Math.max(1, taken.length - 1));
  stage.text(chess.status(position.status(colour)), words, { size: 14, colour: COLOURS.quiet, align: 'left' });
  if (taken.length > 0) stage.fill(new Box(tray.x, tray.y, side + pitch * (taken.length - 1), side), COLOURS.quiet);
  for (const [index, role] of taken.entries()) {
    const other = otherColour(colour);
    stage.picture(
      `piece-${other}-${role}`,
      new Box(tray.x + index * pitch, tray.y, side, side),
      paintPiece(other, role),
    );
  }
}
