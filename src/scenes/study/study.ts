import { COLOURS, GAME_LOOKS, type World } from '../../config/theme.ts';
import { presentColours } from '../../logic/match/state.ts';
import type { FileKind } from '../../logic/record/file-kind.ts';
import type { Shape } from '../../logic/record/tree.ts';
import type { Colour, GamePosition } from '../../logic/shared/position.ts';
import { withCoachMarks } from '../../logic/study/notes.ts';
import type { Press } from '../../platform/input/input.ts';
import type { Mode } from '../coach/adapter.ts';
import { drawButtons } from '../coach/panel.ts';
import { pickFen } from '../files/open-fen.ts';
import type { PageState } from '../page-state.ts';
import { type BoardHost, type BoardView, boardConfig } from '../turns/board-view.ts';
import type { Message } from '../turns/status-line.ts';
import { moveButton } from '../turns/turn-controls.ts';
import { Typing } from '../turns/typing.ts';
import type { Button } from '../widgets/button.ts';
import { cycle } from '../widgets/focus.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Stage } from '../widgets/stage.ts';
import { Drawing } from './drawing.ts';
import { LiveEngine } from './engine.ts';
import { PANES, type Pane, place, type StudyPlaces } from './layout.ts';
import { openMore } from './menus.ts';
import { ownColoursFirst } from './open.ts';
import { Panes } from './panes.ts';
import type { Marks } from './study-game.ts';

import { TreeScreen } from './tree-screen.ts';

/** The analysis board of Omok and Chess. As the scene `Review` it opens with the coach, and as `Study` with the engine. */
export class StudyScene extends TreeScreen implements BoardHost<GamePosition> {
  engine!: LiveEngine;
  readonly listScroll = { top: 0 };
  private view!: BoardView<GamePosition>;
  private drawn!: { readonly places: StudyPlaces; readonly panes: Panes; readonly marks: Stage; readonly main: string };
  private marks: Marks = {};
  private pane: Pane = 'coach';
  private drawing: Drawing | null = null;
  /** The last move was made with the mouse, and the cursor has not been asked for since. */
  private movedByMouse = false;
  private readonly typing = new Typing((text) => this.mayMove() && this.view.typed(text));

  override get world(): World {
    return GAME_LOOKS[this.rules.adapter.id].world;
  }

  get firstFocus(): string {
    return this.isReview ? 'tryAgain' : 'board';
  }

  override get spoken(): string {
    return this.isReview ? super.spoken : this.strings.menu.study.label;
  }

  get lower(): Colour {
    return this.view.flipped === undefined
      ? presentColours(this.slot.origin)[0]
      : (Number(this.view.flipped) as Colour);
  }

  override get message(): Message {
    return this.drawing && !this.remark ? { text: this.words.drawHelp, colour: COLOURS.quiet } : super.message;
  }

  override async prepare(): Promise<void> {
    await super.prepare();
    if (this.badLink !== null) return;
    const { origin } = this.slot;
    const colours = ownColoursFirst(origin, this.services);
    const view = { numbered: origin.view.numbered };
    this.view = this.rules.adapter.makeView(boardConfig(this), this, { ...origin, colours, view });
  }

  override create(): void {
    this.engine = new LiveEngine(this, this.adapter.worker, this.isReview);
    if (!this.isReview) this.pane = 'engine';
    super.create();
  }

  draw(layer: Layer): void {
    const places = place(this.layout, this.pane, this.engine.isOn);
    const buttons = this.buttons;
    this.drawing?.cover(layer, places.board);
    this.view.draw(layer, places.board);
    this.drawn = { places, marks: layer.group(), panes: new Panes(layer, places, this), main: buttons[0].id };
    drawButtons(layer, places, this.stepButtons, buttons);
    this.showAnalysis();
    this.showMoment();
  }

  override update(now: number): void {
    super.update(now);
    if (this.drawn.main !== this.mainButton.id) this.redrawMain();
    if (this.engine.hasNews) this.showEngine();
    this.view.show(this.shownPosition, null);
  }

  override hints(): Hint[] {
    const { strings, words } = this;
    const focus = this.top.focus.current?.id;
    const step: Hint = { actions: ['earlier', 'later'], label: strings.coach.step };
    if (this.isSteering) return [...menuHints(strings), step, { actions: ['takeBack'], label: words.undo }];
    const hints = super.hints().filter(({ actions }) => this.hasCoach || !/next|previous/.test(actions.join()));
    return hints.map((hint) =>
      focus === 'moves' && hint.actions.includes('up') ? { ...hint, label: words.switchLine } : hint,
    );
  }

