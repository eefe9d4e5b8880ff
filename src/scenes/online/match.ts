import { PANELS } from '../../assets/panels.ts';
import { gameWithId } from '../../config/games.ts';
import { career } from '../../config/strings/career.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS, GAME_LOOKS, type World } from '../../config/theme.ts';
import type { Rejection } from '../../logic/match/commands.ts';
import { RemoteMatch } from '../../logic/online/remote-match.ts';
import type { RequestOf } from '../../logic/online/requests.ts';
import type { Person, Update } from '../../logic/online/updates.ts';
import { onlineTallies } from '../../logic/players/friends.ts';
import { COLOUR_NUMBERS, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import type { Press } from '../../platform/input/input.ts';
import type { PageState } from '../page-state.ts';
import { playerPortrait } from '../players/portrait.ts';
import type { BoardView } from '../turns/board-view.ts';
import { clockSounds } from '../turns/clock-sounds.ts';
import type { GameAdapter } from '../turns/game-adapter.ts';
import { MatchHost } from '../turns/match-host.ts';
import { drawPanel } from '../turns/panel.ts';
import { place } from '../turns/places.ts';
import { type Message, StatusLine } from '../turns/status-line.ts';
import { TurnControls } from '../turns/turn-controls.ts';
import { spokenMove } from '../turns/words.ts';
import type { Button } from '../widgets/button.ts';
import { ask } from '../widgets/dialog.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { MOODS, resultPage, type Section, textSection } from '../widgets/result.ts';
import { adapterOf, describeMatch, matchInWords, sessionOf, viewOf } from './games.ts';
import { RoomScreen } from './room-screen.ts';

/** A game of Omok or Chess in a room, for one of its players. */
export class OnlineMatchScene extends RoomScreen {
  private remote!: RemoteMatch;
  private adapter!: GameAdapter;
  private view!: BoardView<GamePosition>;
  private readonly statusLine = new StatusLine(this, (text) => this.host.mayMove() && this.view.typed(text));
  private host!: MatchHost<GamePosition>;
  private controls!: TurnControls<GamePosition>;
  private isResultOpen = false;
  private syncPanel = (): void => {};
  private soundClock!: () => void;
  /** The ids of the buttons that are drawn. */
  private drawnButtons = '';
  private saidNews = '';

  get spoken(): string {
    const { adapter, controls, remote, strings } = this;
    const { colours } = adapter.words(strings);
    const sides = COLOUR_NUMBERS.map((colour) => `${colours[colour]}: ${this.nameOf(remote.playerOf(colour))}`);
    return sentences([gameWithId(adapter.id).text(strings).title, ...sides, controls.instruction ?? false]);
  }

  override get world(): World {
    return GAME_LOOKS[this.adapter.id].world;
  }

  override async prepare(): Promise<void> {
    await super.prepare();
    if (this.badLink) return;
    const remote = this.client.game as RemoteMatch;
    [this.remote, this.adapter] = [remote, adapterOf(remote)];
    this.host = new MatchHost(this, this.adapter, this.statusLine, {
      match: remote.match,
      position: () => remote.position,
      obstacle: () => remote.obstacle,
      isWaiting: () => remote.obstacle?.cause === 'notYourTurn',
      play: (move) => this.play(move),
    });
    this.view = viewOf(this, this.host, remote);
    this.controls = new TurnControls(this, this.adapter, remote.match, this.view, this.host, () => !remote.obstacle);
  }

  override create(): void {
    super.create();
    this.host.listen();
    this.soundClock = clockSounds(this, sessionOf(this.remote));
    this.updated({ type: 'room', room: this.room });
  }

  draw(layer: Layer): void {
    const { adapter, remote, strings } = this;
    const { match } = remote;
    const places = place(this.layout);
    this.drawnButtons = idsOf(this.sideButtons());
    this.view.draw(layer, places.board);
    this.syncPanel = this.isResultOpen
      ? () => {}
      : drawPanel(layer, places, {
          adapter,
          session: sessionOf(remote),
          strings,
          language: this.services.settings.current.language,
          aim: this.view.aim,
          title: gameWithId(adapter.id).text(strings).title,
          upper: otherColour(match.colourOf(remote.seat ?? 0)),
          buttons: this.sideButtons(),
          playerOf: (colour) => playerPortrait(remote.playerOf(colour), strings),
          remark: () => null,
          subtitle: () =>
            [adapter.subtitle(remote.start.start.options, strings), this.controls.openingName]
              .filter(Boolean)
              .join(' · '),
          message: () => this.message,
          shownPosition: () => this.host.lookingAt ?? match.position,
          lookAt: (moves) => this.host.lookAt(moves),
        });
  }

  hints(): Hint[] {
    return [
      ...menuHints(this.strings),
      ...this.controls.hints,
      { actions: ['earlier', 'later'], label: this.strings.turns.step },
    ];
  }

  override update(now: number): void {
    this.controls.update();
    this.view.show(this.host.shownPosition, null);
    this.host.showShapes(this.view);
    this.syncPanel();
    this.soundClock();
    super.update(now);
  }

  press(press: Press): boolean {
    if (this.statusLine.press(press) || this.host.press(press) || this.controls.press(press)) return true;
    if (press.menu === 'takeBack') this.act({ type: 'offer', offer: 'takeBack' });
    return press.menu === 'takeBack';
  }

  back(): void {
    if (!this.host.back(this.view)) this.leave();
  }

  override describe(): PageState {
    const game = describeMatch(this.remote, this.view);
    return {
      ...super.describe(),
      game: game && {
        ...game,
        ...this.host.described,
        colour: this.remote.match.colourOf(this.remote.seat ?? 0),
        message: this.message.text,
      },
    };
  }

  protected updated(update: Update): void {
    const { remote } = this;
    const command = update.type === 'command' ? update.command : undefined;
    const isTheirs = command !== undefined && command.seat !== remote.seat;
    if (update.type === 'refused' && update.refusal.cause === 'nothingToTakeBack') this.host.allowed(update.refusal);
    if (command?.type === 'move' && isTheirs) this.announceMove();
    if (command?.type === 'decline' && isTheirs) this.host.tell(this.words.declined);
    if (command?.type === 'offer' && isTheirs) this.services.audio.play('notice');
    this.host.playPremove();
    if (this.isResultOpen) return;
    if (this.standingNews !== this.saidNews) this.say(this.standingNews);
    this.saidNews = this.standingNews;
    if (update.type === 'room' && remote.over && !this.room.playing) this.showResult();
    else if (this.drawnButtons !== idsOf(this.sideButtons())) this.redraw();
  }

  protected override suits(game: unknown): boolean {
    return game instanceof RemoteMatch;
  }

  private get opponent(): Person {
    return this.remote.players[1 - (this.remote.seat ?? 0)] as Person;
  }

  /** As the room has them now. Nobody, if they have gone. */
  private get opponentNow(): Person | undefined {
    return this.room.people.find(({ number }) => number === this.opponent.number);
  }

  /** The opponent's absence, or an offer that waits for its answer. */
  private get standingNews(): string {
    const { opponentNow, remote, words } = this;
    const [{ offer }, name] = [remote.match, this.nameOf(this.opponent)];
    const trouble = opponentNow ? opponentNow.away && words.isAway(name) : words.hasGone(name);
    return trouble || (offer && (offer.seat === remote.seat ? words.offered : words.offers[offer.kind](name))) || '';
  }

  private get message(): Message {
    const { adapter, remote, statusLine, strings } = this;
    const urgent = this.standingNews || adapter.warning?.(this.host.shownPosition, strings);
    const { instruction } = this.controls;
    if (instruction && !urgent && !this.host.lookingAt)
      return statusLine.typed ?? statusLine.note ?? { text: instruction, colour: COLOURS.focus };
    const usual = this.host.lookingAt
      ? strings.turns.lookingBack
      : remote.obstacle
        ? (remote.match.seatToMove !== remote.seat && !remote.over && this.controls.awaited) || ''
        : this.promptOf(adapter.words(strings));
    return (
      statusLine.typed ??
      (urgent ? { text: urgent, colour: COLOURS.focus } : (statusLine.note ?? { text: usual, colour: COLOURS.quiet }))
    );
  }

  private sideButtons(): Button[] {
    const { client, remote, strings, words } = this;
    const { chess, turns } = strings;
    const { offer } = remote.match;
    const action = (id: string, label: string, chosen: RequestOf<'act'>['action']): Button => ({
      id,
      label,
      confirm: () => this.act(chosen),
    });
    const resign = (): void =>
      ask(this, turns.resign, words.leaveQuestion, turns.resign, () => this.act({ type: 'resign' }));
    const offers =
      offer && offer.seat !== remote.seat
        ? [action('accept', chess.accept, { type: 'accept' }), action('decline', chess.decline, { type: 'decline' })]
        : [
            action('takeBack', turns.takeBack, { type: 'offer', offer: 'takeBack' }),
            action('offerDraw', chess.offerDraw, { type: 'offer', offer: 'draw' }),
          ];
    const claim = {
      id: 'claim',
      label: words.claim,
      main: true,
      confirm: () => client.send({ type: 'claim', game: remote.game }),
    };
    const { choices, askingPassButtons } = this.controls;
    return [
      ...(!this.opponentNow ? [claim] : offer || choices.length === 0 ? offers : []),
      ...choices,
      ...askingPassButtons,
      { id: 'resign', label: turns.resign, confirm: resign },
      this.sayButton,
    ];
  }

  private act(action: RequestOf<'act'>['action']): void {
    this.remote.act(action, performance.now());
    this.focusOn('board');
  }

  private play(move: string): Rejection | null {
    const rejection = this.remote.play(move, performance.now());
    if (!rejection) this.announceMove();
    return rejection;
  }

  private announceMove(): void {
    const { adapter, strings } = this;
    const { position } = this.remote;
    this.host.lookingAt = null;
    this.statusLine.clearNote();
    this.services.audio.play(adapter.soundOf(position));
    this.say(spokenMove(adapter, position, strings, this.services.settings.current.language));
    this.say(this.controls.instruction ?? '');
  }

  /** Every game of this kind against the opponent's name. */
  private get headToHead(): Section[] {
    const { history, settings } = this.services;
    const { name, face, font } = playerPortrait(this.opponent, this.strings);
    const tally = new Map(onlineTallies(history.own, this.adapter.id)).get(name);
    if (!tally) return [];
    const text = this.words.against(name, career[settings.current.language].tally(tally.won, tally.drawn, tally.lost));
    const draw = (layer: Layer, box: Box): void => {
      layer.panel(box, PANELS.plain);
      layer.caption(face, text, box.inset(12, 4), { size: 20, font });
    };
    return [{ height: 64, priority: 5, spoken: text, draw }];
  }

  private showResult(): void {
    const { remote, strings, words } = this;
    const isWon = remote.match.result?.winner === remote.seat;
    const [title, reason] = matchInWords(remote, strings, words);
    const [main, ...buttons] = this.afterwards();
    const mood = isWon ? 'win' : 'quiet';
    this.isResultOpen = true;
    this.closeAll();
    this.redraw();
    this.services.audio.play(MOODS[mood].sound);
    this.open(
      resultPage(this, {
        title: isWon ? strings.turns.youWin : typeof remote.match.result?.winner === 'number' ? words.youLose : title,
        mood,
        sections: [textSection(reason, 9, COLOURS.text), ...this.headToHead],
        main,
        buttons,
        room: (layout) => place(layout).result,
        back: () => this.go('Room', {}),
      }),
    );
  }
}

function idsOf(buttons: readonly Button[]): string {
  return buttons.map(({ id }) => id).join();
}
