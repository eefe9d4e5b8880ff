import { looksLikeFen } from '../../logic/chess/notation/fen.ts';
import type { Status } from '../../logic/shared/play-clock.ts';
import { Bookmark } from '../../logic/trainer/bookmark.ts';
import { LONGEST_MATE, type Puzzle } from '../../logic/trainer/puzzle.ts';
import { SAVED_ATTEMPT, type SavedAttempt } from '../../logic/trainer/records.ts';
import { pickFile } from '../../platform/files.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Cabinet } from '../cabinet.ts';
import { askForFen } from '../chess/set-up.ts';
import type { Routes } from '../index.ts';
import { open } from '../opening.ts';
import { listDialog } from '../turns/dialogs.ts';
import type { Button } from '../widgets/button.ts';
import { type Hint, menuHints } from '../widgets/hint-bar.ts';
import type { Layer } from '../widgets/layer.ts';
import {
  type Course,
  courseOf,
  courseWith,
  isShipped,
  type Lesson,
  listingOf,
  PATTERN_COURSE,
  PUZZLE_COURSE,
} from './courses.ts';
import { listControl } from './list.ts';
import { openFen, openLichessFile, prove, puzzleOf } from './own-puzzles.ts';
import type { Places } from './places.ts';
import { type PanelWords, SolvingScreen } from './solving-screen.ts';

const SAVE_ID = 'current';

/** Works through a course: the patterns, the mined puzzles, the review queue, or the player's own. */
export class TrainerScene extends SolvingScreen {
  private course!: Course;
  private bookmark!: Bookmark;
  private refusal: string | null = null;
  private lastFrame = performance.now();

  constructor(
    cabinet: Cabinet,
    private readonly route: Routes['Trainer'],
  ) {
    super(cabinet);
    const { pattern } = route.choices;
    const stored = route.saved?.data as SavedAttempt | undefined;
    const saved = stored && puzzleOf(this, stored.puzzle.fen, 1).ok ? stored : undefined;
    const course = saved ? courseWith(saved.puzzle, route.course) : this.firstCourse();
    const wanted = (puzzle: Puzzle): boolean =>
      saved ? puzzle.id === saved.puzzle.id : pattern !== undefined && puzzle.patterns[0] === pattern;
    this.begin(course, wanted);
    if (!saved) return;
    this.bookmark.resume(saved.puzzle);
    this.present(this.bookmark.puzzle, saved.moves);
  }

  override get badLink(): string | null {
    return this.refusal;
  }

  override create(): void {
    super.create();
    const { fen, mate, set } = this.route.choices;
    const { puzzle } = this.attempt;
    const leave = (): void => this.go('Menu', { focus: 'chess' });
    const proved = (mateIn: number | null): void =>
      mateIn ? this.openOwn([mate ? puzzle : { ...puzzle, mateIn }]) : leave();
    if (fen) prove(this, this.solver, puzzle, proved, leave);
    else if (set === 'review' && this.course === PATTERN_COURSE)
      this.cabinet.notices.show(this.strings.trainer.nothingDue, 'good');
  }

  hints(): Hint[] {
    const { chess, controls, trainer, turns } = this.strings;
    const [moving, selecting] = menuHints(this.strings) as [Hint, Hint];
    const focus = this.top.focus.current?.id;
    const browsing: Hint[] = [
      { ...moving, actions: ['up', 'down'] },
      { actions: ['left', 'right'], label: trainer.exercise },
    ];
    return [
      ...(focus === 'list' ? browsing : [moving]),
      focus === 'board' ? { ...selecting, label: chess.liftOrPut } : selecting,
      { actions: ['next'], label: turns.nextArea },
      this.backHint(controls.actions.menu),
      { actions: ['takeBack'], label: trainer.previous },
      { actions: ['hint'], label: turns.hint },
    ];
  }

  override update(now: number): void {
    this.attempt.pass(Math.max(0, now - this.lastFrame));
    this.lastFrame = now;
    super.update(now);
  }

  override press(press: Press): boolean {
    if (super.press(press)) return true;
    if (press.menu === 'takeBack') this.onBoard(() => this.attempt.previous());
    else if (press.menu === 'hint') this.attempt.askHint();
    return press.menu === 'takeBack' || press.menu === 'hint';
  }

  override async openFile(file: Blob): Promise<void> {
    const opened = (puzzles: Puzzle[]): void => this.openOwn(puzzles);
    await open(this, file, (_, text) =>
      looksLikeFen(text) ? openFen(this, this.solver, text, opened) : openLichessFile(this, text, opened),
    );
  }

  protected get status(): Status {
    return this.attempt.verdict === 'checkmate' ? 'over' : 'playing';
  }

  protected get missed(): string {
    return this.strings.trainer[this.attempt.stalemated ? 'stalemate' : 'tryAgain'];
  }

  protected panelWords(): PanelWords {
    const { title, description } = this.lesson.text(this.strings);
    return { title, words: description };
  }

