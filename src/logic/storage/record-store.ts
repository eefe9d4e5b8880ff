import { canonicalJson } from '../shared/canonical-json.ts';
import { Emitter } from '../shared/emitter.ts';
import type { LocalBackend } from './backends.ts';
import { makeRecord, parseRecord, type RecordKind } from './record-kind.ts';

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer' | 'noDatabase' | 'notMigrated';

export interface Stored<Data> {
  readonly id: string;
  readonly data: Data;
}

type AnyKind = RecordKind<unknown>;

/**
 * The records in local storage, held in memory and written through, so that play goes on whatever storage does.
 * Each record has a key of its own, `kind/id`: two tabs that rewrote one shared list would lose each other's rows.
 */
export class RecordStore {
  readonly problems = new Emitter<StorageProblem>();
  /** Records of this kind were loaded or restored, or changed by another tab. */
  readonly changesElsewhere = new Emitter<AnyKind>();

  private readonly records: ReadonlyMap<AnyKind, Map<string, unknown>>;
  /** Keys whose stored value this version cannot read, and so must not replace. */
  private readonly untouchable = new Set<string>();
  /** Writes that have not been made, by key. They are tried again whenever a removal makes room. */
  private readonly pending = new Map<string, string>();
  /** Kinds whose last write was refused. A game is saved after every move, and the player is told only once. */
  private readonly refused = new Set<AnyKind>();
  private unread = new Set<AnyKind>();
  private backend: LocalBackend | null = null;

  constructor(private readonly kinds: readonly AnyKind[]) {
    this.records = new Map(kinds.map((kind) => [kind, new Map()]));
  }

  /** Why changes are not reaching storage, if they are not. */
  get failing(): 'blocked' | 'full' | null {
    if (!this.backend) return 'blocked';
    return this.pending.size > 0 ? 'full' : null;
  }

  /** Without a back end, storage is blocked. */
  open(backend: LocalBackend | null): void {
    this.backend = backend;
    this.unread = new Set(this.kinds.filter(({ lazy }) => lazy));
    backend?.changes.on((key) => {
      const kind = locate(this.kinds, key)?.kind;
      if (!kind || !this.hasRead(kind)) return;
      this.read(key);
      this.changesElsewhere.emit(kind);
    });
    this.load(this.kinds.filter(({ lazy }) => !lazy));
    if (!backend) this.problems.emit('blocked');
  }

  /** False of a lazy kind until it is first asked for. */
  hasRead(kind: AnyKind): boolean {
    return !this.unread.has(kind);
  }

  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    return this.of(kind).get(id);
  }

  /** As `get`, but it looks in storage first, since news of another tab's change takes a moment to come. */
  reread<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    const known = this.get(kind, id);
    this.read(keyOf(kind, id));
    const found = this.get(kind, id);
    // `catchUp` will see no difference after this, so the lists that are cached must hear of it now.
    if (canonicalJson(known) !== canonicalJson(found)) this.changesElsewhere.emit(kind);
    return found;
  }

  /** Takes in the records that other tabs have added or removed, without waiting for the news. */
  catchUp(kind: AnyKind): void {
    const known = new Set(this.all(kind).map(({ id }) => keyOf(kind, id)));
    const stored = new Set(this.backend?.keys().filter((key) => key.startsWith(keyOf(kind, ''))));
    const changed = [...stored, ...known].filter((key) => stored.has(key) !== known.has(key));
    for (const key of changed) this.read(key);
    if (changed.length > 0) this.changesElsewhere.emit(kind);
  }

  all<Data>(kind: RecordKind<Data>): Stored<Data>[] {
    return [...this.of(kind)].map(([id, data]) => ({ id, data }));
  }

  /** Says whether it was stored. If not, it lasts for the visit, and the player is told. */
  put<Data>(kind: RecordKind<Data>, id: string, data: Data): boolean {
    if (this.tryPut(kind, id, data)) return true;
    const key = keyOf(kind, id);
    this.of(kind).set(id, data);
    if (this.untouchable.has(key)) return false;
    this.pending.set(key, makeRecord(kind, data));
    if (this.backend && !this.refused.has(kind)) this.problems.emit('full');
    this.refused.add(kind);
    return false;
  }

  /** Says whether it was stored. If not, nothing has changed. */
  tryPut<Data>(kind: RecordKind<Data>, id: string, data: Data): boolean {
    const [key, records] = [keyOf(kind, id), this.of(kind)];
    if (this.untouchable.has(key) || !this.backend?.write(key, makeRecord(kind, data))) return false;
    records.set(id, data);
    this.pending.delete(key);
    this.refused.delete(kind);
    return true;
  }

  /** True of a record that is only in memory. */
  isPending(kind: AnyKind, id: string): boolean {
    return this.pending.has(keyOf(kind, id));
  }

  remove(kind: AnyKind, id: string): void {
    const key = keyOf(kind, id);
    this.of(kind).delete(id);
    this.pending.delete(key);
    if (this.untouchable.has(key)) return;
    this.backend?.remove(key);
    for (const [other, text] of this.pending) {
      if (!this.backend?.write(other, text)) break;
      this.pending.delete(other);
    }
  }

  private of<Data>(kind: RecordKind<Data>): Map<string, Data> {
    const records = this.records.get(kind);
    if (!records) throw new Error(`Records of the kind "${kind.name}" are missing from RECORD_KINDS`);
    if (this.unread.delete(kind)) this.load([kind]);
    return records as Map<string, Data>;
  }

  private load(kinds: readonly AnyKind[]): void {
    const problems = new Set<StorageProblem | null>();
    for (const key of this.backend?.keys().filter((each) => locate(kinds, each)) ?? []) {
      const problem = this.read(key);
      if (problem === 'damaged') this.quarantine(key);
      problems.add(problem);
    }
    for (const kind of kinds) this.changesElsewhere.emit(kind);
    for (const problem of problems) if (problem) this.problems.emit(problem);
  }

  private read(key: string): StorageProblem | null {
    const place = locate(this.kinds, key);
    if (!place || this.pending.has(key)) return null;
    const text = this.backend?.read(key) ?? null;
    const record = text === null ? null : parseRecord(place.kind, text);
    if (!record) this.of(place.kind).delete(place.id);
    else if (record.ok) this.of(place.kind).set(place.id, record.value);
    else this.untouchable.add(key);
    return !record || record.ok ? null : record.error;
  }

  /** With no room for the copy, the record stays where it is, and stays untouchable. */
  private quarantine(key: string): void {
    const backend = this.backend as LocalBackend;
    let copy = 1;
    while (backend.read(`damaged/${key}/${copy}`) !== null) copy += 1;
    if (!backend.write(`damaged/${key}/${copy}`, backend.read(key) ?? '')) return;
    backend.remove(key);
    this.untouchable.delete(key);
  }
}

export function keyOf(kind: AnyKind, id: string): string {
  return `${kind.name}/${id}`;
}

export function locate(kinds: readonly AnyKind[], key: string): { kind: AnyKind; id: string } | null {
  const name = key.slice(0, Math.max(0, key.indexOf('/')));
  const kind = kinds.find((candidate) => candidate.name === name);
  return kind ? { kind, id: key.slice(name.length + 1) } : null;
}
