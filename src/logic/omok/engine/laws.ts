import type { OmokRule } from '../variants.ts';
import { worthOf } from './evaluation.ts';
import { CROSS_COUNT, type Cross, countIn, FIVE, foursIn, OPEN_THREE, OVERLINE, ShapeTable } from './patterns.ts';
import { QUIET, threatOf } from './threats.ts';

/** A rating is a point's threat in the low bits, and its worth above them. */
export const THREAT_BITS = 3;
export const THREAT_MASK = (1 << THREAT_BITS) - 1;
const UNKNOWN = -1;

type Ban = 'double three' | 'double four' | 'overline';

/** A rule as it applies to one colour, with the tables that follow from it. */
export class Law {
  readonly hasBans: boolean;
  private readonly ratings = new Int16Array(CROSS_COUNT).fill(UNKNOWN);

  constructor(
    readonly shapes: ShapeTable,
    private readonly bans: readonly Ban[] = [],
  ) {
    this.hasBans = bans.length > 0;
  }

  rate(cross: Cross): number {
    if (this.ratings[cross] === UNKNOWN) this.ratings[cross] = this.workOut(cross);
    return this.ratings[cross] as number;
  }

  forbidsOutright(cross: Cross): boolean {
    const overline = countIn(cross, OVERLINE) > 0 && this.bans.includes('overline');
    const doubleFour = foursIn(cross) > 1 && this.bans.includes('double four');
    return (overline || doubleFour) && countIn(cross, FIVE) === 0;
  }

  /** Only the board can tell whether both threes are real. */
  suspectsDoubleThree(cross: Cross): boolean {
    return countIn(cross, OPEN_THREE) > 1 && countIn(cross, FIVE) === 0 && this.bans.includes('double three');
  }

  private workOut(cross: Cross): number {
    // A worth of 1 keeps a point that seems forbidden among the moves that are considered.
    if (this.forbidsOutright(cross)) return (1 << THREAT_BITS) | QUIET;
    return ((this.suspectsDoubleThree(cross) ? 1 : worthOf(cross)) << THREAT_BITS) | threatOf(cross);
  }
}

const EXACTLY_FIVE = new ShapeTable(false);
const FREESTYLE = new Law(new ShapeTable(true));
const STANDARD = new Law(EXACTLY_FIVE);
const KOREAN = new Law(EXACTLY_FIVE, ['double three']);
const RENJU_BLACK = new Law(EXACTLY_FIVE, ['double three', 'double four', 'overline']);

/** Black's, then White's. */
export const LAWS: Readonly<Record<OmokRule, readonly [Law, Law]>> = {
  freestyle: [FREESTYLE, FREESTYLE],
  standard: [STANDARD, STANDARD],
  korean: [KOREAN, KOREAN],
  renju: [RENJU_BLACK, FREESTYLE],
};
