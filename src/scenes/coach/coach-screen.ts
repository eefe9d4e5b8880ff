import { COLOURS } from '../../config/theme.ts';
import { type Note, type ReviewUpdate, retryResultOf } from '../../logic/coach/notes.ts';
import type { CoachTasks } from '../../logic/coach/tasks.ts';
import type { Press } from '../../platform/input/input.ts';
import type { WorkerClient } from '../../platform/workers/worker-client.ts';
import type { PageState } from '../page-state.ts';
import { Screen } from '../screen.ts';
import type { Message } from '../turns/status-line.ts';
import type { Button } from '../widgets/button.ts';
import { cycle } from '../widgets/focus.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Mode, ReviewAdapter, ReviewHost } from './adapter.ts';
import { MARKS } from './graph.ts';
import { headingOf, messageOf } from './words.ts';

export const LOOKING: Mode = { name: 'looking' };
/** From one step of the coach's line to the next, and from the verdict on a poor try to its taking back. */
const STEP_MS = 900;
/** Notes come faster than the graph is worth painting. */
const REPAINT_MS = 200;

type Coach = WorkerClient<CoachTasks<ReviewAdapter['game']>>;

/** What the review of any game does: the analysis, the jumps between mistakes, Try again and Show me. */
export abstract class CoachScreen extends Screen implements ReviewHost {
  abstract readonly adapter: ReviewAdapter;
  analysing = false;
  protected mode: Mode = LOOKING;
  protected remark: Message | null = null;
  private analyst?: Coach;
  /** A second try is judged by a worker of its own, so that the analysis can go on. */
  private examiner?: Coach;
  private nextStep = 0;
  private nextRepaint = Infinity;
  private shown: { at: number; note?: Note } = { at: -1 };

  /** The notes have changed. */
  protected abstract showAnalysis(): void;
  /** The moment, the mode or its note has changed. */
  protected abstract showBoard(): void;
  protected abstract showWords(): void;
  /** Says whether it moved. */
  abstract step(by: -1 | 1): boolean;
  abstract stepToEnd(by: -1 | 1): boolean;

  get spoken(): string {
    return this.strings.coach.title;
  }

  get heading(): string {
    return headingOf(this.adapter, this.strings);
  }

  get message(): Message {
    return this.remark ?? messageOf(this.adapter, this.mode, this.strings);
  }

  protected get headline(): Message {
    const grade = this.adapter.review.note?.grade;
    return { text: this.heading, colour: grade ? MARKS[grade].colour : COLOURS.quiet };
  }

  protected get stepButtons(): Button[] {
    const { coach } = this.strings;
    return [
      { id: 'previousMistake', label: coach.previousMistake, icon: 'rewind', confirm: () => this.jump(-1) },
      { id: 'stepBack', label: coach.stepBack, icon: 'left', confirm: () => this.step(-1) },
      { id: 'stepOn', label: coach.stepOn, icon: 'right', confirm: () => this.step(1) },
      { id: 'nextMistake', label: coach.nextMistake, icon: 'forward', confirm: () => this.jump(1) },
    ];
  }

  protected get coachButtons(): [tryAgain: Button, showMe: Button, playFromHere: Button] {
    const { coach } = this.strings;
    const playOn = (): void => (this.adapter.canPlayOn ? this.adapter.playOn() : this.tell(this.message.text, true));
    return [
      { id: 'tryAgain', label: coach.tryAgain, confirm: () => this.tryAgain() },
      { id: 'showMe', label: coach.showMe, confirm: () => this.showMe() },
      { id: 'playFromHere', label: coach.playOn, confirm: playOn },
    ];
  }

  override update(now: number): void {
    const { mode, adapter } = this;
    if (now >= this.nextRepaint) {
      this.nextRepaint = Infinity;
      this.showAnalysis();
      if (mode.name === 'looking' && (adapter.review.at !== this.shown.at || adapter.review.note !== this.shown.note))
        this.showMoment();
    }
    if (mode.name === 'showing' && now >= this.nextStep && mode.steps + 1 < (adapter.review.note?.line.length ?? 0)) {
      this.mode = { name: 'showing', steps: mode.steps + 1 };
      this.nextStep = now + STEP_MS;
      this.showMoment();
    }
    if (mode.name === 'trying' && now >= this.nextStep) {
      this.nextStep = Infinity;
      adapter.retract?.();
      this.showMoment();
    }
    super.update(now);
  }

  hints(): Hint[] {
    const { coach, common } = this.strings;
    return [
      { actions: ['left', 'right'], label: coach.step },
      { actions: ['next'], label: coach.nextMistake },
      { actions: ['previous'], label: coach.previousMistake },
      { actions: ['up', 'down'], label: common.move },
      { actions: ['confirm'], label: common.select },
      { actions: ['back'], label: common.back },
    ];
  }

  /** Left and right step, except along the row of small buttons. Up and down go through all the controls in turn. */
  press({ menu, toEnd }: Press): boolean {
    const { focus } = this.top;
    const by = menu === 'left' || menu === 'up' || menu === 'previous' || menu === 'earlier' ? -1 : 1;
    if (toEnd) this.stepped(this.stepToEnd(toEnd));
    else if ((menu === 'left' || menu === 'right') && focus.current?.area !== 'others') this.stepped(this.step(by));
    else if (menu === 'earlier' || menu === 'later') this.stepped(this.step(by));
    else if (menu === 'previous' || menu === 'next') this.stepped(this.jump(by));
    else if (menu === 'up' || menu === 'down') {
      const stops = focus.controls.filter(
        (each) => each === focus.current || !(each.pointerOnly || each.id === 'board'),
      );
      focus.set(cycle(stops, focus.current, by)?.id ?? '');
      this.stepped(true);
    } else return false;
    return true;
  }

