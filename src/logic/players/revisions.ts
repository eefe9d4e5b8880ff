import { canonicalJson } from '../shared/canonical-json.ts';
import { hash } from '../shared/hash.ts';
import type { BoardRecord, Draft, GameRecord } from './game-record.ts';

/**
 * A copy of a game is stored under its id and a hash of what has happened in it. So a write never replaces another
 * copy: an old one is removed only once a later one has been stored.
 */
export function keyOfCopy(record: GameRecord): string {
  return `${record.id}/${revisionOf(record)}`;
}

export function idOfKey(key: string): string {
  return key.slice(0, key.indexOf('/'));
}

/** The same for the same game, whenever and under whatever id it was stored. Achievements and the coach's review follow from the play. */
export function revisionOf(record: Draft): string {
  const {
    id: _id,
    time: _time,
    order: _order,
    imported: _imported,
    feats: _feats,
    review: _review,
    ...content
  } = record as BoardRecord;
  return hash(canonicalJson(content));
}

/** Whether `later` holds all the play that `earlier` does. A finished game is never the past of another. */
export function isPastOf(earlier: Draft, later: Draft): boolean {
  if (earlier.result || earlier.game !== later.game || (earlier.practice && !later.practice)) return false;
  if (canonicalJson(earlier.options) !== canonicalJson(later.options)) return false;
  const [before, after] = [historyOf(earlier), historyOf(later)];
  if (!before.logs.every((log, index) => after.logs[index]?.startsWith(log))) return false;
  return later.result !== null || before.logs.join() !== after.logs.join() || before.elapsed <= after.elapsed;
}

/** As `isPastOf`, but false of two copies that have come equally far. */
export function isBehind(earlier: Draft, later: Draft): boolean {
  return isPastOf(earlier, later) && !isPastOf(later, earlier);
}

/** Whether the same has been done in both, however long each has been looked at. */
export function hasSamePlay(a: Draft, b: Draft): boolean {
  return historyOf(a).logs.join() === historyOf(b).logs.join() && canonicalJson(a.result) === canonicalJson(b.result);
}

/** What has been done in a game, as texts that only grow, and how long its clock has run. */
function historyOf(record: Draft): { logs: readonly string[]; elapsed: number } {
  const lines = (entries: readonly unknown[]): string[] => [entries.map((entry) => `${entry}\n`).join('')];
  if ('tree' in record) return { logs: lines(record.commands), elapsed: record.options.time ? record.elapsed : 0 };
  switch (record.game) {
    case 'tetris':
    case 'versus':
      return { logs: record.replay.logs, elapsed: record.replay.steps };
    case 'rush':
      return { logs: lines(record.answers), elapsed: -record.millisecondsLeft };
    case 'trainer':
      return { logs: lines(record.checkpoints), elapsed: 0 };
    case 'file':
      return { logs: [record.source], elapsed: 0 };
  }
}
