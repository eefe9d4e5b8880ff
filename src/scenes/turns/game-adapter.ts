import type { Paint } from '../../assets/textures.ts';
import type { Effect } from '../../config/sounds.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Match } from '../../logic/match/match.ts';
import type { MoveEvent } from '../../logic/match/occasions.ts';
import type { BoardGameId, SetupOf } from '../../logic/players/board-games.ts';
import type { BoardDraft } from '../../logic/players/board-records.ts';
import type { Language } from '../../logic/shared/language.ts';
import type { Colour, GamePosition, Outcome, Refusal } from '../../logic/shared/position.ts';
import type { Result } from '../../logic/shared/result.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import type { BoardConfig, BoardHost, BoardView } from './board-view.ts';

export interface GameWords {
  readonly colours: readonly string[];
  /** What Confirm does on the board. */
  readonly confirm: string;
  /** How to move: with keys, a finger and a pad. */
  readonly prompt: string;
  readonly touchPrompt: string;
  readonly padPrompt: string;
}

/** What threatens a player: the points or squares to mark, and a sentence that says so. */
export interface Threats {
  readonly places: readonly string[];
  readonly words: string;
}

/** A move that is made with a button, which has the move as its id. */
export interface NamedMove {
  readonly move: string;
  readonly label: string;
}

/** What a board game brings to the screens that all of them share: play and review. */
export interface GameAdapter<
  Id extends BoardGameId = BoardGameId,
  P extends GamePosition = GamePosition,
  View extends BoardView<P> = BoardView<P>,
> {
  readonly id: Id;
  /** It has the game's `Engine`, under the task `search`. */
  readonly worker: new () => Worker;
  matchOf(draft: BoardDraft<Id>): Match<P>;
  makeView(config: BoardConfig, host: BoardHost<P>, draft: BoardDraft<Id>): View;
  words(strings: Strings): GameWords;
  subtitle(setup: SetupOf<Id>, strings: Strings): string;
  /** The name of the opening that has been played. */
  openingName?(position: P, language: Language): string | null;
  /** What the player who acts next must know, such as the next step of an opening rule. */
  instruction?(position: P, language: Language): string | null;
  /** What they are doing, for the player who waits for them. */
  awaited?(position: P, language: Language): string | null;
  /** What an opening rule lets them do now that is not done on the board. */
  choices?(position: P, language: Language): NamedMove[];
  /** If they may pass now. */
  pass?(position: P, language: Language): (NamedMove & { readonly question: string }) | null;
  /** What is said of a position in place of the prompt, such as a check. */
  warning?(position: P, strings: Strings): string | null;
  /** What threatens this colour, if anything. It may be asked in every frame. */
  threats?(position: P, colour: Colour, language: Language): Threats | null;
  /** What a legal move, as `moves` has it, does in this position. Null where it shows on the board as nothing. */
  explainHint?(position: P, move: string, language: Language): string | null;
  /** What each move so far did, for a rival to remark on. */
  moveEvents?(position: P): readonly (MoveEvent | null)[];
  /** A win's own name, such as a mate's pattern. */
  nameOfWin?(position: P, language: Language): string | undefined;
  /** The colour that sits at the top of the board, if the board has sides. */
  farSide?(view: View): Colour;
  /** The number of the move to be made, for a game that numbers its moves in pairs. */
  moveNumber?(position: P): number;
  /** The last move's number, for a game that numbers each one. Null if it has none, as a swap has not. */
  stoneNumber?(position: P): number | null;
  emblem(colour: Colour): readonly [name: string, paint: Paint];
  /** A line under a player's name. */
  drawDetail?(stage: Stage, box: Box, position: P, colour: Colour, strings: Strings, showsStatus?: boolean): void;
  /** For a game that has premoves. The position has the opponent to move. */
  readPremove?(position: P, text: string): Result<string, Refusal>;
  /** The last move as the list shows it. */
  lastMove(position: P, language: Language): string;
  soundOf(position: P): Effect;
  explain(refusal: Refusal, strings: Strings): string;
  /** Why the rules have ended the game. */
  ending(position: P, strings: Strings): string;
  /** Whether the CPU, with this colour, takes an offer of a draw. */
  acceptsDraw?(position: P, colour: Colour): boolean;
  /** Its part of the page state. */
  describe(position: P, outcome: Outcome | null, view: View): object;
}
