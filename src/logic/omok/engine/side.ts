import type { Colour } from '../../shared/position.ts';
import { CELL_COUNT, type Cell, NO_CELL } from './grid.ts';
import { type Law, THREAT_BITS, THREAT_MASK } from './laws.ts';
import { type Cross, withShape } from './patterns.ts';
import { THREAT_COUNT, type Threat } from './threats.ts';

/** One player's view of the board: what their stone would make on each empty point, and the totals of that. */
export class Side {
  totalWorth = 0;
  private readonly patterns = new Uint16Array(4 * CELL_COUNT);
  private readonly crosses = new Uint16Array(CELL_COUNT);
  private readonly worths = new Uint16Array(CELL_COUNT);
  private readonly threats = new Uint8Array(CELL_COUNT);
  private readonly counts = new Int32Array(THREAT_COUNT);

  constructor(
    readonly colour: Colour,
    readonly law: Law,
  ) {}

  crossAt(cell: Cell): Cross {
    return this.crosses[cell] as Cross;
  }

  worthAt(cell: Cell): number {
    return this.worths[cell] as number;
  }

  threatAt(cell: Cell): Threat {
    return this.threats[cell] as Threat;
  }

  count(threat: Threat): number {
    return this.counts[threat] as number;
  }

  first(threat: Threat): Cell {
    return this.count(threat) > 0 ? this.threats.indexOf(threat) : NO_CELL;
  }

  /** Adds the points that make this threat to a list, and returns the list. */
  collect(threat: Threat, cells: Cell[] = []): Cell[] {
    for (let left = this.count(threat), cell = NO_CELL; left > 0; left--) {
      cell = this.threats.indexOf(threat, cell + 1);
      cells.push(cell);
    }
    return cells;
  }

  changePattern(cell: Cell, direction: number, change: number): void {
    const pattern = (this.patterns[4 * cell + direction] as number) + change;
    this.patterns[4 * cell + direction] = pattern;
    const cross = withShape(this.crossAt(cell), direction, this.law.shapes.shapeOf(pattern));
    if (cross === this.crossAt(cell)) return;
    this.crosses[cell] = cross;
    this.include(cell);
  }

  /** Counts an empty point in the totals. */
  include(cell: Cell): void {
    this.setRating(cell, this.law.rate(this.crossAt(cell)));
  }

  exclude(cell: Cell): void {
    this.setRating(cell, 0);
  }

  private setRating(cell: Cell, rating: number): void {
    const worth = rating >> THREAT_BITS;
    this.totalWorth += worth - this.worthAt(cell);
    this.worths[cell] = worth;
    (this.counts[this.threatAt(cell)] as number)--;
    this.threats[cell] = rating & THREAT_MASK;
    (this.counts[this.threatAt(cell)] as number)++;
  }
}