  override describe(): PageState {
    const { at, last, done, finished, turningPoint, mistakes, note } = this.adapter.review;
    const status = finished ? 'ready' : this.analysing ? 'playing' : 'paused';
    const review = {
      moment: at,
      moments: last + 1,
      progress: done,
      turningPoint,
      mistakes,
      grade: note?.grade ?? null,
    };
    const words = { mode: this.mode.name, heading: this.heading, message: this.message.text };
    return { ...super.describe(), game: { status, ...review, ...words } };
  }

  goTo(moment: number): boolean {
    const moved = this.adapter.review.goTo(moment);
    this.enter(LOOKING);
    return moved;
  }

  beginTrial(): boolean {
    const { review } = this.adapter;
    if (review.at === review.last) this.tell(messageOf(this.adapter, LOOKING, this.strings).text, true);
    else {
      review.goTo(review.at);
      this.enter({ name: 'trying' });
    }
    return this.mode.name === 'trying';
  }

  endTrial(): void {
    if (this.mode.name === 'trying') this.top.focus.set('tryAgain');
    this.enter(LOOKING);
  }

  judge(move: unknown): void {
    const { adapter } = this;
    const { coach } = this.strings;
    const answered = (note: Note): void => {
      const result = retryResultOf(note, adapter.review.note);
      const text = [coach.retryResults[result], adapter.sentence(note, true)].filter(Boolean).join(' ');
      this.nextStep = result === 'good' ? Infinity : performance.now() + STEP_MS;
      this.services.audio.play(result === 'good' ? 'correct' : 'wrong');
      this.remarkOn(text, { good: COLOURS.right, better: COLOURS.focus, notBetter: COLOURS.wrong }[result]);
    };
    this.top.focus.set('tryAgain');
    this.nextStep = move === null ? performance.now() + STEP_MS : Infinity;
    this.remarkOn(move === null ? coach.sameMove : coach.judging, COLOURS.text);
    this.redraw();
    if (move !== null) this.examine(move, answered);
  }

  tell(text: string, bad = false): void {
    if (bad) this.services.audio.play('refuse');
    this.remarkOn(text, bad ? COLOURS.wrong : COLOURS.text);
  }

  analyse(wanted: boolean): void {
    const { adapter } = this;
    const found = (update: ReviewUpdate): void => {
      adapter.review.take(update);
      this.nextRepaint = Math.min(this.nextRepaint, performance.now() + (update.at === 0 ? 0 : REPAINT_MS));
    };
    const finished = (): void => {
      adapter.review.finish();
      adapter.finished?.();
      this.analyse(false);
      this.focusOnNextStep();
      this.say(`${this.heading}. ${this.message.text}`);
    };
    this.analysing = wanted;
    if (wanted) this.analyst ??= this.startWorker('coach', adapter.worker, () => this.analyse(false));
    if (wanted) this.analyst?.ask('review', adapter.game, finished, found);
    else this.analyst?.cancel();
    if (adapter.review.finished && this.top.focus.current?.id === 'stop') this.top.focus.set('tryAgain');
    this.redraw();
  }

  tryAgain(): void {
    this.enter(LOOKING);
    if (this.beginTrial()) this.top.focus.set('board');
  }

  showMe(): void {
    const { review } = this.adapter;
    if (review.at === review.last || !review.note) {
      this.tell(messageOf(this.adapter, LOOKING, this.strings).text, true);
      return;
    }
    const show = (note: Note): void => {
      review.notes[review.at] = note;
      this.enter({ name: 'showing', steps: 0 });
      this.nextStep = performance.now() + STEP_MS;
    };
    review.goTo(review.at);
    // The analysis begins with a quick pass, whose choice a full search might reject.
    if (review.finished) show(review.note);
    else this.examine(this.adapter.game.moves[review.at], show);
  }

  jump(step: 1 | -1): boolean {
    const moved = this.adapter.review.jump(step);
    if (moved) this.enter(LOOKING);
    return moved;
  }

  /** Has one move at the moment on show searched in full. */
  private examine(move: unknown, answered: (note: Note) => void): void {
    const { game, review, worker } = this.adapter;
    const moves = [...game.moves.slice(0, review.at), move];
    this.examiner ??= this.startWorker('coach', worker, () => this.endTrial());
    this.examiner.ask('examine', { ...game, moves }, answered);
  }

  /** At the end there is no move to try again. */
  protected focusOnNextStep(): void {
    const { review, canPlayOn } = this.adapter;
    if (review.at === review.last && this.top.focus.current?.id === 'tryAgain')
      this.focusOn(canPlayOn ? 'playFromHere' : 'back');
  }

  protected stepped(moved: boolean): void {
    if (moved) this.services.audio.play('focus');
  }

  protected enter(mode: Mode): void {
    this.examiner?.cancel();
    [this.mode, this.remark, this.nextStep] = [mode, null, Infinity];
    this.showMoment();
    this.say(`${this.heading}. ${this.message.text}`);
  }

  protected showMoment(): void {
    const { at, note } = this.adapter.review;
    this.shown = { at, note };
    this.showBoard();
    this.showWords();
  }

  private remarkOn(text: string, colour: string): void {
    this.remark = text ? { text, colour } : null;
    this.showWords();
    this.say(text);
  }
}
