import { TRAINER_OPTIONS } from '../logic/learn/trainer/options.ts';
import type { Seating } from '../logic/match/options.ts';
import { BOARD_GAMES } from '../logic/players/board-games.ts';
import type { Table } from '../logic/players/scores/table.ts';
import type { GameId, Summary } from '../logic/players/summary.ts';
import { type OptionsSchema, type OptionTexts, oneOf } from '../logic/settings/options.ts';
import type { Values } from '../logic/settings/settings.ts';
import { familyOf, hasDifficulties, isRace, MODES, type Mode } from '../logic/tetris/modes.ts';
import { modeOf, TETRIS_OPTIONS, type TetrisOptions, VERSUS_OPTIONS } from '../logic/tetris/options.ts';
import { clock } from './strings/format.ts';
import type { Strings } from './strings/index.ts';

export interface OptionText {
  readonly label: string;
  /** For each value as a link spells it: its name, and the line that explains it. */
  readonly values: Readonly<Record<string, readonly [name: string, help: string]>>;
  /** The same for any value that has no entry there. */
  other?(text: string): readonly [name: string, help: string];
}

/** A row of a game's options screen. The first is shown as cards. */
export interface OptionRow<Options = Record<string, unknown>> {
  readonly key: keyof Options & string;
  /** The setting that holds its value, if it is in Settings too. */
  readonly setting?: 'difficulty';
  /** The part of a scoreboard table's name that it gives. */
  readonly column?: 'rules' | 'mode';
  /** Its values follow from the rows before it, and it shares its line with another that is then not shown. */
  readonly dependent?: true;
  /** It is one step further in. */
  readonly rare?: true;
  /** Whether it matters, given the other options. */
  shown?(options: Options): boolean;
  text(strings: Strings): OptionText;
  /** The name of a table's `column`, where that says more than this option does. */
  nameOf?(value: string, strings: Strings): string;
}

export interface GameText {
  readonly title: string;
  readonly tagline: string;
  /** Pages of paragraphs. */
  readonly howTo: readonly (readonly string[])[];
}

export interface Game<Options = Record<string, unknown>> {
  /** Its control in the menu, its link, and its `game` on the scoreboard. */
  readonly id: GameId;
  readonly scene: Capitalize<GameId>;
  readonly options: OptionsSchema<Options>;
  /** An option without a row can be given only by a link. */
  readonly rows: readonly OptionRow<NoInfer<Options>>[];
  /** Its games can be watched in the replay viewer. */
  readonly replays?: boolean;
  /** Its games can be reviewed by the coach. */
  readonly reviews?: boolean;
  /** Games that have no cabinet, and are reached from this one's options. */
  readonly leadsTo?: readonly Game[];
  /** The mode of the table that these options are ranked in, if that is not their `mode`. */
  modeOf?(options: NoInfer<Options>): string;
  text(strings: Strings): GameText;
  /** A few words on how far a stored game has come. */
  progress(summary: Summary, strings: Strings): string;
}

/** Checks a game's rows against its options. The screens that list games need not know them. */
function game<Options>(entry: Game<Options>): Game {
  return entry as unknown as Game;
}

/** With its length, if it has several. */
export function modeName(mode: Mode, { tetris }: Strings): string {
  const [name] = tetris.mode.values[familyOf(mode)];
  return isRace(mode) ? `${name} ${MODES[mode].goal.lines}` : name;
}

type CommonRow = OptionRow<Omit<TetrisOptions, 'lines' | 'fumen'>>;

const RULES: CommonRow = { key: 'rules', column: 'rules', text: ({ tetris }) => tetris.rules };
const MODE: CommonRow = { key: 'mode', column: 'mode', text: ({ tetris }) => tetris.mode, nameOf: modeName };
const LINES: OptionRow<TetrisOptions> = {
  key: 'lines',
  dependent: true,
  shown: ({ mode }) => isRace(mode),
  text: ({ tetris }) => ({ label: tetris.lines, values: {}, other: (lines) => [lines, tetris.lengthHelp] }),
};
const DIFFICULTY: CommonRow = {
  key: 'difficulty',
  setting: 'difficulty',
  shown: ({ rules }) => hasDifficulties(rules),
  text: ({ tetris }) => tetris.difficulty,
};

function seatingRows(side: OptionRow['text']): OptionRow<Seating>[] {
  return [
    { key: 'opponent', text: ({ turns }) => turns.opponent },
    { key: 'side', shown: ({ opponent }) => opponent !== 'human', text: side },
  ];
}

