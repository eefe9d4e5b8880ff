import { STANDARD_PALETTE } from '../config/palettes.ts';
import { COLOURS, FONTS } from '../config/theme.ts';
import type { Item } from '../logic/tetris/piece.ts';
import { downward, fillRounded } from './textures.ts';

type Context = CanvasRenderingContext2D;

const INK = COLOURS.well;

/** Each item's picture, in a square of 20, and the colour of its letter. */
const PICTURES: Record<Item, (context: Context) => string> = {
  W(context) {
    fillRounded(context, downward(context, 20, '#dfe4f5', '#8b94b5'), 0.6, 0.6, 18.8, 18.8, 2);
    for (const x of [2, 16]) for (const y of [2, 16]) fillRounded(context, '#4a5174', x, y, 2, 2, 1);
    return INK;
  },
  L(context) {
    fillRounded(context, '#ffffff', 0.6, 0.6, 18.8, 18.8, 2);
    fill(context, COLOURS.wrong, 'M1 10l4-4.5v9zM19 10l-4-4.5v9z');
    return INK;
  },
  B(context) {
    fillRounded(context, '#ffffff', 0.6, 0.6, 18.8, 18.8, 2);
    fill(context, INK, 'M13 3.5l2.5-1.5 2.5 2.5-1.5 2.5z');
    fillRounded(context, INK, 1.8, 2.6, 16, 16, 8);
    fillRounded(context, STANDARD_PALETTE.Z, 15.4, 0.2, 4.4, 4.4, 2.2);
    return '#ffffff';
  },
  A(context) {
    fillRounded(context, '#ffffff', 0.6, 0.6, 18.8, 18.8, 2);
    fill(
      context,
      '#ffa800',
      'M10 0l2.6 3.7 4.5-.8-.8 4.5 3.7 2.6-3.7 2.6.8 4.5-4.5-.8-2.6 3.7-2.6-3.7-4.5.8.8-4.5-3.7-2.6 3.7-2.6-.8-4.5 4.5.8z',
    );
    return INK;
  },
  C(context) {
    const { Z, O, S, J } = STANDARD_PALETTE;
    fillRounded(context, '#ffffff', 0.6, 0.6, 18.8, 18.8, 2);
    for (const [index, colour] of [Z, O, J, S].entries())
      fillRounded(context, colour, 1.5 + 8.5 * (index % 2), index < 2 ? 1.5 : 10, 8.5, 8.5, 1);
    fillRounded(context, '#ffffff', 3.5, 3.5, 13, 13, 6.5);
    return INK;
  },
};

export function paintItem(context: Context, item: Item, size: number): void {
  context.scale(size / 20, size / 20);
  const fillStyle = PICTURES[item](context);
  Object.assign(context, { fillStyle, font: `bold 12px ${FONTS.body}`, textAlign: 'center' });
  context.fillText(item, 10, 14.4);
}

function fill(context: Context, colour: string, path: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}
