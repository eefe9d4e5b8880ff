import type { Scoreboard } from '../logic/scores/scoreboard.ts';
import type { Settings } from '../logic/settings/settings.ts';
import type { Archive } from '../logic/shared/archive.ts';
import type { Replays } from '../logic/tetris/replay/library.ts';
import type { Announcer } from '../platform/announcer.ts';
import type { Audio } from '../platform/audio.ts';
import type { Display } from '../platform/display.ts';
import type { Input } from '../platform/input/input.ts';
import type { Notices } from '../platform/notices.ts';
import type { Router } from './router.ts';

/** What every scene is handed. `main.ts` makes one of each. */
export interface Cabinet {
  readonly archive: Archive;
  readonly settings: Settings;
  readonly scoreboard: Scoreboard;
  readonly replays: Replays;
  readonly input: Input;
  readonly audio: Audio;
  readonly display: Display;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly router: Router;
}
