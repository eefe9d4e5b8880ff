import type { ScoreTable, Targets } from '../players/scores/table.ts';
import { toSteps } from './time.ts';

/** The first is the default. */
export const RULE_SETS = ['classic', 'modern'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export interface ModeRules {
  readonly ruleSets: readonly RuleSet[];
  /** The rows on the board, top first, and how many lines earn an item. */
  readonly start: { readonly stack: readonly string[]; readonly linesPerItem: number | null };
  /** The game ends after this many lines or steps. With neither, only a top out ends it. */
  readonly goal: { readonly lines: number | null; readonly steps: number | null };
  /** A game that is ranked by its duration counts only if it reaches its goal. One that is not ranked leaves no record. */
  readonly rankedBy: ScoreTable['rankedBy'] | null;
  /** Without gravity a piece neither falls nor locks by itself. */
  readonly falls: boolean;
  /** The grey rows of the goal, of which so many are on the board at a time. */
  readonly dig?: { readonly shown: number };
  /** Grey rows rise by the clock: the first after so many steps, and twice as often once `doubling` have. */
  readonly rising?: { readonly steps: number; readonly doubling: number };
}

const EMPTY = { stack: [], linesPerItem: null };
const ENDLESS = { lines: null, steps: null };
const NORMAL = { ruleSets: RULE_SETS, start: EMPTY, goal: ENDLESS, rankedBy: 'score', falls: true } as const;
const MODERN = { ...NORMAL, ruleSets: ['modern'] } as const;
const STILL = { ...MODERN, rankedBy: null, falls: false };

const sprint = (lines: number): ModeRules => ({ ...MODERN, goal: { ...ENDLESS, lines }, rankedBy: 'duration' });
const dig = (lines: number): ModeRules => ({ ...sprint(lines), dig: { shown: 10 } });

const ROWS = {
  normal: NORMAL,
  item: { ...NORMAL, ruleSets: ['classic'], start: { ...EMPTY, linesPerItem: 10 } },
  timed: { ...NORMAL, goal: { ...ENDLESS, steps: toSteps(180_000) } },
  'sprint-20': sprint(20),
  sprint: sprint(40),
  'sprint-100': sprint(100),
  dig: dig(10),
  'dig-18': dig(18),
  'dig-100': dig(100),
  survival: { ...MODERN, rankedBy: 'endurance', rising: { steps: toSteps(6000), doubling: 30 } },
  marathon: { ...MODERN, goal: { ...ENDLESS, lines: 150 } },
  free: STILL,
  finesse: STILL,
} satisfies Record<string, ModeRules>;

export type Mode = keyof typeof ROWS;

/** Stored games replay through these rows, so a different start or goal is a new row. Another length is `FAMILY-LINES`. */
export const MODES: Readonly<Record<Mode, ModeRules>> = ROWS;

const MODE_IDS = Object.keys(MODES) as Mode[];

export const RANKED_MODE_IDS = MODE_IDS.filter((mode) => MODES[mode].rankedBy);

/** The referee knows two ways to win: to outlast the others, and to have the best score when time is up. */
export const VERSUS_MODE_IDS: readonly Mode[] = ['normal', 'item', 'timed'];

/** A mode as the player chooses it, whatever its length. */
export type Family = Exclude<Mode, `${string}-${number}`>;

export const FAMILIES = MODE_IDS.filter((mode) => mode === familyOf(mode)) as Family[];

export function familyOf(mode: Mode): Family {
  return mode.split('-')[0] as Family;
}

/** The row of a family that has this many lines, if there is one. */
export function withLines(family: Mode, lines: number | undefined): Mode | undefined {
  return MODE_IDS.find((mode) => (MODES[mode].goal.lines ?? undefined) === lines && familyOf(mode) === family);
}

export function isRace(mode: Mode): boolean {
  return MODES[mode].rankedBy === 'duration';
}

/** Those that are there to get better by. */
export function isTraining(mode: Mode): boolean {
  return !VERSUS_MODE_IDS.includes(mode);
}

export function hasMode(rules: RuleSet | undefined, mode: Mode): boolean {
  return MODES[mode].ruleSets.some((each) => each === (rules ?? RULE_SETS[0]));
}

export function hasDifficulties(rules: RuleSet): boolean {
  return rules === 'classic';
}

/** Bronze is for a beginner's pace. Gold takes about one and a half pieces a second, or surviving to the top speeds. */
const TARGETS: Record<RuleSet, Partial<Record<Mode, Targets>>> = {
  classic: {
    normal: [100_000, 500_000, 1_500_000],
    item: [100_000, 500_000, 1_500_000],
    timed: [100_000, 300_000, 700_000],
  },
  modern: {
    normal: [5000, 75_000, 400_000],
    timed: [5000, 35_000, 130_000],
    'sprint-20': [120, 60, 30],
    sprint: [240, 120, 60],
    'sprint-100': [600, 300, 160],
    dig: [120, 60, 25],
    'dig-18': [220, 110, 50],
    'dig-100': [1200, 600, 300],
    survival: [90, 180, 270],
    marathon: [20_000, 150_000, 300_000],
  },
};

export const TETRIS_TABLES: readonly ScoreTable[] = RULE_SETS.flatMap((rules) =>
  RANKED_MODE_IDS.filter((mode) => hasMode(rules, mode)).map((mode) => ({
    game: 'tetris',
    rules,
    mode,
    rankedBy: MODES[mode].rankedBy ?? 'score',
    targets: TARGETS[rules][mode],
    columns: hasDifficulties(rules) ? ['difficulty', 'replay'] : ['replay'],
  })),
);
