import * as v from 'valibot';
import { type RecordKind, whole } from '../../shared/records.ts';
import { hasMode } from '../rules.ts';
import { SAVED_TETRIS, SAVED_VERSUS } from '../saved.ts';

const resultSchema = v.object({ score: whole(), lines: whole(), pieces: whole() });

export type PlayerResult = v.InferOutput<typeof resultSchema>;

const gamesSchema = v.variant('game', [
  v.object({ game: v.literal('tetris'), saved: SAVED_TETRIS.schema, results: v.strictTuple([resultSchema]) }),
  v.object({
    game: v.literal('versus'),
    saved: SAVED_VERSUS.schema,
    results: v.strictTuple([resultSchema, resultSchema]),
  }),
]);

const replaySchema = v.pipe(
  gamesSchema,
  v.forward(
    v.check(({ saved: { options } }) => hasMode(options.rules, options.mode)),
    ['saved', 'options', 'mode'],
  ),
);

/** A game as it was saved at its end, and each player's result: for lists to show, and for a reader to check. */
export type Replay = v.InferOutput<typeof replaySchema>;

export const REPLAY: RecordKind<Replay> = { name: 'replay', schema: replaySchema };

/** What a replay's file calls itself. */
export const FORMAT = 'oraksil-replay';

/** True of a replay that was cut short, too, so that it can be refused for the right reason. */
export function looksLikeReplay(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}
