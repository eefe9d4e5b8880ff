import Phaser from 'phaser';
import { type Lettering, letter } from '../../assets/lettering.ts';
import { type Paint, paintTexture } from '../../assets/textures.ts';
import { COLOURS, FONTS } from '../../config/theme.ts';
import { acquirePicture, type LabelPicture, releasePicture } from './label-pictures.ts';
import type { Box, Layout } from './layout.ts';

export interface LabelStyle {
  readonly size?: number;
  readonly colour?: string;
  readonly font?: keyof typeof FONTS;
  readonly align?: 'left' | 'center' | 'right';
  /** Breaks into lines instead of staying on one. */
  readonly wrap?: boolean;
  /** A dark edge, for text over blocks. */
  readonly outline?: boolean;
  /** The colour of a neon sign's halo. */
  readonly glow?: string;
}

const SIZE = 18;
/** Of the text's height. */
const HALO = 0.3;
export const SMALLEST = 6;
export const SHRINK = 0.94;
/** Text shrinks as far as this part of its size to keep each word on one line. */
const WHOLE_WORDS = 0.6;
export const ORIGINS = { left: 0, center: 0.5, right: 1 };

/** A text, shrunk until it fits a box, so that no translation is ever clipped. */
export function fit(text: string, box: Box, look: LabelStyle, layout: Layout): Lettering {
  const { font = 'body', wrap, outline } = look;
  const face = { family: FONTS[font], weight: font === 'system' ? '600' : '400', edge: outline ? layout.pixels(3) : 0 };
  const [width, height] = [layout.pixels(box.width + 1), wrap ? layout.pixels(box.height + 1) : Infinity];
  const largest = Math.max(1, layout.pixels(look.size ?? SIZE));
  for (let size = largest; ; size = Math.floor(size * SHRINK)) {
    const lettering = letter(text, { ...face, size }, wrap ? width : Infinity);
    const fits = lettering.width <= width && lettering.height <= height;
    if (size <= SMALLEST || (fits && (!lettering.splitsWord || size <= largest * WHOLE_WORDS))) return lettering;
  }
}

export function signatureOf(text: string, box: Box, look: LabelStyle, layout: Layout): string {
  return JSON.stringify([text, look, layout.pixels(box.width + 1), layout.pixels(box.height + 1), layout.scale]);
}

let made = 0;

/** Text in the middle of a box's height. Phaser's own takes several times as long to make and to change. */
export class Label extends Phaser.GameObjects.Image {
  private signature = '';
  private readonly align: number;
  private shown = '';
  private colour: string;

  constructor(
    scene: Phaser.Scene,
    private readonly layout: Layout,
    private readonly box: Box,
    private readonly look: LabelStyle,
  ) {
    const align = ORIGINS[look.align ?? 'center'];
    super(scene, layout.pixels(box.x + box.width * align), layout.pixels(box.centreY), '__DEFAULT');
    this.align = align;
    this.colour = look.colour ?? COLOURS.text;
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.forget());
  }

  /** Cheap when the text is the same, so a scene may say it every frame. */
  show(text: string, colour = this.colour): this {
    return text === this.shown && colour === this.colour ? this : this.write(text, colour);
  }

  paint(colour: string): this {
    return this.show(this.shown, colour);
  }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    return this.shown !== '' && super.willRender(camera);
  }

  private write(text: string, colour: string): this {
    [this.shown, this.colour] = [text, colour];
    if (!this.scene) return this;
    this.forget();
    if (text === '') return this.setTexture('__DEFAULT');
    this.signature = colour + signatureOf(text, this.box, this.look, this.layout);
    const { texture, origin } = acquirePicture(this.signature, () => this.newPicture(text, colour));
    return this.setTexture(texture.key).setDisplayOrigin(...origin);
  }

  private newPicture(text: string, colour: string): LabelPicture {
    const { width, height, paint } = fit(text, this.box, this.look, this.layout);
    const { glow } = this.look;
    const margin = glow ? Math.round(height * HALO) : 0;
    const letters = paint(colour, this.align);
    const whole: Paint = (context) => {
      context.translate(margin, margin);
      Object.assign(context, { shadowColor: glow ?? 'transparent', shadowBlur: margin });
      letters(context, width, height);
    };
    const texture = paintTexture(
      this.scene.textures,
      `label:${made++}`,
      width + 2 * margin,
      height + 2 * margin,
      whole,
    );
    // Half a pixel would blur it.
    return { texture, origin: [margin + Math.round(width * this.align), margin + Math.round(height / 2)] };
  }

  private forget(): void {
    releasePicture(this.signature);
    this.signature = '';
  }
}
