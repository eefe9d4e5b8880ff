import { Random } from '../shared/random.ts';
import { ITEMS, Piece, type Tetromino } from './piece.ts';
import type { Rules } from './rules.ts';

/** The pieces to come. Items draw from a stream of their own, so they leave the order of the pieces alone. */
export class PieceQueue {
  private readonly deal: () => Tetromino;
  private readonly itemRandom: Random;
  private readonly setUp: Piece[];
  private readonly waiting: Piece[];
  private itemsOwed = 0;
  /** The piece that has been put by. */
  held: Piece | null = null;

  /** The pieces of a set-up position come before any that the seed deals. */
  constructor(rules: Rules, seed: number, setUp: readonly Piece[] = []) {
    this.deal = rules.dealer(new Random(seed, 0));
    this.itemRandom = new Random(seed, 1);
    this.setUp = [...setUp];
    this.waiting = Array.from({ length: rules.previews }, () => this.draw());
  }

  get previews(): readonly Piece[] {
    return this.waiting;
  }

  take(): Piece {
    this.waiting.push(this.draw());
    return this.waiting.shift() as Piece;
  }

  /** Puts a piece by, and gives the one to play instead. */
  swap({ kind }: Piece): Piece {
    const instead = this.held ?? this.take();
    this.held = Piece.of(kind);
    return instead;
  }

  /** Makes the piece that next enters the preview an item. */
  oweItem(): void {
    this.itemsOwed += 1;
  }

  private draw(): Piece {
    if (this.itemsOwed === 0) return this.setUp.shift() ?? Piece.of(this.deal());
    this.itemsOwed -= 1;
    const item = this.itemRandom.pick(ITEMS);
    return item === 'W' ? Piece.of('W') : Piece.of(this.deal(), { item, cell: this.itemRandom.below(4) });
  }
}
