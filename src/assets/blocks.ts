import type Phaser from 'phaser';
import { COLOUR_BLIND_PALETTE, type Palette, STANDARD_PALETTE } from '../config/palettes.ts';
import { COLOURS } from '../config/theme.ts';
import { ITEMS, type Item } from '../logic/tetris/piece.ts';
import { paintItem } from './items.ts';
import { bake, downward, fillRounded, type Paint } from './textures.ts';

export type BlockKind = keyof Palette;
export type BlockFrame = BlockKind | `ghost-${BlockKind}` | `item-${Item}` | 'flash' | 'sending';

type Context = CanvasRenderingContext2D;

export const BLOCK_KINDS = Object.keys(STANDARD_PALETTE) as BlockKind[];

/** Each kind's pattern in colour-blind mode, as a path in a square of 10. */
const PATTERNS: Record<BlockKind, string> = {
  I: 'M2.5 3.7h5M2.5 6.3h5',
  O: 'M2.9 5a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0',
  T: 'M5 2.9l2.3 4h-4.6z',
  S: 'M2.7 7.3l4.6-4.6',
  Z: 'M3 3h4l-4 4h4',
  J: 'M3.7 2.5v5M6.3 2.5v5',
  L: 'M5 2.5v5M2.5 5h5',
  W: 'M3 3h4v4h-4z',
  '#': 'M3.5 3.5h0M6.5 3.5h0M3.5 6.5h0M6.5 6.5h0',
};

/** One texture with a frame for every block, ghost and item, and for the flash. `size` is in real pixels. */
export function blockSheet(
  textures: Phaser.Textures.TextureManager,
  size: number,
  colourBlind: boolean,
): Phaser.Textures.Texture {
  const palette = colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE;
  const frames: [BlockFrame, (context: Context) => void][] = [
    ['flash', (context) => fillTile(context, '#ffffff', size)],
    ['sending', (context) => paintSending(context, size)],
    ...ITEMS.map((item): (typeof frames)[number] => [`item-${item}`, (context) => paintItem(context, item, size)]),
    ...BLOCK_KINDS.flatMap((kind): typeof frames => [
      [kind, (context) => paintBlock(context, kind, size, colourBlind)],
      [`ghost-${kind}`, (context) => paintGhost(context, palette[kind], size, colourBlind)],
    ]),
  ];
  // The gap keeps a scaled frame from picking up its neighbour's edge.
  const pitch = size + 2;
  const sheet = bake(textures, `blocks-${colourBlind}`, pitch * frames.length, size, (context) => {
    for (const [, paint] of frames) {
      context.save();
      paint(context);
      context.restore();
      context.translate(pitch, 0);
    }
  });
  if (!sheet.has('flash'))
    for (const [index, [name]] of frames.entries()) sheet.add(name, 0, index * pitch, 0, size, size);
  return sheet;
}

/** What a hard drop leaves above a block. */
export function paintTrail(kind: BlockKind, colourBlind: boolean): Paint {
  const colour = (colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE)[kind];
  return (context, width, height) =>
    fillRounded(context, downward(context, height, `${colour}00`, colour), 0, 0, width, height, 0);
}

export function paintBlock(context: Context, kind: BlockKind, size: number, colourBlind: boolean): void {
  const colour = (colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE)[kind];
  fillTile(context, colour, size);
  const light = context.createLinearGradient(0, 0, 0.5 * size, size);
  for (const [index, tint] of ['#ffffff80', '#ffffff00', '#00000000', '#0000004d'].entries())
    light.addColorStop(index / 3, tint);
  fillTile(context, light, size);
  context.save();
  context.scale(size / 10, size / 10);
  if (colourBlind) {
    const ink = isLight(colour) ? '#000000b0' : '#ffffffe0';
    Object.assign(context, { strokeStyle: ink, lineWidth: 1.1, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(PATTERNS[kind]));
  } else {
    fillRounded(context, colour, 1.7, 1.7, 6.6, 6.6, 0.9);
    fillRounded(context, downward(context, 8, '#ffffff59', '#ffffff00'), 1.7, 1.7, 6.6, 6.6, 0.9);
  }
  context.restore();
}

/** The colour-blind palette has dark colours, whose outline would be lost in the well. */
function paintGhost(context: Context, colour: string, size: number, colourBlind: boolean): void {
  const line = Math.max(1, Math.round(size / 15));
  const inset = gap(size) + line / 2;
  fillTile(context, `${colour}24`, size);
  Object.assign(context, { strokeStyle: colourBlind ? '#ffffffa0' : `${colour}cc`, lineWidth: line });
  context.beginPath();
  context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size / 12);
  context.stroke();
}

/** Laid over a block that a drop would send: a tint, and an arrow for those who cannot see it. */
function paintSending(context: Context, size: number): void {
  fillTile(context, `${COLOURS.wrong}c0`, size);
  context.scale(size / 10, size / 10);
  Object.assign(context, { strokeStyle: '#ffffff', lineWidth: 1, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D('M3 6l2-2 2 2'));
}

function fillTile(context: Context, style: string | CanvasGradient, size: number): void {
  fillRounded(context, style, gap(size), gap(size), size - 2 * gap(size), size - 2 * gap(size), size / 9);
}

function gap(size: number): number {
  return size < 16 ? 0.5 : Math.round(size / 30);
}

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}
