import type { SavedGame, SavedGames } from './saved-games.ts';

/** The place of the game in play among the saved ones. Another tab may be playing the same game. */
export class SaveSlot<Data extends SavedGame> {
  /** When this tab last saved, if the record should be there. */
  private savedAt?: number;

  constructor(
    private readonly saves: SavedGames<Data>,
    readonly id: string,
  ) {
    this.savedAt = saves.get(id)?.savedAt;
  }

  /** Another tab has played on, or has finished the game. */
  get overtaken(): boolean {
    return this.saves.get(this.id)?.savedAt !== this.savedAt;
  }

  /** Another tab has finished the game, or has taken help in it, so it cannot be ranked here. */
  get spoiled(): boolean {
    const stored = this.saves.get(this.id);
    return stored ? stored.practice === true : this.savedAt !== undefined;
  }

  put(data: Data): void {
    this.savedAt = data.savedAt;
    this.saves.put(this.id, data);
  }

  empty(): void {
    this.savedAt = undefined;
    this.saves.remove(this.id);
  }
}