  override press(press: Press): boolean {
    const { drawing, study, typing, view } = this;
    const [{ menu }, focus, typed] = [press, this.top.focus.current?.id, typing.text];
    const isTyping = typing.press(press);
    if (typing.text || (typed && menu !== 'confirm')) this.tell(typing.text && `${typing.text}_`);
    if (isTyping) return true;
    if (focus === 'board' && (menu === 'up' || menu === 'down' || menu === 'confirm')) this.movedByMouse = false;
    if (menu === 'takeBack') this.undo();
    else if (menu === 'hint') this.engine.toggle();
    else if (menu === 'menu') this.openMore();
    else if (focus === 'board' && drawing && menu === 'confirm') drawing.choose(view.cursor);
    else if (this.isSteering && !press.toEnd && !/^(next|previous|earlier|later)$/.test(menu ?? '')) return false;
    else if (focus === 'board' && !this.hasCoach && (menu === 'next' || menu === 'previous'))
      this.focusOn(this.mainButton.id);
    else if (focus === 'moves' && (menu === 'up' || menu === 'down') && study.switchLine(menu === 'up' ? -1 : 1))
      this.moved();
    else return super.press(press);
    return true;
  }

  back(): void {
    const isAtBoard = this.isSteering && /keys|pad/.test(this.services.input.lastDevice);
    if (this.view.letGo?.()) return;
    if (this.mode.name !== 'looking') this.endTrial();
    else if (isAtBoard) this.focusOn(this.mainButton.id);
    else if (this.drawing) this.setDrawing(null);
    else this.leave();
  }

  override takeFile(kind: FileKind, text: string): boolean {
    const open = (fen: string): void =>
      this.go('Study', { game: 'chess', options: { rules: 'fide', fen }, back: this.route.back });
    if (kind === 'fen') pickFen(this, text, open);
    return kind === 'fen';
  }

  override describe(): PageState {
    const { adapter, engine, rules, shownPosition, view } = this;
    const { game, ...state } = super.describe();
    const isAtEnd = this.isOnGame && adapter.review.at === adapter.review.last;
    const board = rules.adapter.describe(shownPosition, isAtEnd ? adapter.outcome : shownPosition.outcome, view);
    const { lines = [], losing = [], win = [] } = engine.analysis ?? {};
    const analysis = {
      lines: lines.map(({ score, moves }) => ({ score, moves: [...moves] })),
      losing: [...losing],
      win: [...win],
    };
    const status = game && this.hasCoach ? game.status : 'ready';
    return {
      ...state,
      game: { ...board, cursor: view.cursor, ...game, ...analysis, status, variation: !this.isOnGame },
    };
  }

  toBoard(): void {
    this.movedByMouse = false;
    this.focusOn('board');
  }

  override move(text: string): boolean {
    this.movedByMouse = this.services.input.lastDevice === 'mouse';
    return super.move(text);
  }

  override mayMove(): boolean {
    return super.mayMove() && !this.drawing;
  }

  /** Where the coach's words are out of view, what it is told goes to a notice. */
  override tell(text: string, bad = false): void {
    super.tell(text, bad);
    if (bad && !this.drawn.places.words) this.services.notices.show(text);
  }

  /** Without the coach there are no mistakes to jump between, so the outer ones go to the ends of the line. */
  protected override get stepButtons(): Button[] {
    const [first, back, on, last] = super.stepButtons as [Button, Button, Button, Button];
    const toEnd = (button: Button, id: 'toStart' | 'toEnd', by: -1 | 1): Button => ({
      ...{ ...button, id, label: this.words[id] },
      confirm: () => this.stepToEnd(by),
    });
    return this.hasCoach ? [first, back, on, last] : [toEnd(first, 'toStart', -1), back, on, toEnd(last, 'toEnd', 1)];
  }

  protected override enter(mode: Mode): void {
    const isHidden = mode.name !== 'looking' && !this.drawn.places.words;
    if (mode.name !== 'looking') this.pane = 'coach';
    super.enter(mode);
    if (isHidden) this.redraw();
  }

  protected showAnalysis(): void {
    this.drawn.panes.showAnalysis();
  }

