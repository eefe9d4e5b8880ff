import type { Archive } from '../archive.ts';
import type { RecordKind } from '../records.ts';
import { type SavedTurns, savedTurns } from './saved.ts';

const KEPT = 20;

/** The board games that the coach knows. The compiler asks for the rest of what a new one needs. */
export const REVIEWED = ['omok', 'chess'] as const;
export type Reviewed = (typeof REVIEWED)[number];

/** Finished games, stored as they were saved at their end. */
export const RECENT: Readonly<Record<Reviewed, RecordKind<SavedTurns>>> = {
  omok: { ...savedTurns('omok'), name: 'recent-omok' },
  chess: { ...savedTurns('chess'), name: 'recent-chess' },
};

/** A game that is taken back and finished again replaces itself, since it keeps its id. */
export function keepRecent(archive: Archive, kind: RecordKind<SavedTurns>, id: string, game: SavedTurns): void {
  if (game.moves.length === 0) return;
  archive.put(kind, id, game);
  const newestFirst = archive.all(kind).sort((a, b) => b.data.savedAt - a.data.savedAt);
  for (const old of newestFirst.slice(KEPT)) archive.remove(kind, old.id);
}
