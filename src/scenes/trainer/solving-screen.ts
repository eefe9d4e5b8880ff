import owl from 'emoji:owl';
import { PANELS } from '../../assets/panels.ts';
import { sentences } from '../../config/strings/format.ts';
import { type LearnWords, learn } from '../../config/strings/learn.ts';
import { COLOURS, type World } from '../../config/theme.ts';
import { type Attempt, type AttemptEvent, isSolved, type Solver, starsOf } from '../../logic/learn/attempt.ts';
import { recordAttempt } from '../../logic/learn/attempt-recorder.ts';
import { type AnyPuzzle, gameOf, isLesson, type LearnedGame } from '../../logic/learn/problem.ts';
import { Progress } from '../../logic/learn/progress.ts';
import type { SolverTasks } from '../../logic/learn/tasks.ts';
import type { Status } from '../../logic/shared/play-clock.ts';
import type { Press } from '../../platform/input/input.ts';
import SolverWorker from '../../platform/workers/solver.worker.ts?worker';
import type { WorkerClient } from '../../platform/workers/worker-client.ts';
import type { PuzzleBoard, PuzzleHost, Subject, Subjects } from '../learn/subject.ts';
import { loadSubjects } from '../learn/subjects.ts';
import type { PageState } from '../page-state.ts';
import { drawStars } from '../players/stars.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import type { Message } from '../turns/status-line.ts';
import { type Button, button } from '../widgets/button.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Stage } from '../widgets/stage.ts';
import { type Places, place } from './places.ts';
import { drawVerdict, throwConfetti } from './verdict.ts';

export interface PanelWords {
  readonly title: string;
  readonly titleColour?: string;
  readonly words: string;
}

/** The board and the panel on which one puzzle of any game is solved. Its scenes differ in which puzzle comes next. */
export abstract class SolvingScreen extends Screen implements PuzzleHost {
  readonly firstFocus = 'board';
  readonly solver: Solver;
  readonly worker: WorkerClient<SolverTasks>;
  protected readonly titleSize: number = 24;
  protected readonly progress: Progress;
  protected subjects: Subjects = {};
  protected board!: PuzzleBoard;
  protected refusal: string | null = null;
  private drawn?: { places: Places; verdict: Stage; sync(): void };
  private lastFrame = performance.now();

  constructor(services: Services) {
    super(services);
    const gaveUp = (): unknown => this.attempt.waiting && this.attempt.previous();
    const worker = this.startWorker<SolverTasks>('solver', SolverWorker, gaveUp);
    this.worker = worker;
    this.progress = new Progress(services.records, services.profiles.current.id);
    this.solver = {
      judge: (...call) => worker.ask('judge', ...call),
      hint: (...call) => worker.ask('hint', ...call),
      cancel: () => worker.cancel(),
    };
  }

  /** Loads what it needs, and presents the first puzzle or sets `refusal`. */
  protected abstract begin(): Promise<void>;
  protected abstract panelWords(): PanelWords;
  protected abstract buttons(): Button[];
  protected abstract drawSide(layer: Layer, places: Places): void;
  protected abstract judged(): void;
  protected abstract openMenu(): void;

  override get badLink(): string | null {
    return this.refusal;
  }

  get isLive(): boolean {
    return this.status === 'playing';
  }

  override get world(): World {
    return 'blackboard';
  }

  get spoken(): string {
    const { title, words } = this.panelWords();
    return sentences([title, this.board.goal, this.board.spoken, this.board.withKeys?.(words) ?? words]);
  }

  override async prepare(): Promise<void> {
    await this.begin().catch(() => {
      this.refusal = this.strings.common.loadFailed;
    });
  }

  draw(layer: Layer): void {
    const places = place(this.layout);
    const { compact } = this.layout;
    this.drawSide(layer, places);
    this.board.draw(layer, places.board);
    layer.panel(places.panel, PANELS.plain);
    if (!compact) layer.emoji(owl, places.verdict);
    const title = layer.text('', places.title, {
      font: 'title',
      size: Math.min(this.titleSize, places.title.height),
      align: 'left',
    });
    const goal = layer.text('', places.goal, {
      size: 16,
      colour: COLOURS.focus,
      align: compact ? 'right' : 'left',
      wrap: true,
    });
    const words = layer.text('', places.words, { size: 17, wrap: true, align: 'left' });
    const buttons = this.buttons();
    const cells = compact
      ? places.buttons.grid(buttons, buttons.length, 6)
      : places.buttons.rows(['fill', 52 * buttons.length - 8])[1].list(buttons, 44, 8);
    for (const [each, box] of cells) button(layer, box, { size: compact ? 17 : undefined, ...each, area: 'buttons' });
    const sync = (): void => {
      const { text, colour } = this.message;
      const { title: heading, titleColour = COLOURS.text } = this.panelWords();
      title.show(heading, titleColour);
      goal.show(this.board.goal);
      words.show(text, colour);
      this.board.sync();
    };
    this.drawn = { places, verdict: layer.group(), sync };
    this.showVerdict(false);
    sync();
  }

