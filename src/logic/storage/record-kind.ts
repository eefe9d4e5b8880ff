import * as v from 'valibot';
import { fail, ok, type Result } from '../shared/result.ts';

/** One kind of stored thing: what it is called, what it must look like, and how older versions become this one. */
export interface RecordKind<Data> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The first turns version 1 into version 2, and so on. Adding one is what raises the version. */
  readonly migrations?: readonly ((older: unknown) => unknown)[];
  /** There may be hundreds of these, so they are read when they are first asked for, and not as the page opens. */
  readonly lazy?: boolean;
  /** What to keep when a backup has a record that is here too. Without this, the one that is here stays. */
  merge?(present: Data, restored: Data): Data;
}

const versionedSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

const jsonSchema = v.pipe(v.string(), v.parseJson());

export type Versioned = v.InferOutput<typeof versionedSchema>;

export function withVersion<Data>(kind: RecordKind<Data>, data: Data): Versioned {
  return { version: versionOf(kind), data };
}

export function readVersioned<Data>(kind: RecordKind<Data>, stored: unknown): Result<Data, 'damaged' | 'newer'> {
  if (!v.is(versionedSchema, stored)) return fail('damaged');
  if (stored.version > versionOf(kind)) return fail('newer');
  try {
    const migrations = kind.migrations?.slice(stored.version - 1) ?? [];
    const current = migrations.reduce<unknown>((data, migrate) => migrate(data), stored.data);
    return ok(v.parse(kind.schema, current));
  } catch {
    return fail('damaged');
  }
}

/** The same, from JSON. */
export function parseRecord<Data>(kind: RecordKind<Data>, text: string): Result<Data, 'damaged' | 'newer'> {
  const json = v.safeParse(jsonSchema, text);
  return json.success ? readVersioned(kind, json.output) : fail('damaged');
}

export function makeRecord<Data>(kind: RecordKind<Data>, data: Data): string {
  return JSON.stringify(withVersion(kind, data));
}

function versionOf(kind: RecordKind<unknown>): number {
  return 1 + (kind.migrations?.length ?? 0);
}

/** A whole number within bounds, the commonest field of a record. */
export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** The last moment that a `Date` can hold. */
export const LAST_MILLISECOND = 8.64e15;

export const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
