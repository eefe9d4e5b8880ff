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

  constructor(
    stage: Stage,
    room: Box,
    columns: number,
    readonly rows: number,
    readonly colourBlind: boolean,
  ) {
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

  /** What some cells cover, from their bottom left one. */
  boxOf([x, y]: Cell, columns: number, rows: number): Box {
    const side = this.box.height / this.rows;
    return new Box(this.box.x + x * side, this.box.bottom - (y + rows) * side, columns * side, rows * side);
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

/** Shows a list of blocks, as one game object. An image for each would take several times as long to draw. */
export class Blocks {
  readonly root: Phaser.GameObjects.Container;
  private readonly blitter: Phaser.GameObjects.Blitter;

  constructor(
    parent: Stage,
    private readonly grid: Grid,
  ) {
    const stage = parent.group();
    this.root = stage.root;
    this.blitter = stage.add(stage.scene.add.blitter(0, 0, grid.sheet));
  }

  show(sprites: readonly Sprite[]): void {
    const { blitter, grid } = this;
    const half = grid.size >> 1;
    blitter.clear();
    for (const [cell, frame] of sprites) {
      const [x, y] = grid.centre(cell);
      blitter.create(x - half, y - half, frame);
    }
  }
}

export function spritesOf(piece: Piece): Sprite[] {
  return piece.cells.map((cell, index) => {
    const item = piece.itemAt(index);
    return [cell, item ? `item-${item}` : piece.kind];
  });
}
