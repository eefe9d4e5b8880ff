import { STANDING } from '../learn/records.ts';
import { SCORE } from '../players/scores/score.ts';
import { type GameId, kindOf } from '../players/summary.ts';
import type { Stores } from './backup.ts';
import { makeRecord, type RecordKind } from './record-kind.ts';
import type { Stored } from './record-store.ts';

export interface Usage {
  readonly of: GameId | 'files' | 'scores' | 'progress';
  readonly count: number;
  /** In characters of stored text, most of which take a byte. */
  readonly size: number;
}

/** What uses the space, the largest first. */
export function usageOf({ history, scoreboard, records }: Stores): Usage[] {
  const usage = new Map<Usage['of'], Usage>();
  const add = (of: Usage['of'], size: number): void => {
    const before = usage.get(of) ?? { count: 0, size: 0 };
    usage.set(of, { of, count: before.count + 1, size: before.size + size });
  };
  const addAll = <Data>(of: Usage['of'], kind: RecordKind<Data>, rows: readonly Stored<Data>[]): void => {
    for (const { id, data } of rows) add(of, id.length + makeRecord(kind, data).length);
  };
  for (const each of history.summaries) add(kindOf(each) === 'file' ? 'files' : each.game, each.size);
  addAll('scores', SCORE, scoreboard.all);
  addAll('progress', STANDING, records.all(STANDING));
  return [...usage.values()].sort((a, b) => b.size - a.size);
}