  protected showBoard(): void {
    this.marks = this.updatePosition();
    this.engine.follow(this.mode.name === 'looking' ? this.study.position : null);
    this.drawn.panes.showMoment();
    this.showEngine();
  }

  protected showWords(): void {
    this.drawn.panes.showWords(this.headline, this.message);
  }

  /** Whoever moves with the mouse wants left and right to step, and has no use for the cursor. */
  private get isSteering(): boolean {
    const needsCursor = this.drawing !== null || this.mode.name === 'trying' || !this.movedByMouse;
    return this.top.focus.current?.id === 'board' && needsCursor;
  }

  private get mainButton(): Button {
    const { adapter, words } = this;
    if (this.drawing) return { id: 'drawn', label: words.drawn, confirm: () => this.setDrawing(null) };
    if (this.isCoached) return this.coachButtons[0];
    if (this.hasCoach) return { id: 'toGame', label: words.backToGame, confirm: () => this.goTo(adapter.review.at) };
    return { id: 'move', label: words.move, confirm: () => this.toBoard() };
  }

  private get buttons(): [Button, ...Button[]] {
    const { drawing, layout, mainButton, rules, strings, view, words } = this;
    if (drawing) return [mainButton, ...drawing.buttons(words)];
    const [, showMe, playOn] = this.coachButtons;
    const next = cycle(PANES, this.pane, 1);
    const switchPane = (): void => {
      this.pane = next;
      this.redraw();
    };
    return [
      mainButton,
      this.isCoached ? showMe : { id: 'undo', label: words.undo, confirm: () => this.undo() },
      playOn,
      layout.compact
        ? { id: 'pane', label: words.panes[next], confirm: switchPane }
        : rules.viewButton(this, view, words),
      { id: 'more', label: words.more, confirm: () => this.openMore() },
      { id: 'back', label: strings.common.back, confirm: () => this.leave() },
    ];
  }

  private leave(): void {
    this.visit(this.route.back ?? (this.copy ? ['Games', {}] : ['Menu', { focus: this.rules.adapter.id }]));
  }

  /** The focus stays on the main button as that changes. */
  private redrawMain(): void {
    const hadFocus = this.base.focus.current?.id === this.drawn.main;
    this.redraw();
    if (hadFocus || !this.base.focus.isPlaced) this.focusOn(this.drawn.main);
  }

  private showEngine(): void {
    const { adapter, drawing, drawn, engine, marks, mode, rules, shownPosition, study, view } = this;
    const own = mode.name === 'looking' ? (study.current.data.shapes ?? []) : [];
    engine.hasNews = false;
    drawn.marks.clear();
    const shapes = rules.mark(drawn.marks, view, shownPosition, { ...marks, analysis: engine.analysis });
    view.showShapes([...shapes, ...own, ...(drawing?.begun ?? [])]);
    drawn.panes.showEngine(mode.name !== 'looking', this.isCoached ? adapter.review.note?.chance : undefined);
  }

  private setDrawing(drawing: Drawing | null): void {
    this.drawing = drawing;
    this.moved();
    this.redraw();
    this.focusOn(drawing ? 'board' : this.mainButton.id);
  }

  private openMore(): void {
    const { adapter, drawn, language, layout, rules, slot, study, view, words } = this;
    const offTheBoard = [
      ...(rules.adapter.choices?.(study.position, language) ?? []),
      ...[rules.adapter.pass?.(study.position, language) ?? []].flat(),
    ];
    const changed = (shape?: Shape): void => {
      if (shape) this.drawShape(shape);
      this.redraw();
    };
    openMore(this, {
      ...{
        study,
        rules,
        words,
        board: drawn.places.board,
        hasMarks: adapter.review.finished && adapter.review.marked.length > 0,
      },
      extras: [
        ...offTheBoard.map((move) => moveButton(this, this, move)),
        { id: 'move', label: words.move, confirm: () => this.toBoard() },
        ...(layout.compact ? [rules.viewButton(this, view, words)] : []),
      ],
      write: (withCoach) =>
        rules.write(
          slot.draftOf(withCoach ? withCoachMarks(study.tree, adapter.game.moves, adapter.marks) : study.tree),
        ),
      edit: (change) => this.edit(change),
      undo: () => this.undo(),
      startDrawing: () => this.setDrawing(new Drawing(view, rules.places(study.position), changed)),
    });
  }
}
