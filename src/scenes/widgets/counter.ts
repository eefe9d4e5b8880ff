import type Phaser from 'phaser';
import { digitSheet } from '../../assets/digits.ts';
import { COLOURS, FONTS } from '../../config/theme.ts';
import { ORIGINS, SHRINK, SMALLEST } from './label.ts';
import type { Box } from './layout.ts';
import type { Stage } from './stage.ts';

/** A number that changes during play. It is put together from ready digits, where a label would be painted again. */
export class Counter {
  private readonly blitter: Phaser.GameObjects.Blitter;
  private shown = '';
  private colour = '';

  constructor(
    private readonly stage: Stage,
    private readonly box: Box,
    private readonly size: number,
    private readonly align: keyof typeof ORIGINS = 'right',
  ) {
    this.blitter = stage.add(stage.scene.add.blitter(0, 0, '__DEFAULT'));
  }

  /** Cheap when nothing has changed, so a scene may say it every frame. */
  show(text: string, colour: string = COLOURS.text): void {
    if (text === this.shown && colour === this.colour) return;
    [this.shown, this.colour] = [text, colour];
    const { blitter, box, stage } = this;
    const { layout } = stage;
    const digits = this.fitted();
    let x = layout.pixels(box.x + box.width * ORIGINS[this.align]) - Math.round(widthOf(digits) * ORIGINS[this.align]);
    blitter.clear();
    for (const digit of digits) {
      blitter.create(x, layout.pixels(box.centreY) - Math.round(digit.height / 2), digit);
      x += digit.width;
    }
  }

  private fitted(): Phaser.Textures.Frame[] {
    const { layout, scene } = this.stage;
    for (let size = Math.max(1, layout.pixels(this.size)); ; size = Math.floor(size * SHRINK)) {
      const sheet = digitSheet(scene.textures, { family: FONTS.title, weight: '400', size, edge: 0 }, this.colour);
      const digits = [...this.shown].map((character) => sheet.get(character));
      if (size <= SMALLEST || widthOf(digits) <= layout.pixels(this.box.width + 1)) return digits;
    }
  }
}

function widthOf(digits: readonly Phaser.Textures.Frame[]): number {
  return digits.reduce((sum, { width }) => sum + width, 0);
}
