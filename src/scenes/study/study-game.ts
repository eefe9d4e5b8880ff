import type { Sides } from '../../config/strings/coach-sentences.ts';
import type { StudyWords } from '../../config/strings/study.ts';
import type { Grade } from '../../logic/coach/notes.ts';
import type { BoardDraft } from '../../logic/players/board-records.ts';
import type { Shape } from '../../logic/record/tree.ts';
import type { Language } from '../../logic/shared/language.ts';
import type { GamePosition } from '../../logic/shared/position.ts';
import type { Analysis } from '../../logic/study/analysis.ts';
import type { StudyStart } from '../../logic/study/options.ts';
import type { BoardNote } from '../../logic/study/slot.ts';
import type { Screen } from '../screen.ts';
import type { BoardView } from '../turns/board-view.ts';
import type { GameAdapter } from '../turns/game-adapter.ts';
import type { Button } from '../widgets/button.ts';
import type { Stage } from '../widgets/stage.ts';

type Reason = NonNullable<BoardNote['reason']>;

/** What the coach and the engine show on a position. */
export interface Marks {
  /** The game's next move, and whether it was a mistake. */
  readonly played?: string;
  readonly wrong?: boolean;
  readonly better?: string;
  /** Moves that follow, after `played` if there is one. */
  readonly line?: readonly string[];
  readonly shapes?: readonly Shape[];
  /** Of the move that led here. */
  readonly grade?: Grade | null;
  readonly analysis?: Analysis | null;
}

/** What a board game brings to the analysis board, beside what it brings to play. */
export interface StudyGame<P extends GamePosition = GamePosition> {
  readonly adapter: GameAdapter;
  /** The name of its file format, which is also the extension. */
  readonly format: 'PGN' | 'SGF';
  /** Every square or point. */
  places(position: P): string[];
  /** What comes before the last move's name. It may be left out in the middle of a line. */
  numberOf(position: P, isFirst: boolean): string;
  /** Draws on the board, and gives the arrows and rings for the board itself to draw. */
  mark(stage: Stage, view: BoardView<GamePosition>, position: P, marks: Marks): Shape[];
  sentence(reason: Reason, sides: Sides, language: Language): string;
  /** `positions` gives the first of those that have led here. */
  opening?(positions: (count: number) => P[], words: StudyWords): string;
  /** Flips the board, or numbers its stones. */
  viewButton(screen: Screen, view: BoardView<GamePosition>, words: StudyWords): Button;
  write(draft: BoardDraft): string;
  /** A position as a link or the editor takes it. */
  startOf(position: P): StudyStart;
  /** A position as a puzzle holds it. */
  problemStart(position: P): string;
  linkOf(position: P): Readonly<Record<string, string>>;
}
