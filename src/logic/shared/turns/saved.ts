import * as v from 'valibot';
import { COLOUR_NUMBERS } from '../position.ts';
import { type RecordKind, whole } from '../records.ts';

const VERDICTS = ['resignation', 'time', 'agreement', 'record'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** More than an imported game and the longest that the rules allow, one after the other. */
const MOST_PLIES = 20_000;

const OF_THE_RECORD = ['white', 'black', 'event', 'date', 'moves', 'playOn'];

const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

const progressSchema = v.object({
  moves: v.pipe(v.array(v.string()), v.maxLength(MOST_PLIES)),
  /** After a take-back or a hint, or from a set-up position. It is not ranked. */
  practice: v.boolean(),
  /** What each colour had left before each move, and has left now. */
  clocks: v.array(v.tuple([milliseconds, milliseconds])),
  played: milliseconds,
  /** An ending that the rules of the board know nothing of. */
  verdict: v.nullish(v.object({ winner: v.nullable(v.picklist(COLOUR_NUMBERS)), reason: v.picklist(VERDICTS) })),
});

/** What has happened in a turn-based game. */
export type Progress = v.InferOutput<typeof progressSchema>;

const savedSchema = v.object({
  /** The options that it began with, as a link gives them. */
  choices: v.record(v.string(), v.string()),
  ...progressSchema.entries,
  steps: whole(),
  savedAt: whole(),
});

export type SavedTurns = v.InferOutput<typeof savedSchema>;

/** A game that begins with these moves played. It is practice, and its clocks are full. */
export function practiceAfter(choices: SavedTurns['choices'], moves: readonly string[], now: number): SavedTurns {
  return { choices, moves: [...moves], practice: true, clocks: [], played: 0, steps: moves.length, savedAt: now };
}

/** A game from a link or a file has choices that tell of its record. They do not pass to a new game. */
export function withoutRecord(choices: SavedTurns['choices']): SavedTurns['choices'] {
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !OF_THE_RECORD.includes(name)));
}

export function savedTurns(game: string): RecordKind<SavedTurns> {
  return { name: `saved-${game}`, schema: savedSchema };
}
