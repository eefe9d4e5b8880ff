import { gameWithId } from '../../config/games.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { accuracyOf } from '../../logic/coach/accuracy.ts';
import { Review } from '../../logic/coach/review.ts';
import { reviewedBoardGame } from '../../logic/coach/turns.ts';
import { queueMistakes } from '../../logic/learn/mistakes.ts';
import { Progress } from '../../logic/learn/progress.ts';
import type { Match } from '../../logic/match/match.ts';
import type { Termination } from '../../logic/match/state.ts';
import { type BoardDraft, practiceFromMove, rivalColourOf } from '../../logic/players/board-records.ts';
import { keepNew } from '../../logic/players/game-slot.ts';
import { treeOf } from '../../logic/record/tree.ts';
import type { GameSoFar } from '../../logic/shared/engine.ts';
import type { Language } from '../../logic/shared/language.ts';
import { actorIn, COLOUR_NUMBERS, type Colour, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import type { CoachMark } from '../../logic/study/notes.ts';
import type { BoardNote, StudySlot } from '../../logic/study/slot.ts';
import type { Curve, Mode, ReviewAdapter } from '../coach/adapter.ts';
import type { Screen } from '../screen.ts';
import { portraitOf } from '../turns/words.ts';
import type { Marks, StudyGame } from './study-game.ts';

/** The coach's view of one line of a study. A moment is a position of it, with the move that was made from there. */
export class BoardReview implements ReviewAdapter<BoardNote> {
  readonly review: Review<BoardNote>;
  readonly game: GameSoFar<object>;
  readonly worker: ReviewAdapter['worker'];
  /** The position after a second try, while it is on show. */
  tried: GamePosition | null = null;
  private readonly match: Match;
  private readonly positions: readonly GamePosition[];
  private readonly rivalColour: Colour | null;
  /** The moments that have just joined the review queue. */
  private queued: readonly number[] = [];

  /** `shown` gives the position on the board, which may be in a variation. */
  constructor(
    private readonly screen: Screen,
    private readonly rules: StudyGame,
    private readonly record: BoardDraft,
    private readonly slot: StudySlot,
    private readonly shown: () => GamePosition,
  ) {
    const match = rules.adapter.matchOf({ ...record, result: record.study?.result ?? record.result });
    const { position, positions, outcome } = match;
    const winner = outcome?.winner ?? null;
    [this.match, this.positions, this.worker] = [match, positions, rules.adapter.worker];
    this.rivalColour = rivalColourOf(record);
    this.review = new Review<BoardNote>(
      reviewedBoardGame(this.turns, this.rivalColour, winner === null ? null : otherColour(winner)),
    );
    this.game = { variant: position.variant, moves: position.moves };
    const stored = slot.notesOn(position.moves);
    for (const [at, note] of stored?.entries() ?? []) this.review.take({ at, note, done: 1 });
    if (stored) this.review.finish();
  }

  get start(): GamePosition {
    return this.positions[0] as GamePosition;
  }

  get outcome(): Match['outcome'] {
    return this.match.outcome;
  }

  get canPlayOn(): boolean {
    return this.shown().outcome === null;
  }

  get isOver(): boolean {
    return this.match.outcome !== null;
  }

  get ending(): string | undefined {
    return this.screen.strings.turns.terminations[this.match.outcome?.reason as Termination];
  }

  /** For a file. */
  get marks(): CoachMark[] {
    return this.review.marked.map((at) => {
      const note = this.review.notes[at] as BoardNote;
      return { at, note, sentence: this.sentenceAt(at, note, false) ?? '' };
    });
  }

  /** The rival's name, if it had this colour. */
  rivalOf(colour: Colour): string | null {
    const { services, strings } = this.screen;
    return colour === this.rivalColour ? portraitOf(this.record, colour, services.profiles, strings).name : null;
  }

  /** The moments at which this colour went wrong. */
  mistakesOf(colour: Colour): number[] {
    return this.review.marked.filter((at) => this.positions[at]?.turn === colour);
  }

  accuracyOf(colour: Colour): number | null {
    return this.review.finished ? accuracyOf(this.review.notes, this.turns, colour) : null;
  }

  curves(): Curve[] {
    const side = this.match.colourOf(0);
    const values = this.review.notes.map(
      (note, at) => note && (this.positions[at]?.turn === side ? note.chance : 100 - note.chance) / 100,
    );
    return [{ label: this.screen.strings.coach.chance(this.colours[side] ?? ''), colour: COLOURS.text, values }];
  }

  heading(at = this.review.at): string {
    const next = this.positions[at + 1];
    return next ? this.rules.numberOf(next, true) + this.rules.adapter.lastMove(next, this.language) : '';
  }

  prompt(wasMistake: boolean): string {
    return this.screen.strings.coach[wasMistake ? 'findBetter' : 'findAnother'];
  }

  retract(): void {
    this.tried = null;
  }

  sentence(note: BoardNote, tried: boolean, at = this.review.at): string | null {
    const sentence = this.sentenceAt(at, note, tried);
    const queued = !tried && this.queued.includes(at) && this.screen.strings.coach.queued;
    return note.reason ? sentences([sentence ?? '', queued]) : sentence;
  }

  lineInWords(steps: number): string {
    const { rules, review, screen } = this;
    const names = positionsAlong(this.position, review.note?.line ?? []).map((position, step) => {
      const name = rules.adapter.lastMove(position, this.language);
      return rules.numberOf(position, step === 0) + (step === steps ? `[${name}]` : name);
    });
    return screen.strings.coach.shown(names.join('  '));
  }

  playOn(): void {
    const { moves } = this.shown();
    const draft = practiceFromMove({ ...this.record, tree: treeOf(moves) }, moves.length, actorIn(this.shown()));
    this.screen.go(gameWithId(draft.game).scene, { key: keepNew(this.screen.services.history, draft) });
  }

  finished(): void {
    const { game, record, review, rules, screen, slot, turns } = this;
    const kinds = COLOUR_NUMBERS.map((colour) =>
      this.mistakesOf(colour).flatMap((at) => review.notes[at]?.reason?.theme ?? []),
    );
    slot.keepNotes(game.moves, review.notes as BoardNote[], kinds);
    const { profiles, records } = screen.services;
    const startAt = (at: number): string => rules.problemStart(this.positions[at] as GamePosition);
    this.queued = queueMistakes(
      { record, player: profiles.current.id, review, turns, startAt },
      new Progress(records, profiles.current.id),
      Date.now(),
    );
  }

  /** The note of the move that led here, if it still explains the position and the next move has nothing to say. */
  get lingering(): BoardNote | undefined {
    const { at, notes, note, last } = this.review;
    const before = notes[at - 1];
    return at < last && before?.grade && before.reason?.missed === false && !note?.grade ? before : undefined;
  }

  /** The position to draw in this mode, and what to draw on it. */
  view(mode: Mode): [GamePosition, Marks] {
    const { game, position, review, tried, lingering } = this;
    const { grade, reason, line = [] } = review.note ?? {};
    const played = game.moves[review.at];
    if (mode.name === 'trying') return tried ? [tried, {}] : [position, { played, wrong: Boolean(grade) }];
    if (mode.name === 'showing') {
      const move = line[mode.steps];
      return [
        positionsAlong(position, line.slice(0, mode.steps)).at(-1) ?? position,
        { better: move, line: move ? [move] : [] },
      ];
    }
    const last = { grade: review.notes[review.at - 1]?.grade };
    if (lingering?.reason) return [position, { ...last, line: lingering.reason.line, shapes: lingering.reason.shapes }];
    if (!reason) return [position, { ...last, played, wrong: Boolean(grade), better: grade ? line[0] : undefined }];
    // What was missed stands in the move's place, and what it allows follows it, in another colour than its own red.
    return [
      position,
      {
        ...last,
        played,
        wrong: true,
        ...(reason.missed
          ? { better: reason.line[0], shapes: reason.shapes }
          : { line: reason.line, shapes: reason.shapes.map((shape) => ({ ...shape, colour: 'yellow' as const })) }),
      },
    ];
  }

  private get position(): GamePosition {
    return this.positions[this.review.at] as GamePosition;
  }

  private get language(): Language {
    return this.screen.services.settings.current.language;
  }

  private get turns(): Colour[] {
    return this.positions.map(({ turn }) => turn);
  }

  private get colours(): readonly string[] {
    return this.rules.adapter.words(this.screen.strings).colours;
  }

  private sentenceAt(at: number, { grade, reason, line }: BoardNote, tried: boolean): string | null {
    const { colours, rules, screen } = this;
    const position = this.positions[at] as GamePosition;
    const mover = this.rivalColour === otherColour(position.turn) ? null : (colours[position.turn] ?? '');
    if (reason)
      return rules.sentence(reason, { mover, other: colours[otherColour(position.turn)] ?? '' }, this.language);
    const [better] = positionsAlong(position, line.slice(0, 1));
    return grade && better && !tried
      ? screen.strings.coach.better(rules.adapter.lastMove(better, this.language))
      : null;
  }
}

/** As far as the rules let the line go. */
export function positionsAlong(from: GamePosition, [move, ...rest]: readonly string[]): GamePosition[] {
  const next = move === undefined ? null : from.play(move);
  return next?.ok ? [next.value, ...positionsAlong(next.value, rest)] : [];
}