const TRAINER = game({
  id: 'trainer',
  scene: 'Trainer',
  options: TRAINER_OPTIONS,
  rows: [{ key: 'set', text: ({ trainer }) => trainer.set }],
  text: ({ trainer }) => trainer,
  progress: ({ count, wholeFile }, { history, trainer }) =>
    wholeFile ? history.puzzleCount(count) : count > 0 ? trainer.mateIn(count) : trainer.exercise,
});

const RUSH = game({
  id: 'rush',
  scene: 'Rush',
  options: { rules: oneOf(['fide', 'omok']) },
  rows: [{ key: 'rules', column: 'rules', text: ({ rush }) => rush.rules }],
  text: ({ rush }) => rush,
  progress: ({ count }, { rush }) => rush.solved(count),
});

/** The menu's cabinets, in order. */
export const GAMES: readonly Game[] = [
  game({
    id: 'tetris',
    scene: 'Tetris',
    options: TETRIS_OPTIONS,
    rows: [MODE, RULES, DIFFICULTY, LINES],
    modeOf,
    replays: true,
    reviews: true,
    text: ({ tetris }) => tetris,
    progress: ({ mode = 'normal', count, seconds = 0 }, { common }) =>
      MODES[mode].rankedBy === 'score' ? common.points(count) : clock(seconds),
  }),
  game({
    id: 'versus',
    scene: 'Versus',
    options: VERSUS_OPTIONS,
    rows: [
      { key: 'opponent', text: ({ versus }) => versus.opponent },
      RULES,
      MODE,
      { key: 'wins', text: ({ versus }) => versus.wins },
      { ...DIFFICULTY, rare: true },
    ],
    replays: true,
    reviews: true,
    text: ({ versus }) => versus,
    progress: ({ wins = [] }) => wins.join(' : '),
  }),
  game({
    id: 'omok',
    scene: 'Omok',
    options: BOARD_GAMES.omok.options,
    rows: [
      ...seatingRows(({ omok }) => omok.side),
      { key: 'rules', column: 'rules', text: ({ omok }) => omok.rule },
      {
        key: 'time',
        text: ({ chess: { clock }, omok }) => ({ ...clock, values: { ...clock.values, 30: omok.moveLimit } }),
      },
      { key: 'opening', rare: true, text: ({ omok }) => omok.opening },
      { key: 'size', rare: true, text: ({ omok }) => omok.size },
    ],
    reviews: true,
    text: ({ omok }) => omok,
    progress: ({ count, wholeFile }, { history, turns }) =>
      wholeFile ? history.gameCount(count) : turns.moveCount(count),
  }),
  game({
    id: 'chess',
    scene: 'Chess',
    options: BOARD_GAMES.chess.options,
    rows: [
      ...seatingRows(({ chess }) => chess.side),
      { key: 'rules', column: 'rules', rare: true, text: ({ chess }) => chess.rules },
      { key: 'time', text: ({ chess }) => chess.clock },
      { key: 'from', rare: true, text: ({ chess }) => chess.from },
    ],
    reviews: true,
    leadsTo: [TRAINER, RUSH],
    text: ({ chess }) => chess,
    progress: ({ count, wholeFile }, { history, turns }) =>
      wholeFile ? history.gameCount(count) : turns.moveCount(Math.ceil(count / 2)),
  }),
];

export const ALL_GAMES = GAMES.flatMap((each) => [each, ...(each.leadsTo ?? [])]);

export function gameWithId(id: GameId): Game {
  return ALL_GAMES.find((each) => each.id === id) as Game;
}

/** The names of the rules and the mode of a table or a stored game, where the player has a choice of them. */
export function namesOfVariant(
  { rows }: Game,
  variant: Partial<Record<'rules' | 'mode', string>>,
  strings: Strings,
): string[] {
  return (['rules', 'mode'] as const).flatMap((part) => {
    const [row, value] = [rows.find(({ column }) => column === part), variant[part]];
    return row && value ? (row.nameOf?.(value, strings) ?? row.text(strings).values[value]?.[0] ?? []) : [];
  });
}

/** The table that a game with these options is ranked in, if there is one. */
export function tableOf({ id, modeOf }: Game, options: Record<string, unknown>): Table {
  return { game: id, rules: options.rules, mode: modeOf?.(options) ?? options.mode } as Table;
}

/** What Settings says of a game's options. A link overrides it. */
export function textsFromSettings({ rows }: Game, settings: Pick<Values, 'difficulty'>): OptionTexts {
  return Object.fromEntries(rows.flatMap(({ key, setting }) => (setting ? [[key, settings[setting]]] : [])));
}
