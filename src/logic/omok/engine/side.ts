import type { Colour } from '../../shared/position.ts';
import { bitOf, CELL_COUNT, type Cell, LINE_COUNT, lineThrough, NO_CELL, STEPS } from './grid.ts';
import type { Law } from './laws.ts';
import { type Cross, patternAt, shapeIn, withShape } from './patterns.ts';
import { SUMS } from './terms.ts';
import { MAKES_FOUR, THREAT_COUNT, type Threat, UNSTOPPABLE } from './threats.ts';

const WORDS = CELL_COUNT / 32;
/** A stone changes its own point and at most ten in each direction. */
const MOST_CHANGES = 41;

/** One player's view of the board: what their stone would make on each empty point, and the totals of that. */
export class Side {
  /** For each number of stones, what the crosses have gained since the empty board. `addUp` brings it up to date. */
  readonly sums: Int32Array;
  /** For each line, a bit for each own stone, and for each wall or opposing stone. */
  private readonly own = new Int32Array(LINE_COUNT);
  private readonly blocked = new Int32Array(LINE_COUNT).fill(-1);
  /** 0 under a stone. */
  private readonly crosses = new Uint16Array(CELL_COUNT);
  private readonly threats = new Uint8Array(CELL_COUNT);
  /** For each threat, a bit for each point that makes it, and how many those are. */
  private readonly points = new Int32Array(THREAT_COUNT * WORDS);
  private readonly counts = new Int32Array(THREAT_COUNT);
  /** Each change is a point with its former threat, and then its former and its new cross. */
  private readonly log: Int32Array;
  private logged = 0;
  /** For each number of stones, the length of the log. */
  private readonly ends: Int32Array;
  private stones = 0;
  /** The number of stones up to which `sums` holds. */
  private summed = 0;

  constructor(
    readonly colour: Colour,
    readonly law: Law,
    cells: readonly Cell[],
  ) {
    this.log = new Int32Array(2 * (MOST_CHANGES + 1) * cells.length);
    this.ends = new Int32Array(cells.length + 1);
    this.sums = new Int32Array(SUMS * (cells.length + 1));
    for (const cell of cells) this.clear(cell);
    for (const cell of cells) {
      let cross = 0;
      for (let direction = 0; direction < 4; direction++) {
        const pattern = patternAt(bitOf(cell, direction), 0, this.blocked[lineThrough(cell, direction)] as number);
        cross = withShape(cross, direction, law.shapes.shapeOf(pattern));
      }
      this.change(cell, cross);
    }
    this.ends[0] = this.logged;
  }

  crossAt(cell: Cell): Cross {
    return this.crosses[cell] as Cross;
  }

  /** How much this player wants the point. */
  attackAt(cell: Cell): number {
    return this.law.attackOf(this.crossAt(cell));
  }

  /** How much the opponent wants to get there first. */
  defenceAt(cell: Cell): number {
    return this.law.defenceOf(this.crossAt(cell));
  }

  threatAt(cell: Cell): Threat {
    return this.threats[cell] as Threat;
  }

  /** Of any threat but `QUIET`, as are `first`, `next` and `collect`. */
  count(threat: Threat): number {
    return this.counts[threat] as number;
  }

  hasFour(): boolean {
    for (let threat = MAKES_FOUR; threat <= UNSTOPPABLE; threat++) if (this.count(threat) > 0) return true;
    return false;
  }

  first(threat: Threat): Cell {
    return this.count(threat) > 0 ? this.next(threat, NO_CELL) : NO_CELL;
  }

  next(threat: Threat, after: Cell): Cell {
    let mask = -2 << (after & 31);
    for (let word = after >> 5; word < WORDS; word++) {
      const bits = (this.points[threat * WORDS + word] as number) & mask;
      if (bits !== 0) return 32 * word + 31 - Math.clz32(bits & -bits);
      mask = -1;
    }
    return NO_CELL;
  }

