import { Emitter } from '../shared/emitter.ts';
import { Random } from '../shared/random.ts';
import { type Action, TURNS } from './actions.ts';
import { type Attack, WaitingRows } from './attack.ts';
import { ALL_ROWS, Board, VISIBLE_ROWS } from './board.ts';
import type { Ending, TetrisEvent } from './events.ts';
import { FallingPiece } from './falling.ts';
import { featAfter, NO_FEAT, type Spin } from './feat.ts';
import { type Handling, HeldDirections } from './handling.ts';
import { crushed, dropped, type Landing, land, spawned } from './landing.ts';
import type { Piece } from './piece.ts';
import { PieceQueue } from './queue.ts';
import type { Turn } from './rotation.ts';
import type { Drop, Rules } from './rules.ts';
import { Tally } from './tally.ts';
import { STEPS_PER_SECOND, toSteps } from './time.ts';

/** For this long after a piece locks by itself, a hard drop was meant for that piece, and is ignored. */
const SLAM_GUARD = toSteps(100);
/** Rows a second. */
const SINKING_SPEED = 20;
const DANGER_HEIGHT = 15;
const WARNING_SECONDS = 10;
/** The queue draws from streams 0 and 1 of the seed. */
const HOLE_STREAM = 2;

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
  readonly waiting: WaitingRows;
  board: Board;
  steps = 0;
  ending: Ending | null = null;
  /** The landing that the next piece is waiting for. `board` is already the one after it. */
  flash: Landing | null = null;
  /** Hold can be used once between one lock and the next. */
  holdUsed = false;

  private readonly queue: PieceQueue;
  private readonly directions: HeldDirections;
  /** Presses made during the flash. */
  private readonly kept: Action[] = [];
  private falling: FallingPiece | null = null;
  private flashEnd = 0;
  private slamGuardEnd = 0;

  constructor({ rules, seed, handling, board = Board.EMPTY, pieces }: Setup) {
    this.rules = rules;
    this.board = board;
    this.tally = new Tally(rules);
    this.queue = new PieceQueue(rules, seed, pieces);
    this.waiting = new WaitingRows(rules.attacks, new Random(seed, HOLE_STREAM));
    this.directions = new HeldDirections(handling, rules.eager);
    this.appear();
  }

  get piece(): Piece | null {
    return this.falling?.piece ?? null;
  }

  get ghost(): Piece | null {
    return this.falling?.ghost ?? null;
  }

  /** The spin that a hard drop would count as. */
  get spin(): Spin | null {
    return this.rules.feats && this.falling?.resting ? this.falling.spin : null;
  }

  /** What a hard drop would send, where rows keep their shape. */
  get threat(): Attack | null {
    const { board, piece, ghost, rules } = this;
    if (!piece || !ghost || !rules.attacks.shaped) return null;
    return rules.attacks.sent({ piece: ghost, landing: land(board, dropped(board, piece)), feat: NO_FEAT }, 0);
  }

  get held(): Piece | null {
    return this.queue.held;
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

  get attackPerMinute(): number {
    return this.steps && (this.tally.attack * 60 * STEPS_PER_SECOND) / this.steps;
  }

  get inDanger(): boolean {
    return this.board.height >= DANGER_HEIGHT;
  }

  get heldActions(): Action[] {
    return this.directions.actions;
  }

  setHandling(handling: Handling): void {
    this.directions.handling = handling;
  }

  /** Acts at once, without waiting for a step, so that the very next frame shows it. */
  press(action: Action): void {
    if (this.ending || !this.rules.actions.includes(action)) return;
    if (action === 'hardDrop' && this.steps < this.slamGuardEnd) return;
    this.directions.press(action, this.steps === 0);
    if (this.falling) this.act(this.falling, action);
    else this.kept.push(action);
  }

  release(action: Action): void {
    this.directions.release(action);
  }

  step(): void {
    if (this.ending) return;
    this.steps += 1;
    this.directions.step();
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
    else if (action === 'hold') this.hold(falling);
    else if (action === 'down') {
      falling.restartGravity();
      this.fall(falling, this.directions.handling.softDrop === 0 ? Infinity : 1, 'soft');
    } else this.turn(falling, TURNS[action]);
  }

  private turn(falling: FallingPiece, turn: Turn): void {
    if (!falling.turn(turn)) return;
    this.shift(falling, this.directions.shiftAtOnce);
    this.events.emit({ type: this.spin ? 'spin' : 'rotate' });
  }

  private advance(falling: FallingPiece): void {
    this.shift(falling, this.directions.shift);
    if (falling.sinking) {
      if (falling.pull(SINKING_SPEED) > 0) this.crush(falling);
      return;
    }
    const [gravity, softDrop] = [this.rules.speed(this.tally.level), this.directions.dropSpeed];
    const wasResting = falling.resting;
    this.fall(falling, falling.pull(Math.max(gravity, softDrop)), softDrop > gravity ? 'soft' : 'gravity');
    if (wasResting && falling.lockDelay.rest()) this.lockByItself(falling);
  }

  private shift(falling: FallingPiece, columns: number): void {
    if (falling.shift(columns)) this.events.emit({ type: 'move' });
  }

  private fall(falling: FallingPiece, rows: number, drop: Drop): void {
    const from = falling.piece.y;
    this.tally.fall(falling.fall(rows), drop);
    if (drop === 'soft' && falling.piece.y < from) this.events.emit({ type: 'softDrop' });
  }

  private hardDrop(falling: FallingPiece): void {
    const from = falling.piece;
    this.fall(falling, Infinity, 'hard');
    this.events.emit({ type: 'hardDrop', from, to: falling.piece });
    if (!falling.sinking) this.lock(falling);
  }

  private hold(falling: FallingPiece): void {
    if (this.holdUsed) return;
    this.holdUsed = true;
    if (this.enter(this.queue.swap(falling.piece))) this.events.emit({ type: 'hold' });
  }

  private crush(falling: FallingPiece): void {
    this.board = crushed(this.board, falling.piece);
    this.fall(falling, 1, 'gravity');
    this.events.emit({ type: 'crush', piece: falling.piece });
    if (falling.piece.bottom === 0) this.lockByItself(falling);
  }

  private lockByItself(falling: FallingPiece): void {
    this.slamGuardEnd = this.steps + SLAM_GUARD;
    this.lock(falling);
  }

  private lock({ piece, spin }: FallingPiece): void {
    const { rules, tally } = this;
    const { level } = tally;
    const landing = land(this.board, piece);
    const feat = rules.feats ? featAfter(tally.lastFeat, landing.lines, spin, landing.after.height === 0) : NO_FEAT;
    const lock = { piece, landing, feat };
    if (landing.lines >= (this.linesToItem ?? Infinity)) this.queue.oweItem();
    const [points, strike] = [tally.lock(lock), this.waiting.answer(lock)];
    tally.attack += strike.cancelled + (strike.attack?.rows.length ?? 0);
    this.board = landing.after;
    this.falling = null;
    this.holdUsed = false;
    this.flash = rules.flashSteps > 0 && (landing.rows.length > 0 || piece.mark) ? landing : null;
    this.flashEnd = this.steps + rules.flashSteps;
    this.events.emit({ type: 'lock', points, ...lock, ...strike });
    this.announceLevelFrom(level);
    if (tally.lines >= (rules.lineGoal ?? Infinity)) this.end('goal');
    else if (piece.bottom >= VISIBLE_ROWS) this.end('topOut');
    else if (!this.flash) this.appear();
  }

  private appear(): void {
    this.rise();
    if (!this.enter(this.queue.take())) return;
    const { level } = this.tally;
    this.flash = null;
    this.tally.appear();
    this.events.emit({ type: 'appear' });
    if (this.next.at(-1)?.item) this.events.emit({ type: 'itemComing' });
    this.announceLevelFrom(level);
    while (this.falling && this.kept.length > 0) this.act(this.falling, this.kept.shift() as Action);
  }

  /** Puts a piece in play, and says whether there was room for it. */
  private enter(shape: Piece): boolean {
    const piece = spawned(shape, this.rules.spawnRow);
    if (this.board.height > ALL_ROWS || !this.board.fits(piece)) this.end('topOut');
    else this.falling = new FallingPiece(piece, () => this.board);
    this.falling?.shift(this.directions.shiftAtOnce);
    return this.falling !== null;
  }

  private rise(): void {
    const rows = this.waiting.takeDue();
    if (rows.length === 0) return;
    this.board = this.board.raised(rows);
    this.events.emit({ type: 'rise', rows: rows.length });
  }

  private announceLevelFrom(level: number): void {
    if (this.tally.level > level) this.events.emit({ type: 'levelUp', level: this.tally.level });
  }
}
