import type Phaser from 'phaser';
import { paintPiece } from '../../assets/pieces.ts';
import type { ChessPosition } from '../../logic/chess/position.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Squares } from './squares.ts';

const GLIDE_MS = 160;

type Placement = ChessPosition['pieces'];

/** The pieces on the board. Whatever has changed its square since the last position glides there. */
export class Pieces {
  private readonly images = new Map<string, Phaser.GameObjects.Image>();
  private shown: Placement | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly squares: Squares,
  ) {}

  show(pieces: Placement, glide: boolean): void {
    const { stage, squares } = this;
    const before = glide ? (this.shown ?? pieces) : pieces;
    const kindAt = (placement: Placement, square: string): string => JSON.stringify(placement.get(square));
    const left = [...before.keys()].filter(
      (square) => !pieces.has(square) || kindAt(before, square) !== kindAt(pieces, square),
    );
    const arrived: [Phaser.GameObjects.Image, string][] = [];
    this.shown = pieces;
    stage.clear();
    this.images.clear();
    for (const [square, { colour, role }] of pieces) {
      const image = stage.picture(`piece-${colour}-${role}`, squares.boxOf(square), paintPiece(colour, role));
      const own =
        kindAt(before, square) === kindAt(pieces, square)
          ? []
          : left.filter((from) => before.get(from)?.colour === colour);
      // A promoted piece has no twin to come from, so it comes from its pawn.
      const from = own.find((each) => before.get(each)?.role === role) ?? own[0];
      this.images.set(square, image);
      if (from) arrived.push([image, from]);
    }
    for (const [image, from] of arrived) {
      const { x, y } = image;
      const start = squares.boxOf(from);
      stage.root.bringToTop(image.setPosition(stage.layout.pixels(start.x), stage.layout.pixels(start.y)));
      stage.scene.tweens.add({ targets: image, x, y, duration: GLIDE_MS, ease: 'Quad.Out' });
    }
  }

  /** Holds the piece of a square under the pointer. */
  carry(square: string, x: number, y: number): void {
    const image = this.images.get(square);
    const { layout, root, scene } = this.stage;
    if (!image) return;
    scene.tweens.killTweensOf(image);
    root.bringToTop(
      image.setPosition(layout.pixels(x - this.squares.side / 2), layout.pixels(y - this.squares.side / 2)),
    );
  }
}
