import type { Board } from './board.ts';
import { type Spin, spinOf } from './feat.ts';
import { dropped } from './landing.ts';
import { LockDelay } from './lock-delay.ts';
import type { Piece } from './piece.ts';
import { rotate, type Turn, type Turned } from './rotation.ts';
import { STEPS_PER_SECOND } from './time.ts';

/** The piece in play: where it may go on the board, and how near it is to falling or locking. */
export class FallingPiece {
  readonly lockDelay: LockDelay;
  /** Toward the next row, in sixtieths, so that whole speeds add up exactly. */
  private fallen = 0;
  private crushing = false;
  private lastTurn: Turned | null = null;

  constructor(
    public piece: Piece,
    private readonly board: () => Board,
  ) {
    this.lockDelay = new LockDelay(piece.y);
  }

  get resting(): boolean {
    return !this.board().fits(this.piece, 1);
  }

  /** Any move since the last turn has made another piece of it, and so no spin. */
  get spin(): Spin | null {
    return this.lastTurn?.piece === this.piece ? spinOf(this.board(), this.lastTurn) : null;
  }

  /** Whether this is a weight that has touched the stack. From then on it only sinks. */
  get sinking(): boolean {
    return this.crushing || (this.piece.kind === 'W' && this.piece.bottom > 0 && this.resting);
  }

  /** Where it will lock. */
  get ghost(): Piece {
    return this.piece.kind === 'W' ? this.piece.moved(0, -this.piece.bottom) : dropped(this.board(), this.piece);
  }

  /** Goes as many of these columns as it can, and says whether it moved at all. */
  shift(columns: number): boolean {
    const from = this.piece;
    for (let moved = 0; moved < Math.abs(columns) && !this.sinking; moved++) {
      const next = this.piece.moved(Math.sign(columns), 0);
      if (!this.board().fits(next)) break;
      this.moveTo(next);
    }
    return this.piece !== from;
  }

  turn(turn: Turn): boolean {
    const turned = rotate(this.board(), this.piece, turn);
    if (!turned) return false;
    this.lastTurn = turned;
    this.moveTo(turned.piece);
    return true;
  }

  /** Falls as many of these rows as it can, and gives how many of them are new. */
  fall(rows: number): number {
    for (let left = rows; left > 0 && !this.resting; left--) this.piece = this.piece.moved(0, -1);
    if (this.resting && !this.crushing) this.fallen = 0;
    return this.lockDelay.reach(this.piece.y);
  }

  /** Lets one step pass at this many rows a second, and gives the rows that are now due. */
  pull(speed: number): number {
    if (speed === Infinity) return speed;
    this.crushing = this.sinking;
    this.fallen += speed;
    const rows = Math.floor(this.fallen / STEPS_PER_SECOND);
    this.fallen -= rows * STEPS_PER_SECOND;
    return rows;
  }

  /** After a row by hand, gravity starts its count again, so that one tap is never two rows. */
  restartGravity(): void {
    this.fallen = 0;
  }

  private moveTo(piece: Piece): void {
    this.lockDelay.restart(this.resting);
    this.lockDelay.reach(piece.y);
    this.piece = piece;
  }
}
