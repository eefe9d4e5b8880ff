import { playerOfId } from '../players/profiles.ts';
import { MAX_SEED, Random } from '../shared/random.ts';
import type { RecordStore } from '../storage/record-store.ts';
import type { SoloGame } from '../tetris/game.ts';
import type { TetrisOptions } from '../tetris/options.ts';
import type { TetrisSession } from '../tetris/session.ts';
import { dayNumber, weekdayOf } from './dates.ts';
import { FIRST_TRY, type FirstTry, type Tries } from './tries.ts';

export interface Goal {
  /** A race's time is the most that it may take, in hundredths of a second. Any other target is the least, `survival` in hundredths too. */
  readonly of: 'score' | 'lines' | 'tetrises' | 'time' | 'survival';
  readonly target: number;
}

export interface TetrisChallenge {
  readonly id: string;
  readonly options: TetrisOptions & { readonly seed: number };
  readonly goal: Goal;
}

/** From Sunday. Past days follow from this too, so a change to it must apply only from a date that is still to come. */
const WEEK = [
  ['modern', 'normal', 'lines', 30],
  ['classic', 'timed', 'score', 100_000],
  ['modern', 'sprint', 'time', 21_000],
  ['classic', 'item', 'lines', 25],
  ['modern', 'timed', 'score', 8000],
  ['classic', 'normal', 'tetrises', 2],
  ['modern', 'sprint', 'time', 15_000],
] as const;

/** It takes turns with that one, from this Sunday on. */
const TRAINING_FROM = '2027-01-03';
const TRAINING_WEEK = [
  ['modern', 'marathon', 'score', 40_000],
  ['modern', 'dig', 'time', 10_000],
  ['modern', 'sprint-20', 'time', 9000],
  ['modern', 'survival', 'survival', 12_000],
  ['modern', 'dig-18', 'time', 18_000],
  ['modern', 'sprint-100', 'time', 48_000],
  ['modern', 'dig-100', 'time', 96_000],
] as const;

export function tetrisChallenge(date: string): TetrisChallenge {
  const weeks = Math.floor((dayNumber(date) - dayNumber(TRAINING_FROM)) / WEEK.length);
  const week = weeks >= 0 && weeks % 2 === 0 ? TRAINING_WEEK : WEEK;
  const [rules, mode, of, target] = week[weekdayOf(date)] ?? week[0];
  const seed = new Random(dayNumber(date)).below(MAX_SEED);
  return { id: `${rules}-${mode}-${seed}`, options: { rules, mode, difficulty: 'normal', seed }, goal: { of, target } };
}

/** How a game stands against a goal. A race has a value only once it is finished. */
export function standingOf({ of, target }: Goal, game: SoloGame): Pick<FirstTry, 'outcome' | 'over' | 'value'> {
  const { stats, ending, seconds } = game.simulation;
  const survival = Math.round(100 * seconds);
  const time = ending === 'goal' ? survival : undefined;
  const value = { score: stats.score, lines: stats.lines, tetrises: stats.clears[3], time, survival }[of];
  const passed = value !== undefined && (of === 'time' ? value <= target : value >= target);
  return { value, over: game.over, outcome: passed ? 'passed' : game.over ? 'missed' : undefined };
}

/** Listens to a first try's game, and stores how it stands. */
export function recordFirstTry({ game, events }: TetrisSession<SoloGame>, tries: Tries, date: string): void {
  const { goal } = tetrisChallenge(date);
  let reported: FirstTry['outcome'];
  events.on((event) => {
    const standing = standingOf(goal, game);
    if (event === 'tick' && standing.outcome === reported) return;
    reported = standing.outcome;
    tries.report(date, 'tetris', standing);
  });
}

/** Whose first try a stored game is, and at which day's challenge. */
export function firstTryIn(records: RecordStore, gameId: string): { player: string; date: string } | undefined {
  const { id } = records.all(FIRST_TRY).find(({ data }) => data.gameId === gameId) ?? {};
  return id === undefined ? undefined : { player: playerOfId(id), date: id.split('/').at(-2) ?? '' };
}