  override update(now: number): void {
    this.advance(now);
    this.drawn?.sync();
    super.update(now);
  }

  override receive(press: Press): void {
    if (press.down) super.receive(press);
    else this.board.press(press);
  }

  press(press: Press): boolean {
    if (this.board.press(press)) return true;
    if (press.menu === 'menu') this.openMenu();
    return press.menu === 'menu';
  }

  back(): void {
    if (this.board.holding) this.board.letGo();
    else this.openMenu();
  }

  /** A puzzle that is solved without a mate is `correct` and `over`. */
  override describe(): PageState {
    const { verdict, puzzle, waiting } = this.attempt;
    const game = {
      status: this.status,
      verdict: verdict === 'solved' ? 'correct' : verdict,
      waiting,
      puzzle: puzzle.id,
    };
    const stars = isSolved(this.attempt) ? starsOf(this.attempt) : 0;
    const state = super.describe();
    return {
      ...state,
      controls: [...state.controls, ...(this.board.buttons ?? []).map((each) => this.describeControl(each))],
      game: { ...this.board.describe(), ...game, stars, message: this.message.text, why: this.verdictWords[1] },
    };
  }

  protected get status(): Status {
    return isSolved(this.attempt) ? 'over' : 'playing';
  }

  protected get attempt(): Attempt {
    return this.board.attempt;
  }

  protected get learnWords(): LearnWords {
    return learn[this.services.settings.current.language];
  }

  /** The line under the verdict. */
  protected get verdictLine(): string {
    return this.board.verdictLine;
  }

  /** Gives the attempt the time that has passed since the last frame. */
  protected advance(now: number): void {
    this.attempt.pass(Math.max(0, now - this.lastFrame));
    this.lastFrame = now;
  }

  protected async study(game: LearnedGame): Promise<Subject> {
    this.subjects = { ...this.subjects, ...(await loadSubjects([game])) };
    return this.subjects[game] as Subject;
  }

  /** Its game must have been loaded. */
  protected present(puzzle: AnyPuzzle, reached: readonly string[] = []): void {
    this.board = (this.subjects[gameOf(puzzle)] as Subject).makeBoard(this, puzzle, reached);
    recordAttempt(this.attempt, this.progress, Date.now);
    this.attempt.events.on((event) => this.answer(event));
    if (!this.drawn) return;
    this.redraw();
    this.say(this.spoken);
  }

  /** For the board or the buttons, whichever has the focus, and for Back, given what that does when nothing is held. */
  protected usualHints(back: Hint): Hint[] {
    const { board, strings } = this;
    const own = this.top.focus.current?.id === 'board' ? board.hints() : menuHints(strings).slice(0, 2);
    return [...own, board.holding ? { actions: ['back'], label: strings.common.cancel } : back];
  }

  private get message(): Message {
    const { text, colour } = this.board.message ?? { text: this.panelWords().words, colour: COLOURS.text };
    return { text: this.board.withKeys?.(text) ?? text, colour };
  }

  private answer(event: AttemptEvent): void {
    const { board, services, strings } = this;
    const { verdict } = this.attempt;
    board.answer(event);
    if (event === 'hint' || (event === 'move' && verdict !== 'ongoing' && verdict !== 'idle')) return;
    if (event === 'verdict' && verdict !== 'idle' && verdict !== 'ongoing') {
      services.audio.play(verdict === 'solved' ? 'checkmate' : verdict);
      this.say(this.verdictWords.join(' '));
      this.judged();
    }
    if (event === 'rewind') this.say(sentences([strings.trainer.rewound, board.spoken]));
    this.showVerdict(event !== 'rewind');
  }

  private get verdictWords(): [title: string, line: string] {
    const { verdict } = this.attempt;
    return verdict === 'idle'
      ? ['', '']
      : [this.board.verdictTitle ?? this.strings.trainer.verdicts[verdict], this.verdictLine];
  }

  private showVerdict(fresh: boolean): void {
    if (!this.drawn) return;
    const { places, verdict: stage } = this.drawn;
    const { verdict, puzzle } = this.attempt;
    const moving = fresh && !this.services.settings.current.reducedMotion;
    const [title, line] = this.verdictWords;
    const hasStars = isSolved(this.attempt) && isLesson(puzzle);
    stage.clear();
    if (verdict !== 'idle') drawVerdict(stage, places.verdict, verdict, [title, hasStars ? '' : line], moving);
    if (hasStars)
      drawStars(stage, places.verdict.inset(8).rows([44, 'fill'])[1].centre(200, 40), starsOf(this.attempt));
    if (moving && isSolved(this.attempt)) throwConfetti(stage, places.board);
  }
}
