import { type Colour, otherColour } from '../../shared/position.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import type { OmokRule } from '../variants.ts';
import type { Ban, Ending, OmokRefusal } from '../verdicts.ts';
import { BanFinder } from './bans.ts';
import { cellAt, cellName, type Grid, STEPS } from './grid.ts';

interface Terms {
  readonly overlineWins: boolean;
  /** A move that breaks several is refused for the first. */
  readonly bans: readonly Ban[];
}

const FREE: Terms = { overlineWins: true, bans: [] };
const EXACT: Terms = { overlineWins: false, bans: [] };
const NO_DOUBLE_THREE: Terms = { overlineWins: false, bans: ['doubleThree'] };
const RESTRICTED: Terms = { overlineWins: false, bans: ['overline', 'doubleFour', 'doubleThree'] };

const TERMS: Record<OmokRule, readonly [black: Terms, white: Terms]> = {
  freestyle: [FREE, FREE],
  standard: [EXACT, EXACT],
  korean: [NO_DOUBLE_THREE, NO_DOUBLE_THREE],
  renju: [RESTRICTED, FREE],
};

/** Applies a rule to the move that one player is about to make. */
export class Referee {
  constructor(
    private readonly grid: Grid,
    private readonly rule: OmokRule,
    private readonly colour: Colour,
  ) {}

  /** How a stone on this empty point would end the game, if it would. */
  judge(x: number, y: number): Result<Ending | null, OmokRefusal> {
    const cell = cellAt(x, y);
    const ban = this.banFinder(this.colour).at(cell);
    if (ban) return fail({ cause: 'forbidden', point: cellName(cell), ban });
    return ok(this.win(cell) ?? this.grid.supposing(cell, this.colour, () => this.draw()));
  }

  forbidden(): Map<string, Ban> {
    const finder = this.banFinder(this.colour);
    const points = new Map<string, Ban>();
    for (const cell of this.grid.emptyCells()) {
      const ban = finder.at(cell);
      if (ban) points.set(cellName(cell), ban);
    }
    return points;
  }

  private win(cell: number): Ending | null {
    const { overlineWins } = TERMS[this.rule][this.colour];
    for (const step of STEPS) {
      const length = this.grid.rowLength(cell, step, this.colour);
      if (overlineWins ? length < 5 : length !== 5) continue;
      const [before] = this.grid.ends(cell, step, this.colour);
      const winningLine = Array.from({ length }, (_, index) => cellName(before + (index + 1) * step));
      return { outcome: { winner: this.colour, reason: 'five' }, winningLine };
    }
    return null;
  }

  private draw(): Ending | null {
    const finder = this.banFinder(otherColour(this.colour));
    const empty = this.grid.emptyCells();
    if (empty.some((cell) => !finder.at(cell))) return null;
    return { outcome: { winner: null, reason: empty.length === 0 ? 'full' : 'noMove' }, winningLine: [] };
  }

  private banFinder(colour: Colour): BanFinder {
    return new BanFinder(this.grid, colour, TERMS[this.rule][colour].bans);
  }
}
