import type { Note } from '../../logic/coach/notes.ts';
import type { Review } from '../../logic/coach/review.ts';

/** What the board is used for: the moment as it was played, a second try at it, or so many steps of the coach's line. */
export type Mode = { readonly name: 'looking' | 'trying' } | { readonly name: 'showing'; readonly steps: number };

export interface Curve {
  readonly label: string;
  readonly colour: string;
  /** From 0 to 1 at each moment, where it is known. */
  readonly values: readonly (number | undefined)[];
}

/** What a game brings to the coach. */
export interface ReviewAdapter<Found extends Note = Note> {
  readonly review: Review<Found>;
  /** Every move, and what they began from, as the game's worker takes them. */
  readonly game: { readonly moves: readonly unknown[] };
  readonly worker: new () => Worker;
  /** The first has the marks. */
  curves(): Curve[];
  /** The move at the moment on show. */
  heading(): string;
  /** What a note says of a move at the moment on show, if anything. A `tried` one must not give the answer away. */
  sentence(note: Found, tried: boolean): string | null;
  /** False of a game that is still waiting, or whose file gives no result. */
  readonly isOver: boolean;
  /** How the game ended, where the board does not show it. */
  readonly ending?: string;
  /** What is known of the moment on show without an analysis. */
  readonly aside?: string;
  /** Whose game it is, where that needs saying. */
  readonly player?: string;
  /** The coach's line, of which so many steps have been shown. */
  lineInWords(steps: number): string;
  /** What asks for a second try. */
  prompt(wasMistake: boolean): string;
  /** Takes back a try that has been judged. */
  retract?(): void;
  /** Whether a game can go on from the moment on show. */
  readonly canPlayOn: boolean;
  playOn(): void;
  /** The analysis is complete. */
  finished?(): void;
}

/** What the screen does for a game. */
export interface ReviewHost {
  /** Starts a second try, unless one is under way. Says whether one now is. */
  beginTrial(): boolean;
  endTrial(): void;
  /** The player has made a second try. Null stands for the move of the game itself. */
  judge(move: unknown): void;
  tell(message: string, bad?: boolean): void;
}
