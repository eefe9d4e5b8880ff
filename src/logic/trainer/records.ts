import * as v from 'valibot';
import { PATTERNS } from '../chess/mates/patterns.ts';
import { MAX_SEED } from '../shared/random.ts';
import { type RecordKind, whole } from '../shared/records.ts';
import { LONGEST_MATE } from './puzzle.ts';

const puzzleSchema = v.object({
  id: v.string(),
  fen: v.string(),
  mateIn: whole(1, LONGEST_MATE),
  patterns: v.array(v.picklist(PATTERNS)),
});

const standingSchema = v.object({
  solved: v.boolean(),
  /** While it is in the review queue. The puzzle is kept too, since it may have come from a file. */
  review: v.optional(v.object({ puzzle: puzzleSchema, misses: whole(1), due: whole() })),
});

export type Standing = v.InferOutput<typeof standingSchema>;

/** One for each puzzle that has been tried, under its id. */
export const STANDING: RecordKind<Standing> = {
  name: 'puzzle',
  schema: standingSchema,
  merge: (present, restored) => ({ ...present, solved: present.solved || restored.solved }),
};

const savedRushSchema = v.object({
  seed: whole(0, MAX_SEED),
  /** Whether each puzzle so far was solved. Three minutes have no room for this many. */
  answers: v.pipe(v.array(v.boolean()), v.maxLength(500)),
  millisecondsLeft: whole(),
  steps: whole(),
  savedAt: whole(),
});

export type SavedRush = v.InferOutput<typeof savedRushSchema>;

export const SAVED_RUSH: RecordKind<SavedRush> = { name: 'saved-rush', schema: savedRushSchema };

const savedAttemptSchema = v.object({
  puzzle: puzzleSchema,
  /** The moves up to its checkpoint. */
  moves: v.array(v.string()),
  steps: whole(),
  savedAt: whole(),
});

/** A puzzle that is half solved, or one of the player's own. */
export type SavedAttempt = v.InferOutput<typeof savedAttemptSchema>;

export const SAVED_ATTEMPT: RecordKind<SavedAttempt> = { name: 'saved-trainer', schema: savedAttemptSchema };
