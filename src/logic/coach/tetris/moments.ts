import { type View, viewOf } from '../../tetris/cpu/view.ts';
import type { Spin } from '../../tetris/feat.ts';
import { parseLog } from '../../tetris/log.ts';
import { type Kind, type Mark, Piece } from '../../tetris/piece.ts';
import { reelOf } from '../../tetris/replay/play.ts';
import type { Replay } from '../../tetris/replay/record.ts';
import type { Side } from '../../tetris/round.ts';
import { describePlayer, type PlayerState } from '../../tetris/state.ts';

/** A piece in one place, as plain data that can be sent to a worker. */
export interface Spot {
  readonly kind: Kind;
  readonly mark: Mark | null;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
}

export interface Placement {
  readonly spot: Spot;
  readonly spin: Spin | null;
  /** It is the piece that hold brought. */
  readonly held: boolean;
  /** Of left, right and the turns. A direction that is held down counts once. */
  readonly presses: number;
}

/** A player's game as a piece appears, or at its end. */
export interface Moment {
  /** Null at the end. */
  readonly view: View | null;
  readonly rows: readonly string[];
  /** The pieces that came after its previews, as far as the game went. */
  readonly beyond: Spot[];
  readonly placement: Placement | null;
  readonly steps: number;
  /** How much of each player's log leads here. */
  readonly logged: readonly number[];
  readonly players: readonly PlayerState[];
}

export function spotOf({ kind, mark, x, y, rotation }: Piece): Spot {
  return { kind, mark, x, y, rotation };
}

export function pieceAt({ kind, mark, x, y, rotation }: Spot): Piece {
  return Piece.of(kind, mark).turned(rotation).moved(x, y);
}

/** As many pieces as the coach's line and a hold can use up. */
const FURTHEST = 4;

/** One for each piece that a player placed, and one for the end. */
export function momentsOf(replay: Replay, side: Side): Moment[] {
  const reel = reelOf(replay);
  const { players } = reel.contest;
  const player = players[side] ?? players[0];
  const { simulation } = player;
  // What is pressed during a flash is meant for the next piece, so a moment's log stops at the lock before it.
  let locked = 0;
  let heldAt: number | null = null;
  const now = (): Moment => ({
    view: simulation.piece && viewOf(simulation, simulation.piece),
    rows: simulation.board.stackText,
    beyond: [],
    placement: null,
    steps: simulation.steps,
    logged: players.map((each) => (each === player ? locked : each.log.length)),
    players: players.map((each) => describePlayer(each.simulation)),
  });
  const moments: Moment[] = [];
  let newest = simulation.next.at(-1);
  let present = now();
  simulation.events.on((event) => {
    if (simulation.next.at(-1) !== newest) {
      newest = simulation.next.at(-1) as Piece;
      for (const beyond of new Set([...moments.slice(-FURTHEST), present].map((moment) => moment.beyond)))
        beyond.push(spotOf(newest));
    }
    if (event.type === 'appear') present = now();
    if (event.type === 'hold') heldAt = player.log.length;
    if (event.type !== 'lock') return;
    const presses = pressesIn(player.log.slice(heldAt ?? locked));
    const placement = { spot: spotOf(event.piece), spin: event.feat.spin, held: heldAt !== null, presses };
    moments.push({ ...present, placement });
    [locked, heldAt] = [player.log.length, null];
  });
  reel.playTo(replay.saved.steps);
  return [...moments, { ...now(), view: null }];
}

function pressesIn(log: string): number {
  const commands = (parseLog(log) ?? []).map(({ command }) => command);
  return commands.filter(
    (command) => command.type === 'press' && !['down', 'hardDrop', 'hold'].includes(command.action),
  ).length;
}

/** The game as it stood at a moment, to be played on as practice. */
export function practiceFrom(replay: Replay, { steps, logged, players }: Moment, now: number): Replay['saved'] {
  const cut = (log: string, side: Side): string => log.slice(0, logged[side]);
  if (replay.game === 'tetris') {
    const { options, log } = replay.saved;
    return {
      options: { ...options, practice: true },
      steps,
      log: cut(log, 0),
      score: players[0]?.score ?? 0,
      savedAt: now,
    };
  }
  const { options, round, logs } = replay.saved;
  return {
    options: { ...options, practice: true, wins: 1 },
    round,
    wins: [0, 0],
    tally: [0, 0],
    steps,
    logs: [cut(logs[0], 0), cut(logs[1], 1)],
    savedAt: now,
  };
}
