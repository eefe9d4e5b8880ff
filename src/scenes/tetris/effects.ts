import type Phaser from 'phaser';
import { type BlockFrame, paintTrail } from '../../assets/blocks.ts';
import { VISIBLE_ROWS, WIDTH } from '../../logic/tetris/board.ts';
import type { Landing } from '../../logic/tetris/lock.ts';
import { isPerfect } from '../../logic/tetris/notable-clears.ts';
import { type Cell, type Piece, TETROMINOES } from '../../logic/tetris/piece.ts';
import type { TetrisEvent } from '../../logic/tetris/simulation.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Grid } from './grid.ts';

type Image = Phaser.GameObjects.Image;
type Motion = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** Emptying a whole board need not cost more than a big clear does. */
const MOST_SPARKS = 50;
/** In layout units. A board with smaller cells keeps still: its sparks would be specks, and its shakes too slight to see. */
const SMALLEST_MOVING_CELL = 12;
const LONGEST_TRAIL = 9;

/** The motion that answers what happens on a board. None of it changes the game or makes it wait. */
export class Effects {
  private readonly idle: Image[] = [];
  private readonly still: boolean;
  private readonly trails: Stage;
  private readonly sparks: Phaser.GameObjects.Particles.ParticleEmitter;

  constructor(
    private readonly stage: Stage,
    private readonly board: Phaser.GameObjects.Container,
    private readonly grid: Grid,
    reducedMotion: boolean,
    private readonly flashMs: number,
  ) {
    const { size, sheet } = grid;
    this.still = reducedMotion || size < stage.layout.pixels(SMALLEST_MOVING_CELL);
    this.trails = stage.group();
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
    if (event.type === 'lock' && isPerfect(event)) this.fountain();
    if (event.type === 'spin') this.shake(0.06, this.stage.root);
    if (event.type === 'rise') this.shake(-0.3);
    if (event.type === 'crush') {
      for (const cell of event.piece.cells.slice(-4)) this.spark(cell, '#');
      this.shake(0.12);
    }
  }

  private trail(from: Piece, to: Piece): void {
    const { grid, trails } = this;
    const { tweens } = trails.scene;
    const rows = Math.min(from.y - to.y, LONGEST_TRAIL);
    const tops = to.cells.filter(([x, y]) => !to.cells.some(([otherX, otherY]) => otherX === x && otherY > y));
    trails.clear();
    for (const [x, y] of rows > 0 ? tops : []) {
      const box = grid.boxOf([x + 0.05, y + 1], 0.9, rows);
      trails.picture(`trail-${to.kind}-${grid.colourBlind}`, box, paintTrail(to.kind, grid.colourBlind));
    }
    tweens.killTweensOf(trails.root);
    tweens.add({ targets: trails.root.setAlpha(0.4), alpha: 0, duration: 180 });
    this.shake(0.1, this.stage.root);
  }

  private lock(piece: Piece, { before, rows, blasted, lit }: Landing): void {
    const vanishing = [...before.cellsOf((block) => block !== '.').filter(([, y]) => rows.includes(y)), ...blasted];
    const swept = rows.flatMap((y) => [...before.row(y)].map((_, x): Cell => [x, y]));
    const flashing = [...(piece.item === 'A' ? vanishing : swept), ...blasted];
    const staying = piece.cells.filter(([, y]) => !rows.includes(y));
    for (const image of this.flare(staying, 'flash', { alpha: 0, duration: 160 })) image.setAlpha(0.6);
    // The flash shrinks away from the middle columns outward.
    for (const distance of [0.5, 1.5, 2.5, 3.5, 4.5]) {
      const delay = this.flashMs * (0.3 + distance / 21);
      const motion = {
        alpha: 0,
        scale: this.still ? 1 : 0.2,
        delay,
        duration: this.flashMs - delay,
        ease: 'Quad.In',
      };
      this.flare(
        flashing.filter(([x]) => Math.abs(x - 4.5) === distance),
        'flash',
        motion,
      );
    }
    this.flare(lit, 'flash', { alpha: 0, duration: this.flashMs, ease: 'Quad.In' });
    if (piece.mark) {
      const cell = piece.cells[piece.mark.cell] as Cell;
      this.flare([cell], `item-${piece.mark.item}`, {
        alpha: 0,
        scale: this.still ? 1 : 3,
        duration: 420,
        ease: 'Quad.Out',
      });
    }
    const every = Math.ceil(vanishing.length / MOST_SPARKS);
    for (const cell of vanishing.filter((_, index) => index % every === 0))
      this.spark(cell, before.at(...cell) as BlockFrame);
    if (vanishing.length > 0) this.shake(rows.length >= 4 || blasted.length > 0 ? 0.35 : 0.18);
  }

  /** Chips of every colour, from all over the empty well. */
  private fountain(): void {
    for (let chip = 0; chip < 70; chip++)
      this.spark([(3 * chip) % WIDTH, 2 + (chip % 17)], TETROMINOES[chip % TETROMINOES.length] as BlockFrame);
  }

  /** Sprites that play one motion together and go back to the pool. */
  private flare(cells: readonly Cell[], frame: BlockFrame, motion: Motion): Image[] {
    const { stage, grid } = this;
    const images = cells.map((cell) => {
      const image = this.idle.pop() ?? stage.add(stage.scene.add.image(0, 0, grid.sheet));
      stage.root.bringToTop(image);
      return grid
        .put(image, cell, frame)
        .setScale(1)
        .setAlpha(1)
        .setVisible(cell[1] < VISIBLE_ROWS);
    });
    const [first] = images;
    if (!first) return images;
    // A tween takes long to set up for each of its targets, so it has one, and the others follow.
    const onUpdate = (): void => {
      for (const image of images) image.setAlpha(first.alpha).setScale(first.scaleX, first.scaleY);
    };
    const onComplete = (): number => this.idle.push(...images.map((image) => image.setVisible(false)));
    stage.scene.tweens.add({ ...motion, targets: first, onUpdate, onComplete });
    return images;
  }

  private spark(cell: Cell, frame: BlockFrame): void {
    if (!this.still) this.sparks.setEmitterFrame(frame).emitParticleAt(...this.grid.centre(cell));
  }

  /** The board gives under the blow, by this much of a cell, and comes back. A small blow moves only the blocks. */
  private shake(cells: number, shaken = this.board): void {
    if (this.still) return;
    const { tweens } = this.stage.scene;
    tweens.killTweensOf(shaken);
    tweens.add({ targets: shaken, y: { from: cells * this.grid.size, to: 0 }, duration: 160, ease: 'Quad.Out' });
  }
}
