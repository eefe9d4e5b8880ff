import { Emitter } from '../shared/emitter.ts';
import type { Action } from './actions.ts';
import { type Attack, WaitingRows } from './attack.ts';
import { ALL_ROWS, Board, VISIBLE_ROWS, WIDTH } from './board.ts';
import type { Ending, TetrisEvent } from './events.ts';
import { FallingPiece } from './falling.ts';
import { type Handling, HeldDirections } from './handling.ts';
import { crushed, dropped, type Landing, land } from './landing.ts';
import type { Piece } from './piece.ts';
import { PieceQueue } from './queue.ts';
import type { Rules } from './rules.ts';
import { Tally } from './tally.ts';
import { STEPS_PER_SECOND, toSteps } from './time.ts';

/** For this long after a piece locks by itself, a hard drop was meant for that piece, and is ignored. */
const SLAM_GUARD = toSteps(100);
/** Rows a second. */
const SINKING_SPEED = 20;
const DANGER_HEIGHT = 15;
const WARNING_SECONDS = 10;

export interface Setup {
  readonly rules: Rules;
  readonly seed: number;
  readonly handling: Handling;
  /** A set-up position. */
  readonly board?: Board;
  readonly pieces?: readonly Piece[];
}

/** One player's game. Its set-up, and the presses and releases between its steps, decide everything. */
export class Simulation {
  readonly events = new Emitter<TetrisEvent>();
  readonly rules: Rules;
  readonly tally: Tally;
  readonly waiting = new WaitingRows();
  board: Board;
  steps = 0;
  ending: Ending | null = null;
  /** The landing that the next piece is waiting for. `board` is already the one after it. */
  flash: Landing | null = null;

  private readonly queue: PieceQueue;
  private readonly held: HeldDirections;
  /** Presses made during the flash. */
  private readonly kept: Action[] = [];
  private falling: FallingPiece | null = null;
  /** How many rows were waiting at the last lock. They enter before the next piece. */
  private rising = 0;
  private flashEnd = 0;
  private slamGuardEnd = 0;

  constructor({ rules, seed, handling, board = Board.EMPTY, pieces }: Setup) {
    this.rules = rules;
    this.board = board;
    this.tally = new Tally(rules);
    this.queue = new PieceQueue(rules, seed, pieces);
    this.held = new HeldDirections(handling);
    this.appear();
  }

  get piece(): Piece | null {
    return this.falling?.piece ?? null;
  }

  get ghost(): Piece | null {
    return this.falling?.ghost ?? null;
  }

  /** What a hard drop would send. */
  get threat(): Attack | null {
    const { board, piece, ghost } = this;
    return piece && ghost && this.rules.attack(land(board, dropped(board, piece)), ghost);
  }

  get next(): readonly Piece[] {
    return this.queue.previews;
  }

  /** From 0 to 1, when the piece locks. */
  get lockProgress(): number {
    return this.falling?.lockDelay.progress ?? 0;
  }

  get linesToItem(): number | null {
    const { linesPerItem } = this.rules;
    return linesPerItem && linesPerItem - (this.tally.lines % linesPerItem);
  }

  /** As a clock shows them: 0 only when time is up. Null without a time limit. */
  get secondsLeft(): number | null {
    const { timeLimit } = this.rules;
    return timeLimit && Math.ceil((timeLimit - this.steps) / STEPS_PER_SECOND);
  }

  /** The seconds left, once there are few enough to warn of. */
  get lastSeconds(): number | null {
    return (this.secondsLeft ?? Infinity) <= WARNING_SECONDS ? this.secondsLeft : null;
  }

  get piecesPerSecond(): number {
    return this.steps && (this.tally.pieces * STEPS_PER_SECOND) / this.steps;
  }

  get inDanger(): boolean {
    return this.board.height >= DANGER_HEIGHT;
  }

  get heldActions(): Action[] {
    return this.held.actions;
  }

  setHandling(handling: Handling): void {
    this.held.handling = handling;
  }

  /** Acts at once, without waiting for a step, so that the very next frame shows it. */
  press(action: Action): void {
    if (this.ending || (action === 'hardDrop' && this.steps < this.slamGuardEnd)) return;
    this.held.press(action);
    if (this.falling) this.act(this.falling, action);
    else this.kept.push(action);
  }

  release(action: Action): void {
    this.held.release(action);
  }

