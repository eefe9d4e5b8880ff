import { PERSON } from '../match/seats.ts';
import { loadReplay, SIDES, SoloGame, type TetrisGame, totalsOf, VersusGame } from '../tetris/game.ts';
import type { GarbageSource } from '../tetris/log-player.ts';
import type { Replay } from '../tetris/saved.ts';
import type { Draft, GameRecord, RecordOf } from './game-record.ts';
import { keepNew } from './game-slot.ts';
import type { History } from './history.ts';

export type TetrisRecord = RecordOf<'tetris' | 'versus'>;

export function tetrisDraft(game: TetrisGame): Draft<TetrisRecord> {
  const { done } = game.players[0].simulation.stats.notableClears;
  const feats = game.over && done.length > 0 && { feats: [...done] };
  if (game instanceof SoloGame) {
    const { practice, ...options } = game.options;
    const [{ ending }, [board]] = [game.simulation, game.players];
    return {
      game: 'tetris',
      seats: [PERSON],
      options,
      practice,
      ...feats,
      ...(game.ghost && { ghost: game.ghost }),
      result: ending && { winner: null, reason: ending },
      replay: { steps: game.steps, logs: [board.log], totals: [totalsOf(board)] },
    };
  }
  const { round, wins, tally, steps, logs } = game.save(0);
  const { practice, opponent, ...options } = game.options;
  const { outcome, players } = game;
  return {
    game: 'versus',
    seats: [PERSON, opponent === 'human' ? PERSON : { kind: 'engine', level: opponent }],
    options,
    practice,
    ...feats,
    result: outcome && { winner: SIDES.find((side) => side === outcome.winner) ?? null, reason: outcome.by },
    series: { round, wins, tally },
    replay: { steps, logs, totals: [totalsOf(players[0]), totalsOf(players[1])] },
  };
}

/** A game to play on as practice. A round of Versus becomes a match of its own. */
export function practiceDraft(game: TetrisGame): Draft<TetrisRecord> {
  const draft = { ...tetrisDraft(game), practice: true };
  if (draft.game === 'tetris') return draft;
  return { ...draft, options: { ...draft.options, wins: 1 }, series: { ...draft.series, wins: [0, 0], tally: [0, 0] } };
}

/**
 * Stores a match's next round unless that has been done, and gives its key. Its id follows from that of the round
 * before, so every tab and reload arrives at the same one.
 */
export function keepNextRound(history: History, { following }: VersusGame, lastId: string, last?: GameRecord): string {
  const id = `${lastId.replace(/\+\d+$/, '')}+${following.round}`;
  return history.copiesOf(id)[0]?.key ?? keepNew(history, tetrisDraft(new VersusGame(following)), id, last);
}

/** A replay that stops before its game does was quit there. */
export function finishedReplayDraft(replay: Replay, garbageFrom?: GarbageSource): Draft<TetrisRecord> {
  const game = loadReplay(replay, garbageFrom);
  game.quit();
  return tetrisDraft(game);
}

export function replayOfRecord(record: TetrisRecord): Replay {
  const { practice, time: savedAt } = record;
  if (record.game === 'tetris') {
    const { steps, logs, totals } = record.replay;
    const saved = { options: { ...record.options, practice }, steps, log: logs[0], savedAt, score: totals[0].score };
    return { game: 'tetris', saved, results: totals };
  }
  const { steps, logs, totals } = record.replay;
  const [, other] = record.seats;
  const options = { ...record.options, practice, opponent: other.kind === 'engine' ? other.level : ('human' as const) };
  return { game: 'versus', saved: { options, ...record.series, steps, logs, savedAt }, results: totals };
}
