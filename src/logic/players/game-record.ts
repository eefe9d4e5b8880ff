import * as v from 'valibot';
import { answersSchema, puzzleSchema } from '../learn/records.ts';
import { engineSchema, personSchema } from '../match/seats.ts';
import { matchStateSchema, resultSchema } from '../match/state.ts';
import { MAX_SEED } from '../shared/random.ts';
import { LAST_MILLISECOND, type RecordKind, whole } from '../storage/record-kind.ts';
import { LEVELS } from '../tetris/cpu/levels.ts';
import { inputLogSchema, logSchema } from '../tetris/log.ts';
import { hasMode } from '../tetris/modes.ts';
import { pairSchema, soloSetupSchema, totalsSchema, versusSetupSchema } from '../tetris/saved.ts';
import { BOARD_GAME_IDS, BOARD_GAMES, type BoardGameId, type SetupOf } from './board-games.ts';

const stampSchema = v.object({
  /** Every copy of a game has the same, whatever tabs and backups it goes through. So has its score. */
  id: v.pipe(v.string(), v.regex(/^[^/]{1,80}$/)),
  /** When it was last played, by the computer's clock. It is only shown. */
  time: whole(0, LAST_MILLISECOND),
  /** Its place in the list: the time, raised above that of every earlier game if the clock has gone back. */
  order: whole(),
});

export type Stamp = v.InferOutput<typeof stampSchema>;

const common = {
  ...stampSchema.entries,
  /** It is not ranked. */
  practice: v.boolean(),
  /** It came from a file, and was not played here. */
  imported: v.optional(v.literal(true)),
  /** What the first seat did that a medal asks for, and that only playing the game through would show. */
  feats: v.optional(v.array(v.string())),
  /** Of a game in a room: the opponent's name. */
  online: v.optional(v.string()),
  /** That opponent had no name, and so was called by their number in the room. */
  anonymous: v.optional(v.literal(true)),
  /** Null while the game is waiting. Once it has a result, a record never changes. */
  result: v.nullable(resultSchema),
};

const solo = v.strictTuple([personSchema]);

const reviewSchema = v.object({
  /** A hash of the release, the moves and the notes. Notes that fail it are made again. */
  check: v.string(),
  notes: v.array(v.unknown()),
  /** The kind of each marked move that has one, by colour. */
  mistakes: v.array(v.array(v.string())),
});

export type StoredReview = v.InferOutput<typeof reviewSchema>;

const boardSchema = v.object({
  ...common,
  ...matchStateSchema.entries,
  /** It began with moves that were not played in it. */
  setUp: v.optional(v.literal(true)),
  /** It is edited on the analysis board, and so never finished. The game that it began from may have had a result. */
  study: v.optional(v.object({ result: v.nullable(resultSchema) })),
  review: v.optional(reviewSchema),
  /** How the player likes to see it. */
  view: v.object({
    flipped: v.optional(v.boolean()),
    numbered: v.optional(v.boolean()),
    status: v.optional(v.boolean()),
  }),
});

export type BoardRecord<Id extends BoardGameId = BoardGameId> = {
  [Game in Id]: v.InferOutput<typeof boardSchema> & { game: Game; options: SetupOf<Game> };
}[Id];

const boardSchemas = BOARD_GAME_IDS.map((game) =>
  v.object({ game: v.literal(game), ...boardSchema.entries, options: BOARD_GAMES[game].setup }),
);

const soloSetup = v.omit(soloSetupSchema, ['practice']);
const versusSetup = v.omit(versusSetupSchema, ['practice', 'opponent']);

/** The notes of a Tetris review are quick to make again, so only the first seat's mistakes are kept. */
const tetrisReview = v.optional(v.pick(reviewSchema, ['mistakes']));

const otherSchemas = [
  v.object({
    game: v.literal('tetris'),
    ...common,
    seats: solo,
    options: v.pipe(
      soloSetup,
      v.check(({ rules, mode }) => hasMode(rules, mode)),
    ),
    /** The code of a friend's game that it is played beside. */
    ghost: v.optional(v.string()),
    review: tetrisReview,
    /** A race that was restarted almost at once. It is kept, but listed only when asked for. */
    falseStart: v.optional(v.literal(true)),
    replay: v.object({ steps: whole(), logs: v.strictTuple([inputLogSchema]), totals: v.strictTuple([totalsSchema]) }),
  }),
  v.object({
    game: v.literal('versus'),
    ...common,
    seats: v.strictTuple([
      personSchema,
      v.variant('kind', [personSchema, v.object({ ...engineSchema.entries, level: v.picklist(LEVELS) })]),
    ]),
    options: versusSetup,
    review: tetrisReview,
    /** A record is one round. This says which, and the rounds and matches that were won before it. */
    series: v.object({ round: whole(), wins: pairSchema, tally: pairSchema }),
    replay: v.object({
      steps: whole(),
      logs: v.strictTuple([logSchema, logSchema]),
      totals: v.strictTuple([totalsSchema, totalsSchema]),
    }),
  }),
  v.object({
    game: v.literal('rush'),
    ...common,
    seats: solo,
    options: v.object({ seed: whole(0, MAX_SEED), rules: v.optional(v.literal('omok')) }),
    answers: answersSchema,
    millisecondsLeft: whole(),
  }),
  v.object({
    game: v.literal('trainer'),
    ...common,
    seats: solo,
    options: v.object({ puzzle: puzzleSchema }),
    /** The moves up to each checkpoint that has been reached or gone back to, in order. It only grows. */
    checkpoints: v.array(v.array(v.string())),
    /** The key of the file that it is from. */
    file: v.optional(v.string()),
  }),
  v.object({
    /** A file of puzzles or of many games, kept as it was opened. */
    game: v.literal('file'),
    ...common,
    seats: solo,
    options: v.object({ game: v.picklist(['chess', 'omok', 'trainer']), name: v.string(), count: whole() }),
    source: v.string(),
    /** As they were read from it, which takes seconds. */
    puzzles: v.optional(v.array(puzzleSchema)),
  }),
] as const;

/** One game, finished or not: who played, under what options, the result, and the tree or the replay. */
export type GameRecord = BoardRecord | v.InferOutput<(typeof otherSchemas)[number]>;

export type RecordOf<Game extends GameRecord['game']> = Extract<GameRecord, { game: Game }>;

/** A record before it has been given its id and time. */
export type Draft<Of = GameRecord> = Of extends unknown ? Omit<Of, keyof Stamp> : never;

const recordSchema = v.variant('game', [...otherSchemas, ...boardSchemas]) as v.GenericSchema<unknown, GameRecord>;

export const GAME: RecordKind<GameRecord> = { name: 'game', schema: recordSchema };