  /** Adds the points that make this threat to a list, and returns the list. */
  collect(threat: Threat, cells: Cell[] = []): Cell[] {
    for (let cell = this.first(threat); cell !== NO_CELL; cell = this.next(threat, cell)) cells.push(cell);
    return cells;
  }

  /** Takes in a new stone. Points behind a blocked one cannot be changed by it. */
  notice(stone: Cell, colour: Colour): void {
    const { shapes } = this.law;
    const stones = colour === this.colour ? this.own : this.blocked;
    this.change(stone, 0);
    for (let direction = 0; direction < 4; direction++) {
      const line = lineThrough(stone, direction);
      const centre = bitOf(stone, direction);
      const step = STEPS[direction] as number;
      (stones[line] as number) |= 1 << centre;
      const own = this.own[line] as number;
      const blocked = this.blocked[line] as number;
      for (let sign = -1; sign <= 1; sign += 2) {
        for (
          let bit = centre + sign, left = shapes.reach;
          left > 0 && ((blocked >> bit) & 1) === 0;
          bit += sign, left--
        ) {
          if ((own >> bit) & 1) continue;
          const cell = stone + (bit - centre) * step;
          const cross = this.crossAt(cell);
          const shape = shapes.shapeOf(patternAt(bit, own, blocked));
          if (shape !== shapeIn(cross, direction)) this.change(cell, withShape(cross, direction, shape));
        }
      }
    }
    this.ends[++this.stones] = this.logged;
  }

  /** Undoes the last `notice`. */
  forget(stone: Cell): void {
    const { log } = this;
    const end = this.ends[--this.stones] as number;
    for (let at = this.logged - 2; at >= end; at -= 2) {
      const point = log[at] as number;
      this.set(point >> 16, (log[at + 1] as number) >>> 16, point & 0xffff);
    }
    this.logged = end;
    this.summed = Math.min(this.summed, this.stones);
    this.clear(stone);
  }

  /** Gives the place of the present sums. Most stones are taken back unjudged, so they are added up only now. */
  addUp(): number {
    const { log, sums, ends } = this;
    const { rows } = this.law;
    for (; this.summed < this.stones; this.summed++) {
      const into = SUMS * (this.summed + 1);
      for (let sum = into; sum < into + SUMS; sum++) sums[sum] = sums[sum - SUMS] as number;
      for (let at = ends[this.summed] as number; at < (ends[this.summed + 1] as number); at += 2) {
        const lost = SUMS * ((log[at + 1] as number) >>> 16);
        const gained = SUMS * ((log[at + 1] as number) & 0xffff);
        for (let sum = 0; sum < SUMS; sum++)
          (sums[into + sum] as number) += (rows[gained + sum] as number) - (rows[lost + sum] as number);
      }
    }
    return SUMS * this.stones;
  }

  private clear(cell: Cell): void {
    for (let direction = 0; direction < 4; direction++) {
      const line = lineThrough(cell, direction);
      const others = ~(1 << bitOf(cell, direction));
      (this.own[line] as number) &= others;
      (this.blocked[line] as number) &= others;
    }
  }

  private change(cell: Cell, cross: Cross): void {
    const { log, logged } = this;
    log[logged] = (cell << 16) | this.threatAt(cell);
    log[logged + 1] = (this.crossAt(cell) << 16) | cross;
    this.logged = logged + 2;
    this.set(cell, cross, this.law.rate(cross));
  }

  private set(cell: Cell, cross: Cross, gained: Threat): void {
    const lost = this.threatAt(cell);
    this.crosses[cell] = cross;
    this.threats[cell] = gained;
    if (lost === gained) return;
    (this.counts[lost] as number)--;
    (this.counts[gained] as number)++;
    (this.points[lost * WORDS + (cell >> 5)] as number) ^= 1 << (cell & 31);
    (this.points[gained * WORDS + (cell >> 5)] as number) ^= 1 << (cell & 31);
  }
}