  step(): void {
    if (this.ending) return;
    this.steps += 1;
    this.held.step();
    if (this.falling) this.advance(this.falling);
    else if (this.steps >= this.flashEnd) this.appear();
    if (this.secondsLeft === 0) this.end('time');
  }

  end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.falling = null;
    this.flash = null;
    this.events.emit({ type: 'end', ending });
  }

  private act(falling: FallingPiece, action: Action): void {
    if (falling.sinking) return;
    if (action === 'left' || action === 'right') this.shift(falling, action === 'left' ? -1 : 1);
    else if (action === 'hardDrop') this.hardDrop(falling);
    else if (action === 'down') {
      falling.restartGravity();
      this.fall(falling, this.held.handling.softDrop === 0 ? Infinity : 1, true);
    } else if (falling.turn(action === 'clockwise' ? 1 : -1)) this.events.emit({ type: 'rotate' });
  }

  private advance(falling: FallingPiece): void {
    this.shift(falling, this.held.shift);
    if (falling.sinking) {
      if (falling.pull(SINKING_SPEED) > 0) this.crush(falling);
      return;
    }
    const [gravity, softDrop] = [this.rules.speed(this.tally.level), this.held.dropSpeed];
    const wasResting = falling.resting;
    this.fall(falling, falling.pull(Math.max(gravity, softDrop)), softDrop > gravity);
    if (wasResting && falling.lockDelay.rest()) this.lockByItself(falling);
  }

  private shift(falling: FallingPiece, columns: number): void {
    if (falling.shift(columns)) this.events.emit({ type: 'move' });
  }

  private fall(falling: FallingPiece, rows: number, byHand = false): void {
    const from = falling.piece.y;
    this.tally.fall(falling.fall(rows));
    if (byHand && falling.piece.y < from) this.events.emit({ type: 'softDrop' });
  }

  private hardDrop(falling: FallingPiece): void {
    const from = falling.piece;
    this.fall(falling, Infinity);
    this.events.emit({ type: 'hardDrop', from, to: falling.piece });
    if (!falling.sinking) this.lock(falling.piece);
  }

  private crush(falling: FallingPiece): void {
    this.board = crushed(this.board, falling.piece);
    this.fall(falling, 1);
    this.events.emit({ type: 'crush', piece: falling.piece });
    if (falling.piece.bottom === 0) this.lockByItself(falling);
  }

  private lockByItself(falling: FallingPiece): void {
    this.slamGuardEnd = this.steps + SLAM_GUARD;
    this.lock(falling.piece);
  }

  private lock(piece: Piece): void {
    const landing = land(this.board, piece);
    const { level } = this.tally;
    if (landing.lines >= (this.linesToItem ?? Infinity)) this.queue.oweItem();
    const points = this.tally.lock(landing);
    this.board = landing.after;
    this.falling = null;
    this.flash = landing.rows.length > 0 || piece.mark ? landing : null;
    this.rising = this.waiting.rows.length;
    this.flashEnd = this.steps + this.rules.flashSteps;
    this.events.emit({ type: 'lock', piece, landing, points });
    this.announceLevelFrom(level);
    if (piece.bottom >= VISIBLE_ROWS) this.end('topOut');
    else if (!this.flash) this.appear();
  }

  private appear(): void {
    this.rise();
    const shape = this.queue.take();
    const piece = shape.moved(Math.floor((WIDTH - shape.size) / 2), this.rules.spawnRow - shape.bottom);
    if (this.board.height > ALL_ROWS || !this.board.fits(piece)) {
      this.end('topOut');
      return;
    }
    const { level } = this.tally;
    this.flash = null;
    this.falling = new FallingPiece(piece, () => this.board);
    this.tally.appear();
    this.events.emit({ type: 'appear' });
    if (this.next.at(-1)?.item) this.events.emit({ type: 'itemComing' });
    this.announceLevelFrom(level);
    while (this.falling && this.kept.length > 0) this.act(this.falling, this.kept.shift() as Action);
  }

  private rise(): void {
    if (this.rising === 0) return;
    this.board = this.board.raised(this.waiting.take(this.rising));
    this.events.emit({ type: 'rise', rows: this.rising });
  }

  private announceLevelFrom(level: number): void {
    if (this.tally.level > level) this.events.emit({ type: 'levelUp', level: this.tally.level });
  }
}
