import type Phaser from 'phaser';
import { type BlockFrame, blockSheet } from '../../assets/blocks.ts';
import type { Cell, Piece } from '../../logic/tetris/piece.ts';
import { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

type Image = Phaser.GameObjects.Image;

/** Square cells in the middle of a box, each a whole number of real pixels, with y counting up from the floor. */
export class Grid {
  readonly sheet: Phaser.Textures.Texture;
  /** A cell's side, in real pixels. */
  readonly size: number;
  /** What the cells cover. */
  readonly box: Box;
  private readonly left: number;
  private readonly floor: number;

  constructor(stage: Stage, room: Box, columns: number, rows: number, colourBlind: boolean) {
    const { layout } = stage;
    const { scale } = layout;
    this.size = Math.max(1, Math.floor(Math.min(room.width / columns, room.height / rows) * scale + 1e-6));
    const [width, height] = [this.size * columns, this.size * rows];
    this.left = layout.pixels(room.centreX) - (width >> 1);
    this.floor = layout.pixels(room.centreY) + (height >> 1);
    this.box = new Box(this.left / scale, (this.floor - height) / scale, width / scale, height / scale);
    this.sheet = blockSheet(stage.scene.textures, this.size, colourBlind);
  }

  /** The centre of a cell, in real pixels. */
  centre([x, y]: Cell): [x: number, y: number] {
    const half = this.size >> 1;
    return [this.left + Math.round(x * this.size) + half, this.floor - Math.round((y + 1) * this.size) + half];
  }

  put(image: Image, cell: Cell, frame: BlockFrame): Image {
    if (image.frame.name !== frame) image.setFrame(frame);
    return image
      .setDisplayOrigin(this.size >> 1)
      .setPosition(...this.centre(cell))
      .setVisible(true);
  }
}

export type Sprite = readonly [cell: Cell, frame: BlockFrame];

/** Shows a list of blocks, with images that it makes once and uses again. */
export class Blocks {
  private readonly stage: Stage;
  private readonly images: Image[] = [];

  constructor(
    parent: Stage,
    private readonly grid: Grid,
  ) {
    this.stage = parent.group();
  }

  get root(): Phaser.GameObjects.Container {
    return this.stage.root;
  }

  show(sprites: readonly Sprite[]): void {
    const { stage, grid, images } = this;
    while (images.length < sprites.length) images.push(stage.add(stage.scene.add.image(0, 0, grid.sheet)));
    for (const [index, image] of images.entries()) {
      const sprite = sprites[index];
      if (sprite) grid.put(image, ...sprite);
      else image.setVisible(false);
    }
  }
}

export function spritesOf(piece: Piece): Sprite[] {
  return piece.cells.map((cell, index) => {
    const item = piece.itemAt(index);
    return [cell, item ? `item-${item}` : piece.kind];
  });
}
