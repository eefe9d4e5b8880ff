import type { Choices, Game } from '../config/games.ts';
import type { Recorded } from '../logic/coach/games.ts';
import type { Table } from '../logic/scores/score.ts';
import type { Stored } from '../logic/shared/archive.ts';
import type { Difficulty } from '../logic/shared/difficulty.ts';
import type { SavedGame } from '../logic/shared/saved-games.ts';
import type { Replay } from '../logic/tetris/replay/record.ts';
import type { Side } from '../logic/tetris/round.ts';
import type { Seat } from '../platform/input/meaning.ts';
import type { Cabinet } from './cabinet.ts';
import { MenuScene } from './menu/menu.ts';
import type { Screen } from './screen.ts';
import type { Course } from './trainer/courses.ts';
import type { Button } from './widgets/button.ts';

/** How a game's scene is opened: for a new game, or to continue a saved one. */
export interface Launch {
  readonly choices: Choices;
  readonly saved?: Stored<SavedGame>;
  readonly paused?: boolean;
  /** Who plays on what, if that is settled. */
  readonly seats?: readonly Seat[];
  /** The saved game has ended, and left this replay and this row. Only its result is to be shown again. */
  readonly ended?: { readonly replay: Replay; readonly row: string | null };
  /** The row on the scoreboard of a board game that has ended. */
  readonly row?: string;
  /** A link starts its game at once, asking nothing. */
  readonly linked?: boolean;
}

/** What each scene is opened with. */
export interface Routes {
  Menu: { focus?: string; listingRecent?: boolean };
  Options: { game: Game; listingReplays?: boolean };
  Goodbye: object;
  Settings: { back?: () => void };
  Scoreboard: {
    table?: Table;
    highlight?: string;
    watched?: string;
    difficulty?: Difficulty;
    playAgain?: () => void;
    extra?: Button;
  };
  Tetris: Launch;
  Versus: Launch;
  Replay: { replay: Replay; back?: () => void };
  Review: { recorded: Recorded; side?: Side; back?: () => void };
  Omok: Launch;
  Chess: Launch;
  Trainer: Launch & { course?: Course };
  Rush: Launch;
  Demo: object;
}

export type SceneName = keyof Routes;

type SceneClass<Name extends SceneName> = new (cabinet: Cabinet, route: Routes[Name]) => Screen;

/** A scene's code, and the rules and data that only it needs, load when it is first opened. The menu comes with the page. */
export const SCENES: { [Name in SceneName]: () => Promise<SceneClass<Name>> } = {
  Menu: async () => MenuScene,
  Options: async () => (await import('./menu/options.ts')).OptionsScene,
  Goodbye: async () => (await import('./menu/goodbye.ts')).GoodbyeScene,
  Settings: async () => (await import('./settings/settings.ts')).SettingsScene,
  Scoreboard: async () => (await import('./scoreboard/scoreboard.ts')).ScoreboardScene,
  Tetris: async () => (await import('./tetris/tetris.ts')).TetrisScene,
  Versus: async () => (await import('./versus/versus.ts')).VersusScene,
  Replay: async () => (await import('./replay/replay.ts')).ReplayScene,
  Review: async () => (await import('./coach/review.ts')).ReviewScene,
  Omok: async () => (await import('./omok/omok.ts')).OmokScene,
  Chess: async () => (await import('./chess/chess.ts')).ChessScene,
  Trainer: async () => (await import('./trainer/trainer.ts')).TrainerScene,
  Rush: async () => (await import('./trainer/rush.ts')).RushScene,
  Demo: async () => (await import('./versus/demo.ts')).DemoScene,
};
