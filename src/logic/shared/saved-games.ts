import type { Archive, Stored } from './archive.ts';
import type { RecordKind } from './records.ts';

const KEPT = 5;

export interface SavedGame {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** How far it has come, in whatever the game counts. */
  readonly steps: number;
  /** It could not be ranked. */
  readonly practice?: boolean;
}

/** The unfinished games of one kind. Each has its own record, so that a link or a second tab never replaces one. */
export class SavedGames<Data extends SavedGame> {
  constructor(
    private readonly archive: Archive,
    private readonly kind: RecordKind<Data>,
  ) {}

  /** The one that the menu offers to continue. */
  get latest(): Stored<Data> | undefined {
    return this.newestFirst()[0];
  }

  /** Of too many, practice goes first, and then the one with the least play in it. */
  put(id: string, data: Data): void {
    this.archive.put(this.kind, id, data);
    const others = this.newestFirst().filter((game) => game.id !== id);
    for (const least of others
      .sort(({ data: a }, { data: b }) => Number(!b.practice) - Number(!a.practice) || b.steps - a.steps)
      .slice(KEPT - 1))
      this.remove(least.id);
  }

  remove(id: string): void {
    this.archive.remove(this.kind, id);
  }

  get(id: string): Data | undefined {
    return this.archive.get(this.kind, id);
  }

  newestFirst(): Stored<Data>[] {
    return this.archive.all(this.kind).sort((a, b) => b.data.savedAt - a.data.savedAt);
  }
}
