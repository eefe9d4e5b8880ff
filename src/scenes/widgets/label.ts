import Phaser from 'phaser';
import { wantsBitmaps } from '../../assets/textures.ts';
import { COLOURS, FONTS } from '../../config/theme.ts';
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
}

const SIZE = 18;
/** Of the font size. Fixed, because measuring Latin letters clips the top of Hangul. */
const ASCENT = 1;
const DESCENT = 0.28;
const LINE_GAP = 0.15;
const ORIGINS = { left: 0, center: 0.5, right: 1 };

/** Text in the middle of a box's height. It shrinks until it fits the box, so no translation is ever clipped. */
export class Label extends Phaser.GameObjects.Text {
  private shown: string | null = null;
  private fontPixels = 0;
  private bitmap: ImageBitmap | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly layout: Layout,
    private readonly box: Box,
    private readonly look: LabelStyle,
  ) {
    const { align = 'center', colour = COLOURS.text, font = 'body', wrap } = look;
    super(scene, layout.pixels(box.x + box.width * ORIGINS[align]), layout.pixels(box.centreY), '', {
      align,
      color: colour,
      fontFamily: FONTS[font],
      fontSize: layout.pixels(look.size ?? SIZE),
      fontStyle: font === 'system' ? '600' : '',
      stroke: COLOURS.well,
      strokeThickness: look.outline ? 2 * layout.pixels(3) : 0,
      metrics: { ascent: 1, descent: 0, fontSize: 1 },
      wordWrap: wrap ? { width: layout.pixels(box.width), useAdvancedWrap: true } : {},
    });
  }

  /** In layout units. */
  get extent(): { width: number; height: number } {
    return { width: this.width / this.layout.scale, height: this.height / this.layout.scale };
  }

  /** Cheap when the text is the same, so a scene may say it every frame. */
  show(text: string): this {
    if (text === this.shown) return this;
    this.shown = text;
    let size = this.layout.pixels(this.look.size ?? SIZE);
    this.setFontPixels(size);
    this.setText(text);
    while (size > 6 && this.overflows) {
      size = Math.floor(size * 0.94);
      this.setFontPixels(size);
      this.updateText();
    }
    return this;
  }

  paint(colour: string): this {
    return this.style.color === colour ? this : this.setColor(colour);
  }

  override updateText(): this {
    this.bitmap?.close();
    this.bitmap = undefined;
    return super.updateText();
  }

  /** The bitmap is made only now, because a text may be drawn several times before it is seen. */
  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    if (this.text === '' || !super.willRender(camera)) return false;
    if (!this.bitmap && wantsBitmaps(this.scene.game)) {
      const copy = new OffscreenCanvas(this.canvas.width, this.canvas.height);
      copy.getContext('2d')?.drawImage(this.canvas, 0, 0);
      this.bitmap = copy.transferToImageBitmap();
      Object.assign(this.frame.source, { image: this.bitmap });
    }
    return true;
  }

  /** Half a pixel would blur it. */
  override updateDisplayOrigin(): this {
    // Phaser also calls this while it is constructing the text, before there is a look.
    const across = ORIGINS[this.look?.align ?? 'center'];
    return this.setDisplayOrigin(Math.round(this.width * across), Math.round(this.height / 2));
  }

  private get overflows(): boolean {
    const { width, height } = this.extent;
    return width > this.box.width + 1 || (this.look.wrap === true && height > this.box.height + 1);
  }

  /** Takes effect when the text is next drawn. */
  private setFontPixels(size: number): void {
    if (size === this.fontPixels) return;
    this.fontPixels = size;
    const [ascent, descent] = [Math.round(size * ASCENT), Math.round(size * DESCENT)];
    this.lineSpacing = Math.round(size * LINE_GAP);
    this.style.setStyle({ fontSize: size, metrics: { ascent, descent, fontSize: ascent + descent } }, false);
  }
}
