import { type Game, gameWithId } from '../../config/games.ts';
import { COLOURS, GAME_LOOKS, type World } from '../../config/theme.ts';
import type { Match, MatchEvent } from '../../logic/match/match.ts';
import { SEATS } from '../../logic/match/seats.ts';
import { MatchSession } from '../../logic/match/session.ts';
import type { BoardGameId, OptionsOf } from '../../logic/players/board-games.ts';
import { type BoardDraft, newBoardDraft, seatingOf } from '../../logic/players/board-records.ts';
import type { BoardRecord } from '../../logic/players/game-record.ts';
import { GameSlot } from '../../logic/players/game-slot.ts';
import type { Copy } from '../../logic/players/history.ts';
import { MatchRecorder } from '../../logic/players/match-recorder.ts';
import type { GameTree } from '../../logic/record/tree.ts';
import { withDefaults } from '../../logic/settings/options.ts';
import type { Language } from '../../logic/shared/language.ts';
import { type Colour, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Press } from '../../platform/input/input.ts';
import { followOtherTabs } from '../other-tabs.ts';
import type { PageState } from '../page-state.ts';
import { remarkSection } from '../players/rewards.ts';
import type { BoardLaunch, Route, Routes } from '../routes.ts';
import { type Ranking, rankingOf, signatureOf } from '../scoreboard/ranking.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import type { Button } from '../widgets/button.ts';
import { ask } from '../widgets/dialog.ts';
import { gameMenuHint, type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import { type BoardView, boardConfig } from './board-view.ts';
import { clockSounds } from './clock-sounds.ts';
import type { Records } from './dialogs.ts';
import { type EngineTasks, engineClient } from './engine-client.ts';
import type { GameAdapter } from './game-adapter.ts';
import { openGameMenu } from './game-menu.ts';
import { MatchHost } from './match-host.ts';
import { isOtherPadsTurn } from './pads.ts';
import { drawPanel } from './panel.ts';
import { buttonRows, place } from './places.ts';
import { matchingStrength, seatedPlayer } from './ratings.ts';
import { showResult } from './result.ts';
import { Rival } from './rival.ts';
import { type Message, StatusLine } from './status-line.ts';
import { TurnControls } from './turn-controls.ts';
import { resultWords, spokenMove, spokenTime } from './words.ts';

/** Shows a match of any board game, and passes on what the people at it do. A `MatchRecorder` stores and ranks it. */
export class BoardScreen<
  Id extends BoardGameId,
  P extends GamePosition,
  View extends BoardView<P> = BoardView<P>,
> extends Screen {
  protected readonly match: Match<P>;
  protected readonly session: MatchSession<P>;
  protected readonly recorder: MatchRecorder;
  protected readonly view: View;
  protected readonly host: MatchHost<P>;
  private readonly controls: TurnControls<P>;
  private readonly entry: Game;
  protected readonly initial: BoardDraft<Id>;
  private readonly slot: GameSlot<BoardRecord>;
  private readonly statusLine = new StatusLine(this, (text) => this.host.mayMove() && this.view.typed(text));
  private readonly rival: Rival<P>;
  private readonly soundClock: () => void;
  /** A ranked win that has not been given its name yet. */
  private ranking: Ranking | null;
  /** The result then stands in the panel's place. */
  private isResultOpen = false;
  private syncPanel = (): void => {};

  /** `setUp` has the moves that a new game begins with. */
  constructor(
    private readonly adapter: GameAdapter<Id, P, View>,
    services: Services,
    private readonly launch: BoardLaunch<Id>,
    copy?: Copy<BoardRecord<Id>>,
    setUp?: GameTree,
  ) {
    super(services);
    const { id, worker, acceptsDraw } = adapter;
    const settled = { strength: matchingStrength(id, services), toss: (newSeed() % 2) as Colour };
    const draft = copy?.record ?? {
      ...newBoardDraft(id, { ...(launch.options as OptionsOf<Id>), ...settled }, setUp),
      view: launch.view ?? {},
    };
    const engine = engineClient<P>(this.startWorker<EngineTasks>('cpu', worker), acceptsDraw);
    [this.entry, this.initial] = [gameWithId(id), draft as BoardDraft<Id>];
    this.match = adapter.matchOf(this.initial);
    this.session = new MatchSession(this.match, engine, () => performance.now());
    this.slot = new GameSlot(services.history, services.scoreboard, copy as Copy<BoardRecord> | undefined);
    this.recorder = new MatchRecorder(this.session, this.slot, draft as BoardDraft, signatureOf(this, this.slot));
    const { match, session } = this;
    this.host = new MatchHost(this, adapter, this.statusLine, {
      match,
      position: () => match.position,
      obstacle: () => session.obstacle,
      isWaiting: () => session.status === 'playing' && match.seatToMove === session.cpuSeat,
      play: (move) => session.play(move),
    });
    this.view = adapter.makeView(boardConfig(this), this.host, this.initial);
    this.controls = new TurnControls(
      this,
      adapter,
      match,
      this.view,
      this.host,
      () => !match.result && match.seatToMove !== session.cpuSeat,
    );
    this.rival = new Rival(adapter, id, this.session, services.settings);
    this.soundClock = clockSounds(this, this.session);
    this.ranking = launch.unnamed ? rankingOf(this, this.slot) : null;
  }

  get spoken(): string {
    return [this.entry.text(this.strings).title, this.subtitle, this.instruction].filter(Boolean).join('. ');
  }

  override get place(): BoardLaunch<Id> {
    const { match, ranking, recorder, session, slot } = this;
    const paused = session.status === 'paused' || (match.timeControl !== null && !match.result);
    return { key: slot.copy?.key, view: recorder.view, paused, caughtUp: false, unnamed: ranking !== null };
  }

  override get world(): World {
    return GAME_LOOKS[this.adapter.id].world;
  }

  override create(): void {
    super.create();
    const { notices } = this.services;
    const { match, session, launch } = this;
    this.recorder.start();
    this.host.listen();
    match.events.on((event) => this.follow(event));
    session.events.on((event) => (event === 'hint' ? this.showHint() : this.statusLine.clearNote()));
    this.own(followOtherTabs(this, this.slot, (key) => this.go(this.entry.scene, { key, caughtUp: true })));
    if (match.damaged) notices.show(this.strings.turns.damagedSave);
    const goesOnByItself = this.place.paused || session.thinking;
    if (launch.paused || (launch.caughtUp && goesOnByItself)) this.openMenu();
    else if (document.hidden) this.interrupt();
  }

  draw(layer: Layer): void {
    const { adapter, session, strings } = this;
    const places = place(this.layout, this.rival.talks);
    this.view.draw(layer, places.board);
    this.syncPanel = this.isResultOpen
      ? () => {}
      : drawPanel(layer, places, {
          adapter,
          session,
          strings,
          language: this.language,
          aim: this.view.aim,
          title: this.entry.text(strings).title,
          upper: adapter.farSide?.(this.view) ?? this.match.colourOf(session.cpuSeat ?? 0),
          buttons: this.sideButtons(buttonRows(places) > 1),
          showsStatus: this.recorder.view.status,
          subtitle: () =>
            [this.subtitle, this.controls.openingName, this.isUnranked && strings.common.practice]
              .filter(Boolean)
              .join(' · '),
          playerOf: (colour) => this.playerOf(colour),
          remark: () => this.rival.remark,
          message: () => this.message,
          shownPosition: () => this.host.shownPosition,
          lookAt: (moves) => this.host.lookAt(moves),
        });
    this.sync();
  }

  hints(): Hint[] {
    const { common, controls, turns } = this.strings;
    const focus = this.top.focus.current?.id;
    const [moving, selecting] = menuHints(this.strings) as [Hint, Hint];
    return [
      { ...moving, label: focus === 'moves' ? turns.step : moving.label },
      { ...selecting, label: focus === 'board' ? this.adapter.words(this.strings).confirm : selecting.label },
      this.controls.hints[0] ?? { actions: ['next'], label: turns.nextArea },
      this.view.holding || this.host.premove
        ? { actions: ['back'], label: common.cancel }
        : gameMenuHint(this.services.input.lastDevice, controls.actions.menu),
      { actions: ['takeBack'], label: turns.takeBack },
      { actions: ['hint'], label: turns.hint },
      { actions: ['earlier', 'later'], label: turns.step },
    ];
  }

  override update(now: number): void {
    this.session.update();
    this.host.playPremove();
    this.controls.update();
    this.sync();
    this.soundClock();
    super.update(now);
  }

  press(press: Press): boolean {
    const { menu } = press;
    if (this.statusLine.press(press) || this.host.press(press) || this.controls.press(press)) return true;
    if (menu === 'takeBack') this.host.allowed(this.session.takeBack());
    else if (menu === 'hint') this.askHint();
    else if (menu === 'menu') this.openMenu();
    else if (
      this.top.focus.current?.id === 'board' &&
      isOtherPadsTurn(press, this.session, this.services.input.connectedPads)
    )
      this.host.tell(this.strings.turns.rejections.otherPad, true);
    else return false;
    this.refresh();
    return true;
  }

  back(): void {
    if (!this.host.back(this.view)) this.openMenu();
  }

  override interrupt(): void {
    if (this.match.timeControl) this.suspend();
    else this.session.lookAway();
  }

  override suspend(): () => void {
    if (this.session.status === 'paused' || this.session.status === 'over') return () => {};
    this.closeAll();
    return this.openMenu();
  }

  override describe(): PageState {
    const { adapter, match, session, view } = this;
    const shared = {
      ...this.host.described,
      status: session.status,
      cursor: view.cursor,
      practice: this.recorder.practice,
      colour: match.colourOf(0),
      opening: this.controls.openingName,
      hint: session.hint,
      message: this.message.text,
      remark: this.rival.remark,
      warned: [...(this.rival.threats?.places ?? [])],
    };
    return { ...super.describe(), game: { ...shared, ...adapter.describe(match.position, match.outcome, view) } };
  }

  /** The game's own entries in its menu. */
  protected menuButtons(): Button[] {
    return [];
  }

  /** For a game that can be written down. */
  protected records?(): Records;

  /** A new game like this one, from its start. */
  protected again(changes: Partial<OptionsOf<Id>>): Route {
    const { entry, recorder } = this;
    const draft = recorder.record;
    const { playOn: _playOn, ...setup } = { playOn: 0, ...draft.options };
    const options = { ...withDefaults(entry.options), ...setup, ...seatingOf(draft), ...changes };
    return [entry.scene, { options, view: recorder.view }] as Route;
  }

  /** One, or none in a ranked game, since the editor leads to the engine. `options` has the position on show. */
  protected editorButtons(options: Extract<Routes['Editor'], { game: Id }>['options']): Button[] {
    const { adapter, match, recorder, session, strings } = this;
    const confirm = (): void => {
      const { options: play } = this.again({})[1] as BoardLaunch<Id>;
      this.go('Editor', { game: adapter.id, options, play, back: this.here } as Routes['Editor']);
    };
    const isRanked = session.cpuSeat !== null && !match.result && !recorder.practice && match.movesBy(0) > 0;
    return isRanked ? [] : [{ id: 'editor', label: strings.turns.editor, confirm }];
  }

  /** One, or none once the game is over. */
  protected drawOfferButtons(): Button[] {
    const { adapter, match, session, strings } = this;
    const { chess } = strings;
    const accept = (): void => {
      session.offerDraw();
      session.answer('accept');
    };
    const offer = (): void => {
      if (!session.offerDraw()) this.host.tell(chess.drawDeclined);
    };
    const confirm = (): void => {
      const question = chess.drawQuestion(adapter.words(strings).colours[match.colourOf(session.actingSeat)] ?? '');
      if (session.cpuSeat === null) ask(this, chess.offerDraw, question, chess.accept, accept, chess.decline);
      // A CPU that is losing would accept at once, so a slip must not make the offer.
      else ask(this, chess.offerDraw, strings.turns.drawWarning, chess.offerDraw, offer);
    };
    return match.result ? [] : [{ id: 'offerDraw', label: chess.offerDraw, confirm }];
  }

  /** A way of showing the board. It is kept with the game, and in its rematch. */
  protected toggle(name: keyof BoardRecord['view']): void {
    const { view } = this.recorder;
    this.recorder.setView({ ...view, [name]: !view[name] });
    this.redraw();
  }

  private get rematch(): Route {
    return this.again({ side: otherColour(this.initial.colours[0]) } as Partial<OptionsOf<Id>>);
  }

  private get language(): Language {
    return this.services.settings.current.language;
  }

  private get subtitle(): string {
    return this.adapter.subtitle(this.initial.options, this.strings);
  }

  private get isUnranked(): boolean {
    return this.recorder.practice && this.session.cpuSeat !== null;
  }

  /** Two people at one screen are told whose it is, since under an opening rule they do not simply take turns. */
  private get instruction(): string | null {
    const { controls, match, session } = this;
    const { instruction } = controls;
    if (!instruction || session.cpuSeat !== null) return instruction;
    return `${this.playerOf(match.colourOf(match.seatToMove)).name}: ${instruction}`;
  }

  /** The line beside the board. */
  private get message(): Message {
    const { adapter, session, strings } = this;
    const { typed, note } = this.statusLine;
    if (typed) return typed;
    if (session.status === 'ready') return { text: `${session.count}…`, colour: COLOURS.focus };
    if (this.host.lookingAt) return { text: strings.turns.lookingBack, colour: COLOURS.text };
    if (note) return note;
    const awaited = session.obstacle && this.controls.awaited;
    if (session.thinking) return { text: awaited || strings.turns.thinking, colour: COLOURS.quiet };
    if (this.match.result) return { text: this.resultWords.join(' · '), colour: COLOURS.focus };
    const warning =
      adapter.warning?.(this.host.shownPosition, strings) ?? this.rival.threats?.words ?? this.instruction;
    return warning
      ? { text: warning, colour: COLOURS.focus }
      : { text: this.promptOf(adapter.words(strings)), colour: COLOURS.quiet };
  }

  /** One, or none for a game that the coach does not know. */
  private reviewButtons(): Button[] {
    const review = (): void => this.go('Review', { key: this.slot.copy?.key ?? '', back: this.here });
    return this.entry.reviews ? [{ id: 'review', label: this.strings.coach.title, confirm: review }] : [];
  }

  /** An opening rule's choices take their places beside the board. */
  private get playButtons(): Record<'beside' | 'inMenu', Button[]> {
    const { turns } = this.strings;
    const all = [
      { id: 'hint', label: turns.hint, confirm: () => this.askHint() },
      { id: 'resign', label: turns.resign, confirm: () => this.askToResign() },
    ];
    const room = all.length - this.controls.choices.length;
    return { beside: all.slice(0, room), inMenu: all.slice(room) };
  }

  /** The game's menu always has the draw and the pass. With room to spare they are here too, as they are online. */
  private sideButtons(isRoomy: boolean): Button[] {
    const { match, ranking, session } = this;
    const { common, controls, turns } = this.strings;
    const afterwards = [
      ...(ranking ? [ranking.nameButton(this.rematch)] : this.reviewButtons()),
      { id: 'rematch', label: common.rematch, confirm: () => this.visit(this.rematch) },
    ];
    const { askingPassButtons, choices } = this.controls;
    const offers = isRoomy && choices.length === 0 ? [...this.drawOfferButtons(), ...askingPassButtons] : [];
    return [
      ...choices,
      { id: 'takeBack', label: turns.takeBack, confirm: () => this.host.allowed(session.takeBack()), silent: true },
      ...(match.result ? afterwards : this.playButtons.beside.toSpliced(1, 0, ...offers)),
      { id: 'gameMenu', label: controls.actions.menu, confirm: () => this.openMenu() },
    ];
  }

  private openMenu(): () => void {
    const review = this.match.result || this.recorder.practice ? this.reviewButtons() : [];
    const moves = [...this.playButtons.inMenu, ...this.controls.passButtons].map((each) => ({
      ...each,
      confirm: (): void => {
        this.session.skipCountdown();
        each.confirm?.();
      },
    }));
    const menu = { game: this.entry.id, review, own: [...moves, ...this.menuButtons()], records: this.records?.() };
    return openGameMenu(this, this.session, menu);
  }

  private askToResign(): void {
    const { match, session, strings } = this;
    const { resign, resignQuestion } = strings.turns;
    const colour = this.adapter.words(strings).colours[match.colourOf(session.actingSeat)] ?? '';
    ask(this, resign, resignQuestion(colour), resign, () => session.resign());
  }

  private askHint(): void {
    this.host.lookingAt = null;
    if (this.host.allowed(this.session.askHint())) this.top.focus.set('board');
  }

  private follow(event: MatchEvent): void {
    if (event !== 'move' && event !== 'takeBack' && event !== 'end') return;
    const { adapter, match, session, statusLine, strings } = this;
    const { audio } = this.services;
    const { position } = match;
    this.host.lookingAt = null;
    statusLine.clearNote();
    // A move that is being typed while the CPU thinks outlasts the CPU's reply.
    if (event !== 'move' || session.cpuSeat === null || session.cpuSeat === match.seatToMove) statusLine.dropTyped();
    if (event === 'move') {
      audio.play(adapter.soundOf(position));
      this.say(spokenMove(adapter, position, strings, this.language));
      if (!match.result) this.say(this.rival.threats?.words ?? this.instruction ?? '');
      if (match.timeControl && !session.obstacle) this.say(spokenTime(session, strings));
    } else if (event === 'takeBack') {
      audio.play('takeBack');
      if (this.instruction) this.say(`${strings.turns.tookBack} ${this.instruction}`);
      else this.host.tell(strings.turns.tookBack);
      this.redraw();
    }
    if (match.result) this.showResult();
  }

  private showHint(): void {
    const hinted = this.match.position.play(this.session.hint ?? '');
    this.host.lookingAt = null;
    this.statusLine.dropTyped();
    this.services.audio.play('notice');
    if (!hinted.ok) return;
    const { language } = this;
    const purpose = this.adapter.explainHint?.(this.match.position, hinted.value.moves.at(-1) as string, language);
    const choice = this.controls.choices.find(({ id }) => id === this.session.hint);
    const hint = this.strings.turns.hinted(choice?.label ?? this.adapter.lastMove(hinted.value as P, language));
    this.host.tell(purpose ? `${hint}. ${purpose}` : hint);
  }

  private showResult(): void {
    const { adapter, rematch, slot, strings } = this;
    if (!slot.copy) return;
    const [{ record }, { remark }] = [slot.copy, this.rival];
    this.ranking = rankingOf(this, slot);
    this.closeAll();
    this.setResultOpen(true);
    showResult(this, {
      record,
      words: this.resultWords,
      portraits: SEATS.map((seat) => this.playerOf(this.match.colourOf(seat))),
      second: adapter.words(strings).colours[1] ?? '',
      ranking: this.ranking,
      remark: remark ? [remarkSection(this.playerOf(this.match.colourOf(1)), remark)] : [],
      review: this.reviewButtons(),
      rematch,
      against: (opponent) => this.again({ opponent } as Partial<OptionsOf<Id>>),
      closed: () => this.setResultOpen(false),
    });
  }

  private setResultOpen(isOpen: boolean): void {
    this.isResultOpen = isOpen;
    this.redraw();
  }

  private get resultWords(): [title: string, reason: string] {
    return resultWords(this.match, this.adapter, (colour) => this.playerOf(colour).name, this.strings);
  }

  private playerOf(colour: Colour): ReturnType<typeof seatedPlayer> {
    const { history } = this.services;
    return seatedPlayer(
      this.slot.copy?.record ?? history.seated(this.recorder.record),
      colour,
      this.services,
      this.strings,
    );
  }

  private sync(): void {
    if (this.host.lookingAt) this.view.show(this.host.lookingAt, null);
    else this.view.show(this.match.position, this.session.hint, this.rival.threats?.places);
    this.host.showShapes(this.view);
    this.syncPanel();
  }
}
