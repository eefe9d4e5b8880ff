import type { OmokRule } from '../variants.ts';
import NETWORK from './network.json';
import { CROSS_COUNT, type Cross, countIn, FIVE, foursIn, OVERLINE, openThreesIn, ShapeTable } from './patterns.ts';
import PRIORITIES from './priorities.json';
import { SUMS, termsOf } from './terms.ts';
import { MAKES_THREE, MAKES_TWO_THREES, QUIET, type Threat, threatOf } from './threats.ts';

type Ban = 'double three' | 'double four' | 'overline';
const UNRATED = -1;

/** A rule as it applies to one colour, with the tables that follow from it. */
export class Law {
  readonly hasBans: boolean;
  /** For each cross that has been rated, what it adds to its player's sums. */
  readonly rows = new Int16Array(SUMS * CROSS_COUNT);
  private readonly threats = new Int8Array(CROSS_COUNT).fill(UNRATED);
  private readonly priorities = new Int16Array(2 * CROSS_COUNT);

  constructor(
    readonly shapes: ShapeTable,
    private readonly bans: readonly Ban[] = [],
  ) {
    this.hasBans = bans.length > 0;
  }

  rate(cross: Cross): Threat {
    const threat = this.threats[cross] as Threat;
    return threat === UNRATED ? this.workOut(cross) : threat;
  }

  /** Of a cross that has been rated, as is `defenceOf`. */
  attackOf(cross: Cross): number {
    return this.priorities[2 * cross] as number;
  }

  defenceOf(cross: Cross): number {
    return this.priorities[2 * cross + 1] as number;
  }

  forbidsOutright(cross: Cross): boolean {
    const overline = countIn(cross, OVERLINE) > 0 && this.bans.includes('overline');
    const doubleFour = foursIn(cross) > 1 && this.bans.includes('double four');
    return (overline || doubleFour) && countIn(cross, FIVE) === 0;
  }

  /** Only the board can tell whether both threes are real. */
  suspectsDoubleThree(cross: Cross): boolean {
    return openThreesIn(cross) > 1 && countIn(cross, FIVE) === 0 && this.bans.includes('double three');
  }

  /** A point that seems forbidden is worth nothing. */
  private workOut(cross: Cross): Threat {
    const forbidden = this.forbidsOutright(cross);
    const suspect = this.suspectsDoubleThree(cross);
    const threat = forbidden ? QUIET : threatOf(cross);
    const trusted = suspect && threat === MAKES_TWO_THREES ? MAKES_THREE : threat;
    for (const term of forbidden || suspect ? [] : termsOf(cross)) {
      for (const [sum, weight] of (NETWORK.terms[term] as number[]).entries())
        (this.rows[SUMS * cross + sum] as number) += weight;
      (this.priorities[2 * cross] as number) += PRIORITIES.attack[term] as number;
      (this.priorities[2 * cross + 1] as number) += PRIORITIES.defence[term] as number;
    }
    this.threats[cross] = trusted;
    return trusted;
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
