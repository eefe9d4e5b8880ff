import { type StudyWords, study as WORDS } from '../../config/strings/study.ts';
import { COLOURS } from '../../config/theme.ts';
import type { BoardDraft } from '../../logic/players/board-records.ts';
import type { BoardRecord } from '../../logic/players/game-record.ts';
import type { Copy } from '../../logic/players/history.ts';
import { toggleShape } from '../../logic/record/shapes.ts';
import { movesOf, type Shape } from '../../logic/record/tree.ts';
import { ellipsised } from '../../logic/shared/ellipsis.ts';
import type { Language } from '../../logic/shared/language.ts';
import type { GamePosition } from '../../logic/shared/position.ts';
import { wordsIn } from '../../logic/study/notes.ts';
import type { StudyStart } from '../../logic/study/options.ts';
import type { StudySlot } from '../../logic/study/slot.ts';
import { pathTo, Study, type StudyNode, TOO_LARGE, withLine } from '../../logic/study/study.ts';
import type { Mode } from '../coach/adapter.ts';
import { CoachScreen, LOOKING } from '../coach/coach-screen.ts';
import { MARKS } from '../coach/graph.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import type { Message } from '../turns/status-line.ts';
import { BoardReview } from './board-review.ts';
import { headedTree, openSlot } from './open.ts';
import { nameOfNode } from './panes.ts';
import type { Marks, StudyGame } from './study-game.ts';

const GAMES = {
  chess: async () => (await import('./chess.ts')).CHESS_STUDY,
  omok: async () => (await import('./omok.ts')).OMOK_STUDY,
};

/** A study and its review, kept on one position: the moves and edits, and what the coach says of them. It draws nothing. */
export abstract class TreeScreen extends CoachScreen {
  adapter!: BoardReview;
  study!: Study;
  rules!: StudyGame;
  shownPosition!: GamePosition;
  protected slot!: StudySlot;
  /** The board is on the line that the coach looks at. */
  protected isOnGame = false;
  private problem: string | null = null;
  /** The coach's moment when it and the board last met. It moves by itself as the analysis goes on. */
  private coachWas = -1;

  constructor(
    services: Services,
    protected readonly route: Routes['Study'] & Partial<Routes['Review']>,
    protected readonly copy?: Copy<BoardRecord>,
  ) {
    super(services);
  }

  override get badLink(): string | null {
    return this.problem;
  }

  override get place(): Routes['Study'] {
    return { key: this.slot.key, ...(!this.adapter.review.following && { at: this.study.moves }) };
  }

  get language(): Language {
    return this.services.settings.current.language;
  }

  get words(): StudyWords {
    return WORDS[this.language];
  }

  override get heading(): string {
    const { adapter, strings, study } = this;
    const grade = this.lingering?.grade;
    if (grade) return `${adapter.heading(adapter.review.at - 1)} · ${strings.coach.grades[grade]}`;
    return this.isCoached ? super.heading : nameOfNode(this, study.current, true);
  }

  /** A comment on the position comes before a sentence that finds nothing. */
  override get message(): Message {
    const { adapter, lingering, remark, study, words } = this;
    const comment = wordsIn(study.current.data.comments);
    const quiet = (text: string): Message => ({ text, colour: COLOURS.quiet });
    if (remark) return remark;
    if (lingering)
      return { text: adapter.sentence(lingering, false, adapter.review.at - 1) ?? '', colour: COLOURS.text };
    const instruction =
      this.adapter.review.notes[study.current.ply]?.exempt || !this.isCoached
        ? this.rules.adapter.instruction?.(study.position, this.language)
        : null;
    if (instruction && !comment && this.mode.name === 'looking') {
      const [choice] = this.rules.adapter.choices?.(study.position, this.language) ?? [];
      return quiet(choice ? `${instruction} ${words.choicesInMore}` : instruction);
    }
    if (this.isCoached && (!comment || super.message.colour !== COLOURS.quiet)) return super.message;
    return comment
      ? { text: ellipsised(comment, 400), colour: COLOURS.text }
      : quiet(this.hasCoach ? words.variation : words.free);
  }

  override async prepare(): Promise<void> {
    const { copy, route, services, strings } = this;
    const slot = await openSlot(services, strings, copy ?? (route as StudyStart));
    const rules = slot.ok && (await GAMES[slot.value.origin.game]().catch(() => null));
    if (!slot.ok || !rules) {
      this.problem = slot.ok ? strings.common.loadFailed : slot.error;
      return;
    }
    const { origin, tree } = slot.value;
    [this.slot, this.rules] = [slot.value, rules as StudyGame];
    this.adapter = this.reviewOf(origin);
    const { start, game, outcome } = this.adapter;
    // The game may have been played on since it was studied.
    this.study = new Study(start, tree ? withLine(tree, game.moves) : headedTree(origin, outcome, services, strings));
    this.study.edits.on(() => this.slot.save(this.study.tree));
  }

  override create(): void {
    const { adapter, route, study } = this;
    if (route.at || !this.isReview) {
      study.follow(route.at ?? adapter.game.moves);
      this.followStudy();
    } else this.followCoach(route.moment);
    super.create();
    if (adapter.review.finished) this.focusOnNextStep();
    else if (this.isReview) this.analyse(true);
  }

