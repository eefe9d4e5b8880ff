import type { Colour } from '../../shared/position.ts';
import { SQUARES } from './squares.ts';

/** Below a bit for each kind, an entry counts the attackers. */
const COUNT = 31;

/** Which pieces of each colour attack each square. */
export class Control {
  private readonly entries = new Int16Array(2 * SQUARES);

  clear(): void {
    this.entries.fill(0);
  }

  copy(other: Control): void {
    this.entries.set(other.entries);
  }

  mark(square: number, kind: number, colour: Colour): void {
    const index = 2 * square + colour;
    this.entries[index] = ((this.entries[index] as number) | (32 << kind)) + 1;
  }

  count(square: number, colour: Colour): number {
    return (this.entries[2 * square + colour] as number) & COUNT;
  }

  /** 1 if such a piece attacks the square and otherwise 0, so that it can be added up without a branch. */
  by(square: number, kind: number, colour: Colour): number {
    return ((this.entries[2 * square + colour] as number) >> (5 + kind)) & 1;
  }
}
