import type { OmokRule } from '../variants.ts';
import { type Role, worthOf } from './evaluation.ts';
import { CROSS_COUNT, type Cross, countIn, FIVE, foursIn, OVERLINE, openThreesIn, ShapeTable } from './patterns.ts';
import { makeRating, type Rating, UNRATED } from './ratings.ts';
import { MAKES_THREE, MAKES_TWO_THREES, QUIET, threatOf } from './threats.ts';

type Ban = 'double three' | 'double four' | 'overline';

/** A rule as it applies to one colour, with the tables that follow from it. */
export class Law {
  readonly hasBans: boolean;
  private readonly ratings = new Int32Array(CROSS_COUNT);
  private readonly priorities = new Int16Array(2 * CROSS_COUNT);

  constructor(
    readonly shapes: ShapeTable,
    private readonly bans: readonly Ban[] = [],
  ) {
    this.hasBans = bans.length > 0;
  }

  rate(cross: Cross): Rating {
    const rating = this.ratings[cross] as Rating;
    return rating === UNRATED ? this.workOut(cross) : rating;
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
  private workOut(cross: Cross): Rating {
    const forbidden = this.forbidsOutright(cross);
    const suspect = this.suspectsDoubleThree(cross);
    const threat = forbidden ? QUIET : threatOf(cross);
    const worth = (role: Role): number => (forbidden || suspect ? 0 : worthOf(cross, role));
    const trusted = suspect && threat === MAKES_TWO_THREES ? MAKES_THREE : threat;
    this.ratings[cross] = makeRating(trusted, worth('moving'), worth('waiting'));
    this.priorities.set([worth('attack'), worth('defence')], 2 * cross);
    return this.ratings[cross] as Rating;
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
