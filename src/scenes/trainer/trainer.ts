import { isSolved, starsOf } from '../../logic/learn/attempt.ts';
import { Bookmark } from '../../logic/learn/bookmark.ts';
import { type AnyPuzzle, gameOf, isLesson, LEARNED_GAMES, themesOf } from '../../logic/learn/problem.ts';
import { LONGEST_MATE, type Puzzle } from '../../logic/learn/trainer/puzzle.ts';
import type { RecordOf } from '../../logic/players/game-record.ts';
import type { Copy } from '../../logic/players/history.ts';
import { PuzzleSlots } from '../../logic/players/puzzle-slots.ts';
import type { FileKind } from '../../logic/record/file-kind.ts';
import type { Press } from '../../platform/input/input.ts';
import { askForFen } from '../chess/set-up.ts';
import { pickAndOpen } from '../file-actions.ts';
import { pickFen } from '../files/open-fen.ts';
import { starsText } from '../learn/stars.ts';
import { themeName } from '../learn/themes.ts';
import { followOtherTabs } from '../other-tabs.ts';
import type { LearnSet, PuzzleList, Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import { listDialog } from '../turns/dialogs.ts';
import type { Button } from '../widgets/button.ts';
import { gameMenuHint, type Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import { showCourseEnd } from './course-end.ts';
import { type Course, type CourseRow, type CourseWords, listingOf, patternRows, puzzleRow } from './courses.ts';
import { learnCourse } from './learn-course.ts';
import { listControl } from './list.ts';
import { openFen, openOwn, prove, puzzleOf } from './own-puzzles.ts';
import type { Places } from './places.ts';
import { type PanelWords, SolvingScreen } from './solving-screen.ts';

/** Works through a course: a game's lessons or puzzles, the mating patterns, the review queue, or the player's own. */
export class TrainerScene extends SolvingScreen {
  private course!: Course;
  private bookmark!: Bookmark;
  private readonly slots: PuzzleSlots;
  /** What the course is made of, unless it is the trainer's own. */
  private list?: PuzzleList;
  private fileKey?: string;
  private unfollow = (): void => {};
  private learn?: LearnSet;
  private isOfMates = false;
  /** The puzzle rating, as the puzzle on show found it and left it. */
  private ratings = { before: 0, after: 0 };

  constructor(
    services: Services,
    private readonly route: Routes['Trainer'],
    private readonly copy?: Copy<RecordOf<'trainer' | 'file'>>,
  ) {
    super(services);
    this.slots = new PuzzleSlots(services.history, services.scoreboard);
  }

  override get place(): Routes['Trainer'] {
    const { isOfMates, learn, list, fileKey: key, bookmark, route } = this;
    const set = isOfMates ? 'puzzles' : 'lessons';
    return { options: { ...route.options, set }, learn, list, key, puzzle: bookmark.puzzle.id };
  }

  override create(): void {
    super.create();
    const { fen, mate, set } = this.route.options ?? {};
    const puzzle = this.attempt.puzzle as Puzzle;
    const leave = (): void => this.go('Menu', { focus: 'chess' });
    const proved = (mateIn: number | null): void =>
      mateIn ? openOwn(this, mate ? puzzle : { ...puzzle, mateIn }) : leave();
    this.follow();
    this.own(() => this.unfollow());
    if (fen) prove(this, this.worker, puzzle, proved, leave);
    else if (set === 'review' && !this.list) this.services.notices.show(this.strings.trainer.nothingDue, 'good');
    else if (this.list?.name === 'own' && !this.progress.solved(puzzle)) this.slots.keep(this.attempt);
  }

  hints(): Hint[] {
    if (this.board.hasOwnHints && this.top.focus.current?.id === 'board') return this.board.hints();
    const { common, controls, trainer, turns } = this.strings;
    const browsing: Hint[] = [
      { actions: ['up', 'down'], label: common.move },
      { actions: ['left', 'right'], label: trainer.exercise },
    ];
    const usual = this.usualHints(gameMenuHint(this.services.input.lastDevice, controls.actions.menu));
    const own = this.top.focus.current?.id === 'list' ? [...browsing, ...usual.slice(1)] : usual;
    return [
      ...own.toSpliced(-1, 0, { actions: ['next'], label: turns.nextArea }),
      { actions: ['takeBack'], label: trainer.previous },
      { actions: ['hint'], label: turns.hint },
    ];
  }

  override press(press: Press): boolean {
    if (super.press(press)) return true;
    if (press.menu === 'takeBack') this.onBoard(() => this.attempt.previous());
    else if (press.menu === 'hint') this.attempt.askHint();
    return press.menu === 'takeBack' || press.menu === 'hint';
  }

  override takeFile(kind: FileKind, text: string): boolean {
    if (kind === 'fen') pickFen(this, text, (fen) => openFen(this, this.worker, fen));
    return kind === 'fen';
  }

  /** Once a puzzle is solved, its themes give nothing away. */
  protected override get verdictLine(): string {
    const {
      attempt: { puzzle, verdict },
      subjects,
    } = this;
    const names = themesOf(puzzle).flatMap((theme) => themeName(this, subjects[gameOf(puzzle)], theme) ?? []);
    return verdict === 'solved' ? names.slice(0, 3).join(' · ') : super.verdictLine;
  }

  protected async begin(): Promise<void> {
    const { copy, route } = this;
    const record = copy?.record.game === 'trainer' ? copy.record : undefined;
    const [file] = await Promise.all([
      record?.file ? this.services.history.find(record.file) : copy,
      this.slots.load(copy),
    ]);
    const puzzles = file?.record.game === 'file' && file.record.puzzles;
    const id = route.puzzle ?? record?.options.puzzle.id;
    const pattern = route.options?.pattern;
    this.fileKey = puzzles ? file.key : undefined;
    this.course = await (puzzles
      ? this.courseOfList({ name: 'own', puzzles })
      : this.firstCourse(id, record?.options.puzzle));
    if (this.course.rows.length === 0) this.refusal ??= this.strings.history.gone;
    if (this.refusal) return;
    this.bookmark = new Bookmark(
      this.course.rows,
      (puzzle) => this.list?.done.includes(puzzle.id) ?? this.progress.solved(puzzle),
      (puzzle) =>
        id ? puzzle.id === id : pattern !== undefined && 'patterns' in puzzle && puzzle.patterns[0] === pattern,
    );
    if (id) this.bookmark.resume(id);
    this.present(this.bookmark.puzzle);
  }

  protected panelWords(): PanelWords {
    const { title, description } = (this.course.rows[this.bookmark.row] as CourseRow).text(this.courseWords);
    return { title, words: (isSolved(this.attempt) && this.afterword) || description };
  }

  protected buttons(): Button[] {
    const { controls, trainer, turns } = this.strings;
    const hint = { id: 'hint', label: turns.hint, confirm: () => this.attempt.askHint() };
    return [
      this.status === 'over'
        ? { id: 'next', label: trainer.next, main: true, confirm: () => this.onBoard(() => this.next()) }
        : hint,
      { id: 'previous', label: trainer.previous, confirm: () => this.onBoard(() => this.attempt.previous()) },
      { id: 'startOver', label: trainer.startOver, confirm: () => this.onBoard(() => this.startOver()) },
      { id: 'gameMenu', label: controls.actions.menu, confirm: () => this.openMenu() },
    ];
  }

  protected drawSide(layer: Layer, { list }: Places): void {
    const { bookmark } = this;
    listControl(this, layer, list, {
      listing: listingOf(this.course, bookmark, this.progress, this.courseWords),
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
    const { list, attempt } = this;
    this.showRating();
    if (this.status !== 'over') return;
    this.say(this.afterword || '');
    if (list) this.list = { ...list, done: [...list.done, attempt.puzzle.id] };
    this.redraw();
    if (!this.dialogOpen) this.top.focus.set('next');
  }

  protected openMenu(): void {
    const { common, controls, settings, trainer } = this.strings;
    const back = (): void => this.close();
    const solve = (fen: string): void => openFen(this, this.worker, fen);
    const game = gameOf(this.attempt.puzzle);
    const chess = [
      {
        id: 'solveFen',
        label: trainer.solveFen,
        confirm: () => askForFen(this, { title: trainer.solveFen, help: trainer.fenHelp, offered: '' }, solve),
      },
      { id: 'open', label: trainer.openFile, confirm: () => pickAndOpen(this) },
    ];
    const buttons = [
      { id: 'resume', label: common.resume, confirm: back },
      {
        id: 'learn',
        label: this.strings.menu.learn,
        confirm: () => this.go('Learn', { focus: `${game}-${this.learn?.set ?? 'lessons'}` }),
      },
      ...(this.learn?.set === 'puzzles'
        ? [
            {
              id: 'browse',
              label: this.learnWords.browse,
              confirm: () => this.go('Puzzles', { game, filter: this.learn?.filter }),
            },
          ]
        : []),
      { id: 'play', label: this.learnWords.play, confirm: () => this.go('Options', { game }) },
      ...(game === 'chess' ? chess : []),
      {
        id: 'settings',
        label: settings.title,
        confirm: () => this.go('Settings', { back: this.here }),
      },
      {
        id: 'menu',
        label: common.menu,
        confirm: () => this.go('Menu', { focus: this.learn || game !== 'chess' ? 'learn' : game }),
      },
    ];
    this.open(listDialog('pause', controls.actions.menu, buttons, back));
  }

  protected override present(puzzle: AnyPuzzle): void {
    const rating = this.progress.rating(gameOf(puzzle));
    this.ratings = { before: rating, after: rating };
    super.present(puzzle, this.slots.reached(puzzle));
    this.attempt.events.on(() => this.slots.save(this.attempt, this.fileKey));
    this.attempt.events.on((event) => event === 'hint' && this.showRating());
    if (this.isCurrent) this.follow();
    if (!('mateIn' in puzzle) || !(this.list || this.fileKey)) return;
    // A file only claims that its mates are forced.
    const { fen, mateIn } = puzzle;
    this.worker.ask(
      'solve',
      { fen, mateIn },
      (line) => line || this.board.tell(this.strings.trainer.noMate(mateIn), true),
    );
  }

  /** The first hint or wrong move changes it, as solving does. */
  private showRating(): void {
    const shown = this.ratings.after;
    this.ratings.after = this.progress.rating(gameOf(this.attempt.puzzle));
    if (this.ratings.after !== shown) this.redraw();
  }

  private follow(): void {
    this.unfollow();
    this.unfollow = followOtherTabs(this, this.slots.slotOf(this.attempt.puzzle), () => this.visit(this.here));
  }

  /** For a solved puzzle: what it did to the rating, or how a lesson would earn more stars. */
  private get afterword(): string | false {
    const { attempt, learnWords, ratings } = this;
    const { puzzle } = attempt;
    if (isLesson(puzzle))
      return starsOf(attempt) < 3 && learnWords.forThreeStars('par' in puzzle ? puzzle.par : undefined);
    return ratings.before !== ratings.after && learnWords.rating(`${ratings.before} → ${ratings.after}`);
  }

  private get courseWords(): CourseWords {
    return { strings: this.strings, words: this.learnWords, language: this.services.settings.current.language };
  }

  /** `left` is the puzzle of a stored record. It opens in the course that it is from, if that is one of the arcade's. */
  private async firstCourse(id?: string, left?: AnyPuzzle): Promise<Course> {
    const { learn, list, options: { fen, mate = LONGEST_MATE, set } = { set: 'lessons' } } = this.route;
    this.learn =
      left && (isLesson(left) || ('game' in left && left.grade !== undefined))
        ? { game: gameOf(left), set: isLesson(left) ? 'lessons' : 'puzzles' }
        : learn;
    const own = fen === undefined ? null : puzzleOf(this, fen, mate);
    const due = set === 'review' ? this.progress.due(Date.now()) : [];
    if (own && !own.ok) this.refusal = own.error;
    this.list =
      due.length > 0
        ? { name: 'review', puzzles: due, done: [] }
        : own?.ok
          ? { name: 'own', puzzles: [own.value], done: [] }
          : list;
    if (this.list) return this.courseOfList(this.list);
    const holds = ({ rows }: Course): boolean =>
      !left || rows.some(({ puzzles }) => puzzles.some((puzzle) => puzzle.id === id));
    const first = this.learn
      ? await learnCourse(this.learn, await this.study(this.learn.game), this.progress, id)
      : await this.mateCourse(set === 'puzzles');
    const course = holds(first) ? first : await this.mateCourse(true);
    if (holds(course) || !left) return course;
    [this.learn, this.list] = [undefined, { name: 'own', puzzles: [left], done: [] }];
    return this.courseOfList(this.list);
  }

  private async mateCourse(isOfMates: boolean): Promise<Course> {
    this.isOfMates = isOfMates;
    await this.study('chess');
    const rows = isOfMates
      ? (await import('../../assets/puzzles.ts')).MINED.map(puzzleRow)
      : patternRows((await import('../../assets/exercises.ts')).EXERCISES);
    return { rows, caption: ({ strings }) => strings.trainer.set.values[isOfMates ? 'puzzles' : 'lessons'][0] };
  }

  /** A file's puzzles were checked as it was read, and may be ten thousand. */
  private async courseOfList({ name, puzzles }: Pick<PuzzleList, 'name' | 'puzzles'>): Promise<Course> {
    for (const game of LEARNED_GAMES.filter((each) => puzzles.some((puzzle) => gameOf(puzzle) === each)))
      await this.study(game);
    const sound = this.fileKey ? puzzles : puzzles.filter((puzzle) => this.subjects[gameOf(puzzle)]?.accepts(puzzle));
    return {
      rows: sound.map(puzzleRow),
      caption: ({ strings: { rush, trainer } }) =>
        ({ review: trainer.set.values.review[0], misses: rush.misses, own: trainer.own })[name],
    };
  }

  /** After a game's last lesson comes a real game, even where the course goes on to the patterns. */
  private next(): void {
    const { bookmark, course, learn } = this;
    const lessons = (learn?.set === 'lessons' && this.subjects[learn.game]?.lessons) || [];
    const wasLastLesson = bookmark.puzzle === lessons.at(-1)?.steps.at(-1);
    if (bookmark.row === course.rows.length - 1) course.deal?.();
    const goesOn = bookmark.next();
    if (goesOn) this.present(bookmark.puzzle);
    if (learn?.set === 'lessons' && (wasLastLesson || !goesOn))
      showCourseEnd(this, learn.game, starsText(lessons, this.progress), goesOn);
    else if (!goesOn) this.finish();
  }

  /** Nothing is left to do in a list of misses, while a course or a file can be gone through again. */
  private finish(): void {
    const { list, services, strings } = this;
    if (list && list.name !== 'own') {
      services.notices.show(strings.trainer.finished, 'good');
      this.go('Learn', { focus: `${gameOf(this.attempt.puzzle)}-puzzles` });
    } else this.board.tell(strings.trainer.finished);
  }

  /** A lesson that has been done starts with a clean slate, so that it can earn more stars. */
  private startOver(): void {
    const { attempt } = this;
    const isAgain = isSolved(attempt) && isLesson(attempt.puzzle);
    attempt.startOver();
    if (isAgain) this.present(attempt.puzzle);
  }

  /** Does something after which the player will want to move. */
  private onBoard(action: () => void): void {
    const wasOver = this.status === 'over';
    action();
    if (wasOver) this.redraw();
    this.focusOn('board');
  }
}
