import type Phaser from 'phaser';
import type { BlockFrame } from '../../assets/blocks.ts';
import { VISIBLE_ROWS } from '../../logic/tetris/board.ts';
import type { TetrisEvent } from '../../logic/tetris/events.ts';
import type { Landing } from '../../logic/tetris/landing.ts';
import type { Cell, Piece } from '../../logic/tetris/piece.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Grid } from './grid.ts';

type Image = Phaser.GameObjects.Image;
type Motion = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** Emptying a whole board need not cost more than a big clear does. */
const MOST_SPARKS = 50;

/** The motion that answers what happens on a board. None of it changes the game or makes it wait. */
export class Effects {
  private readonly idle: Image[] = [];
  private readonly sparks: Phaser.GameObjects.Particles.ParticleEmitter;

  constructor(
    private readonly stage: Stage,
    private readonly shaken: Phaser.GameObjects.Container,
    private readonly grid: Grid,
    private readonly reducedMotion: boolean,
    private readonly flashMs: number,
  ) {
    const { size, sheet } = grid;
    this.sparks = stage.add(
      stage.scene.add.particles(0, 0, sheet, {
        emitting: false,
        lifespan: { min: 350, max: 650 },
        speed: { min: 3 * size, max: 11 * size },
        angle: { min: 200, max: 340 },
        gravityY: 30 * size,
        scale: { start: 0.4, end: 0.05 },
      }),
    );
  }

  show(event: TetrisEvent): void {
    if (event.type === 'hardDrop') this.trail(event.from, event.to);
    if (event.type === 'lock') this.lock(event.piece, event.landing);
    if (event.type === 'spin') this.shake(0.06);
    if (event.type === 'rise') this.shake(-0.3);
    if (event.type === 'crush') {
      for (const cell of event.piece.cells.slice(-4)) this.spark(cell, '#');
      this.shake(0.12);
    }
  }

  private trail(from: Piece, to: Piece): void {
    const rows = Math.min(from.y - to.y, 12);
    const tops = to.cells.filter(([x, y]) => !to.cells.some(([otherX, otherY]) => otherX === x && otherY > y));
    for (const [x, y] of rows > 0 ? tops : []) {
      this.flare([x, y + (rows + 1) / 2], `trail-${to.kind}`, { alpha: 0, duration: 180 })
        .setScale(0.9, rows)
        .setAlpha(0.4);
    }
    this.shake(0.1);
  }

  private lock(piece: Piece, { before, rows, blasted, lit }: Landing): void {
    const vanishing = [...before.cellsOf((block) => block !== '.').filter(([, y]) => rows.includes(y)), ...blasted];
    const swept = rows.flatMap((y) => [...before.row(y)].map((_, x): Cell => [x, y]));
    for (const cell of piece.cells) {
      if (!rows.includes(cell[1])) this.flare(cell, 'flash', { alpha: 0, duration: 160 }).setAlpha(0.6);
    }
    for (const cell of [...(piece.item === 'A' ? vanishing : swept), ...blasted]) {
      const delay = this.flashMs * 0.3 + (Math.abs(cell[0] - 4.5) * this.flashMs) / 21;
      this.flare(cell, 'flash', {
        alpha: 0,
        scale: this.reducedMotion ? 1 : 0.2,
        delay,
        duration: this.flashMs - delay,
        ease: 'Quad.In',
      });
    }
    for (const cell of lit) this.flare(cell, 'flash', { alpha: 0, duration: this.flashMs, ease: 'Quad.In' });
    if (piece.mark) {
      const cell = piece.cells[piece.mark.cell] as Cell;
      this.flare(cell, `item-${piece.mark.item}`, {
        alpha: 0,
        scale: this.reducedMotion ? 1 : 3,
        duration: 420,
        ease: 'Quad.Out',
      });
    }
    const every = Math.ceil(vanishing.length / MOST_SPARKS);
    for (const cell of vanishing.filter((_, index) => index % every === 0))
      this.spark(cell, before.at(...cell) as BlockFrame);
    if (vanishing.length > 0) this.shake(rows.length >= 4 || blasted.length > 0 ? 0.35 : 0.18);
  }

  /** A sprite that plays one motion and goes back to the pool. */
  private flare(cell: Cell, frame: BlockFrame, motion: Motion): Image {
    const { stage, grid } = this;
    const image = this.idle.pop() ?? stage.add(stage.scene.add.image(0, 0, grid.sheet));
    stage.root.bringToTop(image);
    grid
      .put(image, cell, frame)
      .setScale(1)
      .setAlpha(1)
      .setVisible(cell[1] < VISIBLE_ROWS);
    stage.scene.tweens.add({ ...motion, targets: image, onComplete: () => this.idle.push(image.setVisible(false)) });
    return image;
  }

  private spark(cell: Cell, frame: BlockFrame): void {
    if (!this.reducedMotion) this.sparks.setEmitterFrame(frame).emitParticleAt(...this.grid.centre(cell));
  }

  /** The board gives under the blow, by this much of a cell, and comes back. */
  private shake(cells: number): void {
    if (this.reducedMotion) return;
    const { tweens } = this.stage.scene;
    tweens.killTweensOf(this.shaken);
    tweens.add({ targets: this.shaken, y: { from: cells * this.grid.size, to: 0 }, duration: 160, ease: 'Quad.Out' });
  }
}
