import type { Values } from '../logic/settings/settings.ts';
import { DIFFICULTIES } from '../logic/shared/difficulty.ts';
import { type LinkPages, oneOf, type Parameter, wholeUpTo } from '../logic/shared/links.ts';
import { MAX_SEED } from '../logic/shared/random.ts';
import type { RecordKind } from '../logic/shared/records.ts';
import type { SavedGame } from '../logic/shared/saved-games.ts';
import { LEVELS } from '../logic/tetris/cpu/levels.ts';
import { MODES, RULE_SETS } from '../logic/tetris/rules.ts';
import {
  MATCH_LENGTHS,
  SAVED_TETRIS,
  SAVED_VERSUS,
  type SavedTetris,
  type SavedVersus,
} from '../logic/tetris/saved.ts';
import type { Strings } from './strings/index.ts';

export type GameId = 'tetris' | 'versus';
export type GameScene = 'Tetris' | 'Versus';

/** The value of each of a game's options. */
export type Choices = Readonly<Record<string, string>>;

export interface OptionText {
  readonly label: string;
  /** A name for each value, and the line that explains it. */
  readonly values: Readonly<Record<string, readonly [name: string, help: string]>>;
}

export interface GameOption {
  /** Also its name in a link. */
  readonly id: string;
  /** The first is the default. An option with only one value is not shown. */
  readonly values: readonly string[];
  /** The setting that holds its value, if it is in Settings too. */
  readonly setting?: 'difficulty';
  text(strings: Strings): OptionText;
}

export interface GameText {
  readonly title: string;
  readonly tagline: string;
  /** Pages of paragraphs. */
  readonly howTo: readonly (readonly string[])[];
}

export interface Game<Saved extends SavedGame = SavedGame> {
  /** Its control in the menu, its link, and its `game` on the scoreboard. */
  readonly id: GameId;
  readonly scene: GameScene;
  readonly options: readonly GameOption[];
  /** What a link may say beyond the options. */
  readonly linkOnly: Readonly<Record<string, Parameter>>;
  readonly saved: RecordKind<Saved>;
  text(strings: Strings): GameText;
  /** A few words on how far a saved game has come. */
  progress(saved: Saved, strings: Strings): string;
}

const RULES: GameOption = { id: 'rules', values: RULE_SETS, text: ({ tetris }) => tetris.rules };
const MODE: GameOption = { id: 'mode', values: MODES, text: ({ tetris }) => tetris.mode };
const DIFFICULTY: GameOption = {
  id: 'difficulty',
  values: DIFFICULTIES,
  setting: 'difficulty',
  text: ({ tetris }) => tetris.difficulty,
};

export const TETRIS: Game<SavedTetris> = {
  id: 'tetris',
  scene: 'Tetris',
  options: [RULES, MODE, DIFFICULTY],
  linkOnly: { seed: wholeUpTo(MAX_SEED) },
  saved: SAVED_TETRIS,
  text: ({ tetris }) => tetris,
  progress: ({ score }, { common }) => common.points(score),
};

export const VERSUS: Game<SavedVersus> = {
  id: 'versus',
  scene: 'Versus',
  options: [
    RULES,
    { id: 'opponent', values: ['human', ...LEVELS.map(String)], text: ({ versus }) => versus.opponent },
    MODE,
    { id: 'wins', values: MATCH_LENGTHS.map(String), text: ({ versus }) => versus.wins },
    DIFFICULTY,
  ],
  linkOnly: TETRIS.linkOnly,
  saved: SAVED_VERSUS,
  text: ({ versus }) => versus,
  progress: ({ wins }) => wins.join(' : '),
};

/** The menu's tiles, in order. */
export const GAMES: readonly Game[] = [TETRIS, VERSUS];

/** Gives each option that was not chosen, or is no longer on offer, its default. */
export function withDefaults({ options }: Game, choices: Choices, settings: Values): Choices {
  const chosen = options.map(({ id, values, setting }) => {
    const fallback = setting ? settings[setting] : values[0];
    return [id, values.find((value) => value === choices[id]) ?? fallback];
  });
  return { ...choices, ...Object.fromEntries(chosen) };
}

export const LINKS: LinkPages = {
  settings: {},
  scoreboard: {},
  ...Object.fromEntries(
    GAMES.map(({ id, options, linkOnly }) => [
      id,
      { ...Object.fromEntries(options.map((option) => [option.id, oneOf(option.values)])), ...linkOnly },
    ]),
  ),
};
