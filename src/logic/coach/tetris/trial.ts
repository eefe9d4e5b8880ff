import type { Action } from '../../tetris/actions.ts';
import { Board } from '../../tetris/board.ts';
import { footprint } from '../../tetris/cpu/moves.ts';
import { DEFAULT_HANDLING } from '../../tetris/handling.ts';
import { land } from '../../tetris/landing.ts';
import { Piece } from '../../tetris/piece.ts';
import type { Rules } from '../../tetris/rules.ts';
import { Simulation } from '../../tetris/simulation.ts';
import { type Moment, type Placement, pieceAt, type Spot, spotOf } from './moments.ts';

/** A moment as a game of its own, for one more try at its piece. No time passes in it, so the piece waits. */
export class Trial {
  readonly simulation: Simulation;
  /** Once the piece has been dropped. */
  placement: Placement | null = null;
  isTouched = false;

  /** Given a line, it begins with the last of its pieces in play, and those before it locked. */
  constructor(
    readonly moment: Moment,
    rules: Rules,
    line: readonly Spot[] = [],
  ) {
    const { view, rows, beyond } = moment;
    const queue = view ? [view.piece, ...view.next, ...beyond].map(({ kind, mark }) => Piece.of(kind, mark)) : [];
    let held = view?.modern?.held ? Piece.of(view.modern.held) : undefined;
    let board = Board.fromText(rows);
    for (const [index, spot] of line.entries()) {
      if (queue[0]?.kind !== spot.kind) [held] = queue.splice(0, 1, ...(held ? [held] : []));
      if (index === line.length - 1) break;
      queue.shift();
      board = land(board, pieceAt(spot)).after;
    }
    const pieces = held ? [held, ...queue] : queue;
    this.simulation = new Simulation({ rules, seed: 0, handling: { ...DEFAULT_HANDLING, softDrop: 0 }, pieces });
    if (held) this.simulation.press('hold');
    this.simulation.holdUsed = false;
    // The stack comes last, since the held piece might not have had room on it.
    this.simulation.board = board;
    if (!view) this.simulation.end('quit');
  }

  /** The same place as in the game. */
  get isAsPlayed(): boolean {
    const [own, played] = [this.placement, this.moment.placement];
    if (!own || !played || own.spin !== played.spin) return false;
    return footprint(pieceAt(own.spot)) === footprint(pieceAt(played.spot));
  }

  /** A drop only notes where the piece would lock, so that the stack stays as it was. Presses are not counted. */
  press(action: Action): void {
    const { simulation } = this;
    const { ghost, holdUsed, spin } = simulation;
    if (this.placement || !ghost) return;
    this.isTouched = true;
    if (action === 'hardDrop') {
      this.placement = { spot: spotOf(ghost), spin, held: holdUsed, presses: 0 };
      return;
    }
    simulation.press(action);
    simulation.release(action);
  }
}
