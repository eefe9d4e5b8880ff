import { Match } from '../match.ts';
import { Reel } from '../reel.ts';
import type { Simulation } from '../simulation.ts';
import { SoloGame } from '../solo.ts';
import type { PlayerResult, Replay } from './record.ts';

export type Played = SoloGame | Match;

export function replayOf(game: Played, now: number): Replay {
  if (game instanceof SoloGame) return { game: 'tetris', saved: game.save(now), results: [resultOf(game.simulation)] };
  const [left, right] = game.players;
  return { game: 'versus', saved: game.save(now), results: [resultOf(left.simulation), resultOf(right.simulation)] };
}

export function resultOf({ tally: { score, lines, pieces } }: Simulation): PlayerResult {
  return { score, lines, pieces };
}

export function logsOf(replay: Replay): readonly string[] {
  return replay.game === 'tetris' ? [replay.saved.log] : replay.saved.logs;
}

/** The game at its start, ready to be played through. */
export function reelOf(replay: Replay): Reel<Played> {
  const game =
    replay.game === 'tetris'
      ? new SoloGame(replay.saved.options)
      : new Match({ ...replay.saved, steps: 0, logs: ['', ''] });
  return new Reel(game, logsOf(replay));
}
