import * as v from 'valibot';
import { FIRST_TRY } from '../daily/tries.ts';
import { STANDING } from '../learn/records.ts';
import { DELETED } from '../players/careers.ts';
import { GAME, type GameRecord } from '../players/game-record.ts';
import type { Copy, History } from '../players/history.ts';
import { FIRST_PLAYER, NAME, PROFILE, type Profile, type Profiles } from '../players/profiles.ts';
import { SCORE, type Score } from '../players/scores/score.ts';
import type { Scoreboard } from '../players/scores/scoreboard.ts';
import { CHOICES, OWN_SETTINGS, SETTINGS, SETTINGS_ID } from '../settings/settings.ts';
import { FREE_BOARD } from '../tetris/free/record.ts';
import { mapInChunks, type OnProgress } from './backends.ts';
import { type RecordKind, withVersion } from './record-kind.ts';
import { keyOf, type RecordStore, type Stored } from './record-store.ts';

/** Just under the longest string that a browser can hold. Ten thousand games take about a twentieth of it. */
export const MAX_BACKUP_BYTES = 500 * 2 ** 20;

/** What a backup holds beside games and scores. */
export const SMALL_KINDS: readonly RecordKind<unknown>[] = [
  SETTINGS,
  OWN_SETTINGS,
  CHOICES,
  NAME,
  PROFILE,
  DELETED,
  STANDING,
  FIRST_TRY,
  FREE_BOARD,
];

const recordsSchema = v.custom<Record<string, unknown>>(
  (data) => typeof data === 'object' && data !== null && !Array.isArray(data),
);

/** Records by their keys. Version 1 left the default settings out; now a file with none is an export of some games. */
export const BACKUP: RecordKind<Record<string, unknown>> = {
  name: 'oraksil-backup',
  schema: recordsSchema,
  migrations: [
    (data) => ({ [keyOf(SETTINGS, SETTINGS_ID)]: withVersion(SETTINGS, {}), ...v.parse(recordsSchema, data) }),
  ],
};

export interface Backup {
  readonly games: Copy[];
  readonly scores: Stored<Score>[];
  /** Of the small kinds, by key. */
  readonly others: { readonly key: string; readonly data: unknown }[];
}

export interface Stores {
  readonly records: RecordStore;
  readonly history: History;
  readonly scoreboard: Scoreboard;
}

/** A restore gives the backup's first player's games to the first player here. Their names, if those say that they are two people. */
export function differingOwners({ others }: Backup, profiles: Profiles): [theirs: string, ours: string] | null {
  const stored = others.find(({ key }) => key === keyOf(PROFILE, FIRST_PLAYER))?.data as Partial<Profile> | undefined;
  const [theirs, ours] = [stored?.name, profiles.owner().name];
  return theirs && ours && theirs !== ours ? [theirs, ours] : null;
}

/** True of a backup that was cut short, too, so that it can be refused for the right reason. */
export function looksLikeBackup(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes(`"${BACKUP.name}"`);
}

/** Writes everything, a piece of text at a time. Says whether it is whole: the database may not have answered. */
export async function writeBackup(
  { records, history, scoreboard }: Stores,
  write: (text: string) => void,
  onProgress?: OnProgress,
): Promise<boolean> {
  const readable = [await history.reconcile(), await scoreboard.load()].every(Boolean);
  const small = new Map([[keyOf(SETTINGS, SETTINGS_ID), withVersion(SETTINGS, {})]]);
  for (const kind of SMALL_KINDS)
    for (const { id, data } of records.all(kind)) small.set(keyOf(kind, id), withVersion(kind, data));
  const file = openFile(write);
  for (const [key, versioned] of small) file.add(key, versioned);
  await mapInChunks(
    scoreboard.all,
    ({ id, data }) => file.add(keyOf(SCORE, id), withVersion(SCORE, data)),
    () => onProgress?.(0),
  );
  const keys = history.summaries.map(({ key }) => key);
  const found = await forEachGame(history, keys, ({ key, record }) => file.addGame(key, record), onProgress);
  file.close();
  return readable && found === keys.length;
}

/** Some games alone, as a file that is restored like any backup. */
export async function writeGames(
  history: History,
  keys: readonly string[],
  write: (text: string) => void,
  onProgress?: OnProgress,
): Promise<number> {
  const file = openFile(write);
  const found = await forEachGame(history, keys, ({ key, record }) => file.addGame(key, record), onProgress);
  file.close();
  return found;
}

/** In the order given. Gives how many there were. */
export async function forEachGame(
  history: History,
  keys: readonly string[],
  use: (copy: Copy) => void,
  onProgress?: OnProgress,
): Promise<number> {
  let found = 0;
  let previous: Promise<unknown> = Promise.resolve();
  const visit = (key: string): Promise<unknown> => {
    previous = Promise.all([history.find(key), previous]).then(async ([copy]) => {
      if (!copy) return;
      found += 1;
      use(copy);
      await onProgress?.(found / keys.length);
    });
    return previous;
  };
  await mapInChunks(keys, visit);
  return found;
}

interface BackupFile {
  add(key: string, versioned: unknown): void;
  addGame(key: string, record: GameRecord): void;
  close(): void;
}

/** A line for each record. */
function openFile(write: (text: string) => void): BackupFile {
  let separator = '';
  const add = (key: string, versioned: unknown): void => {
    write(`${separator}\n${JSON.stringify(key)}:${JSON.stringify(versioned)}`);
    separator = ',';
  };
  write(`{"format":"${BACKUP.name}","version":${withVersion(BACKUP, {}).version},"data":{`);
  return {
    add,
    addGame: (key, record) => add(keyOf(GAME, key), withVersion(GAME, record)),
    close: () => write('\n}}\n'),
  };
}
