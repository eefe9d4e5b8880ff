import * as v from 'valibot';
import { SCORE, type Score } from '../scores/score.ts';
import type { Scoreboard } from '../scores/scoreboard.ts';
import type { Archive, Stored } from './archive.ts';
import { type RecordKind, seal, unseal } from './records.ts';
import { fail, ok, type Result } from './result.ts';
import type { SavedGame } from './saved-games.ts';

const BACKUP: RecordKind<Record<string, unknown>> = {
  name: 'oraksil-backup',
  schema: v.record(v.string(), v.unknown()),
};

export type Backup = readonly (Stored<unknown> & { readonly kind: RecordKind<unknown> })[];
export type BackupRefusal = 'notBackup' | 'damaged' | 'newer';

export function makeBackup(archive: Archive): string {
  return JSON.stringify({ format: BACKUP.name, ...seal(BACKUP, archive.sealed) });
}

/** True of a backup that was cut short, too, so that it can be refused for the right reason. */
export function looksLikeBackup(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes(`"${BACKUP.name}"`);
}

/** All or nothing: one record that cannot be read refuses the file. */
export function parseBackup(text: string, archive: Archive): Result<Backup, BackupRefusal> {
  if (!looksLikeBackup(text)) return fail('notBackup');
  const file = unseal(BACKUP, parseJson(text));
  if (!file.ok) return file;
  const backup = [];
  for (const [key, stored] of Object.entries(file.value)) {
    const place = archive.locate(key);
    if (!place) return fail('newer');
    const record = unseal(place.kind, stored);
    if (!record.ok) return record;
    backup.push({ ...place, data: record.value });
  }
  return ok(backup);
}

/** Scores join those that are there. Any other record replaces its namesake, unless that would undo progress. */
export function restoreBackup(backup: Backup, archive: Archive, scoreboard: Scoreboard): void {
  scoreboard.merge(backup.flatMap(({ kind, data }) => (kind === SCORE ? [data as Score] : [])));
  for (const { kind, id, data } of backup.filter(({ kind }) => kind !== SCORE)) {
    const present = archive.get(kind, id);
    archive.put(kind, id, present === undefined ? data : (kind.merge ?? laterSave)(present, data));
  }
}

/** Of two saves of one game, the later. What is no saved game gives way to the backup. */
function laterSave(present: unknown, restored: unknown): unknown {
  const timeOf = (record: unknown): number => (record as Partial<SavedGame>).savedAt ?? 0;
  return timeOf(present) > timeOf(restored) ? present : restored;
}

function parseJson(text: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    // What is nested too deeply can be read, but could never be stored or backed up again.
    return JSON.stringify(json) && json;
  } catch {
    return null;
  }
}
