import { Emitter } from './emitter.ts';
import { type RecordKind, type Sealed, seal, unseal } from './records.ts';

/** Where records really go. A write rejects when there is no room. */
export interface Shelf {
  write(key: string, value: unknown): Promise<unknown>;
  remove(key: string): Promise<unknown>;
}

export type Trouble = 'blocked' | 'full' | 'damaged' | 'newer';

export interface Stored<Data> {
  readonly id: string;
  readonly data: Data;
}

type AnyKind = RecordKind<unknown>;

/**
 * Every stored record, held in memory and written through to a shelf, so that play goes on whatever the shelf does.
 * Each record has a key of its own, `kind/id`: two tabs that rewrote one shared list would lose each other's rows.
 */
export class Archive {
  readonly troubles = new Emitter<Trouble>();
  /** Records of this kind were loaded, or changed by another tab. */
  readonly changesElsewhere = new Emitter<AnyKind>();

  /** Asked, when a write finds no room, to remove something that can be spared. Says whether it did. */
  makeRoom = (): boolean => false;

  private readonly records: ReadonlyMap<AnyKind, Map<string, unknown>>;
  /** Keys whose stored value this version cannot read, and so must not replace. */
  private readonly untouchable = new Set<string>();
  /** Writes that found no room. */
  private readonly waiting = new Map<string, Sealed>();
  private shelf: Shelf | null = null;

  constructor(kinds: readonly AnyKind[]) {
    this.records = new Map(kinds.map((kind) => [kind, new Map()]));
  }

  /** Why changes are not reaching the shelf, if they are not. */
  get failing(): 'blocked' | 'full' | null {
    if (!this.shelf) return 'blocked';
    return this.waiting.size > 0 ? 'full' : null;
  }

  /** Without a shelf, storage is blocked. */
  open(shelf: Shelf | null, contents: readonly [key: string, stored: unknown][]): void {
    this.shelf = shelf;
    const keys = new Set(contents.map(([key]) => key));
    const troubles = new Set<Trouble | null>(shelf ? [] : ['blocked']);
    for (const [key, stored] of contents) {
      const trouble = this.read(key, stored);
      if (trouble === 'damaged') void this.setAside(key, stored, keys);
      troubles.add(trouble);
    }
    for (const kind of this.records.keys()) this.changesElsewhere.emit(kind);
    for (const trouble of troubles) if (trouble) this.troubles.emit(trouble);
  }

  /** Takes in what another tab has stored under a key; `undefined` if it removed it. */
  takeIn(key: string, stored: unknown): void {
    const place = this.locate(key);
    if (!place) return;
    if (stored === undefined) this.of(place.kind).delete(place.id);
    else this.read(key, stored);
    this.changesElsewhere.emit(place.kind);
  }

  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    return this.of(kind).get(id);
  }

  all<Data>(kind: RecordKind<Data>): Stored<Data>[] {
    return [...this.of(kind)].map(([id, data]) => ({ id, data }));
  }

  put<Data>(kind: RecordKind<Data>, id: string, data: Data): void {
    this.of(kind).set(id, data);
    const key = keyOf(kind, id);
    if (!this.untouchable.has(key)) void this.write(key, seal(kind, data));
  }

  remove(kind: AnyKind, id: string): void {
    const key = keyOf(kind, id);
    this.of(kind).delete(id);
    this.waiting.delete(key);
    if (this.untouchable.has(key)) return;
    void this.shelf?.remove(key).then(() => {
      for (const [waitingKey, sealed] of this.waiting) void this.write(waitingKey, sealed);
    });
  }

  /** Every record, as it is stored. */
  get sealed(): Record<string, Sealed> {
    const kinds = [...this.records.keys()];
    return Object.fromEntries(
      kinds.flatMap((kind) => this.all(kind).map(({ id, data }) => [keyOf(kind, id), seal(kind, data)])),
    );
  }

  locate(key: string): { kind: AnyKind; id: string } | null {
    const kind = [...this.records.keys()].find((candidate) => key.startsWith(keyOf(candidate, '')));
    return kind ? { kind, id: key.slice(keyOf(kind, '').length) } : null;
  }

  private of<Data>(kind: RecordKind<Data>): Map<string, Data> {
    const records = this.records.get(kind);
    if (!records) throw new Error(`Records of the kind "${kind.name}" are missing from RECORD_KINDS`);
    return records as Map<string, Data>;
  }

  private read(key: string, stored: unknown): Trouble | null {
    const place = this.locate(key);
    if (!place) return null;
    const record = unseal(place.kind, stored);
    if (record.ok) this.of(place.kind).set(place.id, record.value);
    else this.untouchable.add(key);
    return record.ok ? null : record.error;
  }

  private async write(key: string, sealed: Sealed): Promise<void> {
    try {
      await this.shelf?.write(key, sealed);
      this.waiting.delete(key);
    } catch {
      // A game is saved after every move, so the player hears of it once for each kind of record.
      const told = this.isWaiting(this.locate(key)?.kind);
      this.waiting.set(key, sealed);
      // Removing a record tries the waiting writes again.
      if (!this.makeRoom() && !told) this.troubles.emit('full');
    }
  }

  private isWaiting(kind: AnyKind | undefined): boolean {
    for (const key of this.waiting.keys()) if (this.locate(key)?.kind === kind) return true;
    return false;
  }

  private async setAside(key: string, stored: unknown, keys: ReadonlySet<string>): Promise<void> {
    let copy = 1;
    while (keys.has(`damaged/${key}/${copy}`)) copy += 1;
    try {
      await this.shelf?.write(`damaged/${key}/${copy}`, stored);
      await this.shelf?.remove(key);
      this.untouchable.delete(key);
    } catch {
      // With no room for the copy, the record stays where it is, and stays untouchable.
    }
  }
}

function keyOf(kind: AnyKind, id: string): string {
  return `${kind.name}/${id}`;
}
