import type Phaser from 'phaser';
import { scratchCanvas } from './scratch-canvas.ts';

/** Draws in real pixels. */
export interface Paint {
  (context: CanvasRenderingContext2D, width: number, height: number): void;
  /** It covers every pixel that is at least this far from the edge, so nothing need be painted behind them. */
  opaqueFrom?: number;
}

const PREFIX = 'baked:';
const paintingContext = scratchCanvas();

/**
 * The texture of this name and size, painted the first time that it is asked for. Everything is baked at the screen's
 * real resolution with its colours in, because tint, filters and masks each work under only one of the two renderers.
 */
export function bake(
  textures: Phaser.Textures.TextureManager,
  name: string,
  width: number,
  height: number,
  paint: Paint,
): Phaser.Textures.Texture {
  const key = `${PREFIX}${name}:${width}×${height}`;
  return textures.exists(key) ? textures.get(key) : paintTexture(textures, key, width, height, paint);
}

export function paintTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  width: number,
  height: number,
  paint: Paint,
): Phaser.Textures.Texture {
  const asBitmap = wantsBitmaps(textures.game);
  const { opaqueFrom } = paint;
  // A picture with no alpha channel is copied instead of blended.
  const alpha = opaqueFrom !== 0;
  const context = asBitmap && alpha ? paintingContext() : new OffscreenCanvas(0, 0).getContext('2d', { alpha });
  const { canvas } = context as OffscreenCanvasRenderingContext2D;
  Object.assign(canvas, { width: Math.max(1, width), height: Math.max(1, height) });
  paint(context as unknown as CanvasRenderingContext2D, width, height);
  const picture = asBitmap ? canvas.transferToImageBitmap() : canvas;
  // A change of size also resets the context for the next picture.
  if (asBitmap) canvas.width = 0;
  // `addCanvas` would also keep a copy of the pixels.
  const texture = textures.addImage(key, picture as unknown as HTMLImageElement) as Phaser.Textures.Texture;
  return Object.assign(texture, { customData: { opaqueFrom } });
}

/** Canvas draws a bitmap much sooner than it draws another canvas. WebGL would turn one upside down. */
function wantsBitmaps(game: Phaser.Game): boolean {
  return game.context instanceof CanvasRenderingContext2D;
}

/** For when the screen's size changes. Nothing may still be showing them. */
export function dropBaked(textures: Phaser.Textures.TextureManager): void {
  for (const key of textures.getTextureKeys()) if (key.startsWith(PREFIX)) textures.remove(key);
}

export function fillRounded(
  context: CanvasRenderingContext2D,
  style: string | CanvasGradient,
  ...[x, y, width, height, radius]: [number, number, number, number, number]
): void {
  context.fillStyle = style;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.max(0, radius));
  context.fill();
}

export function downward(context: CanvasRenderingContext2D, height: number, from: string, to: string): CanvasGradient {
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

/** A round patch of light. */
export function pool(
  context: CanvasRenderingContext2D,
  ...[x, y, radius, inner, outer]: [number, number, number, string, string]
): CanvasGradient {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  return gradient;
}

export function opaque(paint: Paint, from = 0): Paint {
  return Object.assign(paint, { opaqueFrom: from });
}
