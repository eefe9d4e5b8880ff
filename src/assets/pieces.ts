import sprite from 'cm-chessboard/assets/pieces/standard.svg?raw';
import { FONTS } from '../config/theme.ts';
import type { Role } from '../logic/chess/position.ts';
import type { Colour } from '../logic/shared/position.ts';
import { fillRounded, type Paint } from './textures.ts';

const LIGHT = '#f0d9b5';
const DARK = '#b58863';
/** Dark enough to read on either kind of square. */
const INK = '#2b1a0a';
const LETTERS: Record<Role, string> = { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' };

/** The side of a piece in the drawing. */
const SIDE = 40;

/** All the pieces in a row. A browser makes a whole document for each SVG picture, so there is only one. */
const strip = new Image();
const order = [...'wb'].flatMap((colour) => Object.values(LETTERS).map((letter) => colour + letter));

/** Cburnett's pieces (CC BY-SA 3.0). A browser decodes pictures in its own time, so this comes before any scene. */
export function loadPieces(): Promise<void> {
  const row = order.map((id, index) => `<use href="#${id}" x="${index * SIDE}"/>`).join('');
  const size = `width="${SIDE * order.length}" height="${SIDE}" viewBox="0 0 ${SIDE * order.length} ${SIDE}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${sprite.slice(sprite.indexOf('<svg'))}</defs>${row}</svg>`;
  strip.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return strip.decode();
}

export function paintPiece(colour: Colour, role: Role): Paint {
  return (context, side) =>
    context.drawImage(strip, SIDE * order.indexOf('wb'[colour] + LETTERS[role]), 0, SIDE, SIDE, 0, 0, side, side);
}

/** On a square of its own, since a black piece is lost on a dark panel. */
export function paintPieceOnSquare(colour: Colour, role: Role): Paint {
  return (context, side) => {
    fillRounded(context, colour === 0 ? DARK : LIGHT, 0, 0, side, side, side / 6);
    paintPiece(colour, role)(context, side, side);
  };
}

/** Its side must be a multiple of eight pixels. */
export function paintChessBoard(flipped: boolean): Paint {
  return (context, side) => {
    const square = side / 8;
    paintSquares(context, 8, square);
    Object.assign(context, { font: `${Math.round(square * 0.18)}px ${FONTS.body}`, fillStyle: INK });
    for (let index = 0; index < 8; index++) {
      const along = flipped ? 7 - index : index;
      context.fillText(String(8 - along), square * 0.04, (index + 0.2) * square);
      context.fillText('abcdefgh'.charAt(along), (index + 0.86) * square, side - square * 0.05);
    }
  };
}

/** A part of a board, with this many squares each way. */
export function paintChessCorner(count: number): Paint {
  return (context, side) => paintSquares(context, count, side / count);
}

function paintSquares(context: CanvasRenderingContext2D, count: number, square: number): void {
  for (let index = 0; index < count * count; index++) {
    const [x, y] = [index % count, Math.floor(index / count)];
    context.fillStyle = (x + y) % 2 === 0 ? LIGHT : DARK;
    context.fillRect(x * square, y * square, square, square);
  }
}