  /** The coach looks at the main line as it now stands, unless that is a game that was played. */
  override analyse(wanted: boolean): void {
    const { adapter, slot, study } = this;
    const isOutdated = !this.isReview && movesOf(study.tree.mainLine).join() !== adapter.game.moves.join();
    if (wanted && isOutdated) this.renewReview(slot.draftOf(study.tree));
    super.analyse(wanted && !this.adapter.review.finished);
  }

  override goTo(moment: number): boolean {
    this.followCoach(moment);
    return super.goTo(moment);
  }

  override tryAgain(): void {
    this.toExplainedMove();
    super.tryAgain();
  }

  override showMe(): void {
    this.toExplainedMove();
    super.showMe();
  }

  step(by: -1 | 1): boolean {
    const hasMoved = this.study.step(by);
    this.moved();
    return hasMoved;
  }

  stepToEnd(by: -1 | 1): boolean {
    const from = this.study.current;
    while (this.study.step(by));
    this.moved();
    return this.study.current !== from;
  }

  choose(node: StudyNode): void {
    this.stepped(this.study.goTo(node));
    this.moved();
  }

  playLine(moves: readonly string[]): void {
    this.edit(() => this.study.addLine(moves));
  }

  /** A try that is on show is taken back first, and so is the coach's line. */
  mayMove(): boolean {
    const isClear = this.shownPosition === this.study.position;
    if (this.mode.name === 'showing') this.enter(LOOKING);
    else if (this.mode.name === 'trying' && !isClear) this.enter(this.mode);
    return isClear;
  }

  move(text: string): boolean {
    const { adapter, rules, strings, study } = this;
    const next = study.position.play(text);
    const refusal = !next.ok ? next.error : this.mode.name === 'trying' ? null : study.play(text);
    if (refusal) this.tell(refusal === TOO_LARGE ? this.words.tooLarge : rules.adapter.explain(refusal, strings), true);
    if (refusal || !next.ok) return false;
    const move = next.value.moves.at(-1);
    this.services.audio.play(rules.adapter.soundOf(next.value));
    if (this.mode.name === 'trying') {
      adapter.tried = next.value;
      this.judge(move === adapter.game.moves[adapter.review.at] ? null : move);
    } else this.moved();
    return true;
  }

  drawShape(shape: Shape): void {
    const { study } = this;
    this.edit(() => study.annotate({ shapes: toggleShape(study.current.data.shapes ?? [], shape) }));
  }

  protected override get headline(): Message {
    const grade = this.lingering?.grade;
    return this.isCoached && !grade
      ? super.headline
      : { text: this.heading, colour: grade ? MARKS[grade].colour : COLOURS.quiet };
  }

  protected override enter(mode: Mode): void {
    this.adapter.retract();
    if (mode.name !== 'looking') this.followCoach();
    super.enter(mode);
  }

  /** Settles which position is on show, and gives what the coach draws on it. */
  protected updatePosition(): Marks {
    const { adapter, mode, study } = this;
    if (adapter.review.at !== this.coachWas) this.followCoach();
    const [position, marks] = this.isCoached ? adapter.view(mode) : [study.position, {}];
    const isStudied = mode.name === 'looking' || (mode.name === 'trying' && !adapter.tried);
    this.shownPosition = isStudied ? study.position : position;
    return marks;
  }

  protected get isReview(): boolean {
    return this.scene.key === 'Review';
  }

  protected get hasCoach(): boolean {
    return this.analysing || this.adapter.review.done > 0 || this.isReview;
  }

  protected get isCoached(): boolean {
    return this.hasCoach && this.isOnGame;
  }

  private get lingering(): BoardReview['lingering'] {
    return this.isCoached && this.mode.name === 'looking' ? this.adapter.lingering : undefined;
  }

  /** The coach's buttons are about the move that it speaks of, which may be the one just made. */
  private toExplainedMove(): void {
    if (this.lingering) this.goTo(this.adapter.review.at - 1);
  }

  private reviewOf(draft: BoardDraft): BoardReview {
    return new BoardReview(this, this.rules, draft, this.slot, () => this.study.position);
  }

  private renewReview(draft: BoardDraft): void {
    this.adapter = this.reviewOf(draft);
    this.followStudy();
  }

  /** Takes the board to the coach's moment, or as near as the tree still goes. */
  private followCoach(moment?: number): void {
    const {
      adapter: { game, review },
      study,
    } = this;
    if (moment !== undefined) review.goTo(moment);
    study.follow(game.moves.slice(0, review.at));
    this.coachWas = review.at;
    this.isOnGame = study.current.ply === review.at;
  }

  /** Takes the coach to the board's position or, in a variation, to where that left the game. */
  private followStudy(): void {
    const {
      adapter: { game, review },
      study,
    } = this;
    const left = pathTo(study.current).findIndex(({ data }, index) => data.move !== game.moves[index]);
    review.goTo(left < 0 ? study.current.ply : left);
    [this.coachWas, this.isOnGame] = [review.at, left < 0];
  }

  protected moved(): void {
    this.followStudy();
    this.enter(LOOKING);
  }

  protected edit(change: () => unknown): void {
    if (change() === false) this.tell(this.words.tooLarge, true);
    else this.moved();
  }

  protected undo(): void {
    if (this.study.undo()) this.moved();
    else this.tell(this.words.nothingToUndo, true);
  }
}
