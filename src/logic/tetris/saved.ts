import * as v from 'valibot';
import { DIFFICULTIES } from '../shared/difficulty.ts';
import { MAX_SEED } from '../shared/random.ts';
import { type RecordKind, whole } from '../shared/records.ts';
import { logSchema } from './log.ts';
import { MODES, RULE_SETS } from './rules.ts';

const optionsSchema = v.object({
  rules: v.picklist(RULE_SETS),
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  seed: whole(0, MAX_SEED),
  /** A game with a chosen seed is not ranked. */
  practice: v.boolean(),
});

export type SoloOptions = Readonly<v.InferOutput<typeof optionsSchema>>;

/** The options of a new game, from what the player or a link chose. Without a chosen seed it takes the one given. */
export function soloOptions(choices: Readonly<Record<string, string>>, seed: number): SoloOptions {
  return v.parse(optionsSchema, { ...choices, seed: Number(choices.seed ?? seed), practice: 'seed' in choices });
}

const savedSchema = v.object({
  options: optionsSchema,
  steps: whole(),
  log: logSchema,
  savedAt: whole(),
  /** For the menu to show without playing the log. */
  score: whole(),
});

/** A game in progress, which is its own replay. */
export type SavedTetris = v.InferOutput<typeof savedSchema>;

export const SAVED_TETRIS: RecordKind<SavedTetris> = { name: 'saved-tetris', schema: savedSchema };
