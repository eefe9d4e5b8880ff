import { Corrections } from './corrections.ts';
import { History } from './history.ts';
import { Transpositions } from './transpositions.ts';

/** What a search learns as it goes. It still helps at the game's next move. */
export class Memory {
  readonly table: Transpositions;
  readonly history = new History();
  readonly corrections = new Corrections();

  /** A short search gets a small table, which is quicker to make. */
  constructor(nodes = Infinity) {
    this.table = new Transpositions(nodes);
  }
}
