import { puzzlesFrom } from '../coach/chess/puzzles.ts';
import type { ChessReason } from '../coach/chess/reasons.ts';
import type { Review } from '../coach/review.ts';
import type { Fault } from '../coach/tetris/reasons.ts';
import type { Theme } from '../coach/themes.ts';
import type { Evidence, TurnNote } from '../coach/turns.ts';
import { presentColours } from '../match/state.ts';
import { type BoardDraft, rivalColourOf } from '../players/board-records.ts';
import { idIn } from '../players/profiles.ts';
import type { Colour } from '../shared/position.ts';
import type { Problem } from './problem.ts';
import type { Progress } from './progress.ts';
import { GAME_PUZZLE } from './trainer/puzzle.ts';

/** The kind of puzzle that practises a kind of mistake, where it has another name. */
export const PUZZLE_THEMES: Partial<Record<Theme | Fault['cause'], string>> = {
  kingSafety: 'save',
  positional: 'save',
  four: 'defend',
  openThree: 'defend',
  foulTrap: 'foul',
  initiative: 'vct',
  buries: 'flat',
  blocksWell: 'tetris',
  stacksHigher: 'dig',
  topsOut: 'dig',
};

/**
 * A player's turning point in Omok or Chess as a puzzle, if the coach can say what was wrong with it. `startAt` writes
 * down the position of a moment. A mate is left to the puzzles that are made of it.
 */
export function problemFromTurningPoint(
  game: 'omok' | 'chess',
  review: Review<TurnNote<Evidence<Theme>>>,
  startAt: (at: number) => string,
): Problem | null {
  const { turningPoint: at, notes } = review;
  const { reason, grade, line: [best] = [] } = notes[at ?? -1] ?? {};
  if (at === null || !reason || !best || grade === 'inaccuracy' || ['mate', 'positional'].includes(reason.theme))
    return null;
  // In Omok only a blunder has been proved to lose, or to let a win go.
  if (game === 'omok' && grade !== 'blunder') return null;
  const [start, goal] = [startAt(at), game === 'chess' ? 'best' : reason.missed ? 'vct' : 'defend'];
  return { id: GAME_PUZZLE + start, game, goal, start, line: goal === 'vct' ? [] : [best], themes: [reason.theme] };
}

export interface ReviewedLine {
  readonly record: BoardDraft;
  /** Who is reviewing it. */
  readonly player: string;
  readonly review: Review<TurnNote<Evidence<Theme>>>;
  /** Whose move it is at each moment. */
  readonly turns: readonly Colour[];
  startAt(at: number): string;
}

/**
 * Puts a board game's turning point and its mates in the review queue, and gives the moments that have joined it. The
 * mistakes of the CPU, of another profile or of an opponent in a room are not the player's, and nor is a file's turning point.
 */
export function queueMistakes(
  { record, player, review, turns, startAt }: ReviewedLine,
  progress: Progress,
  now: number,
): number[] {
  const partner = idIn(record.seats[1]);
  const others = partner ? presentColours(record)[partner === player ? 0 : 1] : rivalColourOf(record);
  const isOwn = (at: number): boolean => turns[at] !== others;
  const { turningPoint: at } = review;
  const problem = problemFromTurningPoint(record.game, review, startAt);
  const turned = problem && at !== null && isOwn(at) && !record.imported && progress.add(problem, now) ? [at] : [];
  const chess = review as Review<TurnNote<ChessReason>>;
  const mates = puzzlesFrom(chess, isOwn).flatMap((puzzle) => (progress.add(puzzle, now) ? puzzle.id : []));
  const isQueued = (reason?: ChessReason | null): unknown =>
    reason && 'puzzle' in reason && mates.includes(reason.puzzle.id);
  return [...turned, ...chess.notes.flatMap((note, moment) => (isQueued(note?.reason) ? moment : []))];
}
