import { SCORE } from '../logic/scores/score.ts';
import { NAME } from '../logic/scores/scoreboard.ts';
import { CHOICES, SETTINGS } from '../logic/settings/settings.ts';
import type { RecordKind } from '../logic/shared/records.ts';
import { RECENT } from '../logic/shared/turns/recent.ts';
import { REPLAY } from '../logic/tetris/replay/record.ts';
import { STANDING } from '../logic/trainer/records.ts';
import { ALL_GAMES } from './games.ts';

/** Everything that is stored, and so everything that a backup holds. */
export const RECORD_KINDS: readonly RecordKind<unknown>[] = [
  SETTINGS,
  CHOICES,
  SCORE,
  NAME,
  STANDING,
  REPLAY,
  ...Object.values(RECENT),
  ...ALL_GAMES.flatMap((game) => game.saved ?? []),
];