  protected buttons(): Button[] {
    const { controls, trainer, turns } = this.strings;
    const hint = { id: 'hint', label: turns.hint, confirm: () => this.attempt.askHint() };
    return [
      this.status === 'over'
        ? { id: 'next', label: trainer.next, confirm: () => this.onBoard(() => this.next()) }
        : hint,
      { id: 'previous', label: trainer.previous, confirm: () => this.onBoard(() => this.attempt.previous()) },
      { id: 'startOver', label: trainer.startOver, confirm: () => this.onBoard(() => this.attempt.startOver()) },
      { id: 'gameMenu', label: controls.actions.menu, confirm: () => this.openMenu() },
    ];
  }

  protected drawSide(layer: Layer, { list }: Places): void {
    const { bookmark } = this;
    listControl(this, layer, list, {
      listing: listingOf(this.course, bookmark, this.progress, this.strings),
      choose: (row) => {
        bookmark.choose(row);
        this.present(bookmark.puzzle);
      },
      turn: (step) => {
        bookmark.turn(step);
        this.present(bookmark.puzzle);
      },
    });
  }

  protected judged(): void {
    if (this.status !== 'over') return;
    this.redraw();
    if (!this.dialogOpen) this.top.focus.set('next');
  }

  protected openMenu(): void {
    const { common, controls, settings, trainer } = this.strings;
    const back = (): void => this.close();
    const solve = (fen: string): void => openFen(this, this.solver, fen, (puzzles) => this.openOwn(puzzles));
    const pick = async (): Promise<void> => {
      const file = await pickFile('.csv,.txt');
      if (file) await this.openFile(file);
    };
    const returning = { choices: {}, course: this.course, saved: { id: SAVE_ID, data: this.saved } };
    const buttons = [
      { id: 'resume', label: common.resume, confirm: back },
      {
        id: 'solveFen',
        label: trainer.solveFen,
        confirm: () => askForFen(this, { title: trainer.solveFen, help: trainer.fenHelp, offered: '' }, solve),
      },
      { id: 'open', label: trainer.openFile, confirm: pick },
      {
        id: 'settings',
        label: settings.title,
        confirm: () => this.go('Settings', { back: () => this.go('Trainer', returning) }),
      },
      { id: 'menu', label: common.menu, confirm: () => this.go('Menu', { focus: 'chess' }) },
    ];
    this.open(listDialog('pause', controls.actions.menu, buttons, back));
  }

  protected override present(puzzle: Puzzle, reached?: readonly string[]): void {
    super.present(puzzle, reached);
    this.attempt.events.on(() => this.save());
    if (isShipped(puzzle)) return;
    // A file only claims that its mates are forced.
    const { fen, mateIn } = puzzle;
    this.solver.solve({ fen, mateIn }, (line) =>
      line ? this.save() : this.tell(this.strings.trainer.noMate(mateIn), true),
    );
  }

  private get saved(): SavedAttempt {
    const { puzzle, checkpoint } = this.attempt;
    const { id, fen, mateIn, patterns } = puzzle;
    const moves = [...checkpoint.moves];
    return { puzzle: { id, fen, mateIn, patterns: [...patterns] }, moves, steps: moves.length, savedAt: Date.now() };
  }

  /** A shipped puzzle that has not been begun is found again by the progress alone. */
  private save(): void {
    const { archive } = this.cabinet;
    const { saved } = this;
    if (this.status !== 'over' && (saved.steps > 0 || !isShipped(saved.puzzle)))
      archive.put(SAVED_ATTEMPT, SAVE_ID, saved);
    else archive.remove(SAVED_ATTEMPT, SAVE_ID);
  }

  private get lesson(): Lesson {
    return this.course.lessons[this.bookmark.row] as Lesson;
  }

  private firstCourse(): Course {
    const { course, choices } = this.route;
    const { fen, mate = LONGEST_MATE, set } = choices;
    const own = fen === undefined ? null : puzzleOf(this, fen, Number(mate));
    const due = set === 'review' ? this.progress.due(Date.now()) : [];
    if (own && !own.ok) this.refusal = own.error;
    if (own?.ok) return courseOf([own.value], ({ trainer }) => trainer.own);
    if (due.length > 0) return courseOf(due, ({ trainer }) => trainer.set.values.review[0]);
    return course ?? (set === 'puzzles' ? PUZZLE_COURSE : PATTERN_COURSE);
  }

  private begin(course: Course, wanted?: (puzzle: Puzzle) => boolean): void {
    const rows = course.lessons.map(({ puzzles }) => puzzles);
    this.course = course;
    this.bookmark = new Bookmark(rows, this.progress, wanted);
    this.present(this.bookmark.puzzle);
  }

  private openOwn(puzzles: readonly Puzzle[]): void {
    const course = courseOf(puzzles, ({ trainer }) => trainer.own);
    this.closeAll();
    this.onBoard(() => this.begin(course, (puzzle) => puzzle === puzzles[0]));
  }

  private next(): void {
    if (this.bookmark.next()) this.present(this.bookmark.puzzle);
    else this.tell(this.strings.trainer.finished);
  }

  /** Does something after which the player will want to move. */
  private onBoard(action: () => void): void {
    const wasOver = this.status === 'over';
    action();
    if (wasOver) this.redraw();
    this.top.focus.set('board');
  }
}
