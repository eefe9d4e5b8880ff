import coin from 'emoji:coin';
import { PANELS } from '../../assets/panels.ts';
import { COLOURS, GAME_LOOKS, type World } from '../../config/theme.ts';
import { RemoteMatch } from '../../logic/online/remote-match.ts';
import { RemoteRound } from '../../logic/online/remote-round.ts';
import { identityOf } from '../../logic/online/requests.ts';
import type { Person, RoomView, Update } from '../../logic/online/updates.ts';
import { copyOrShow } from '../copy.ts';
import type { PageState } from '../page-state.ts';
import { listDialog } from '../turns/dialogs.ts';
import { type Button, button } from '../widgets/button.ts';
import { ask, closing, dialog } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box, Layout } from '../widgets/layout.ts';
import { changePlayer } from './change-player.ts';
import { adapterOf, matchInWords, roundInWords } from './games.ts';
import { drawInvitation, type Invitation, invitationDialog, spokenCode } from './invitation.ts';
import { drawPeople } from './people.ts';
import { RoomScreen } from './room-screen.ts';
import { askForSetup, setupInWords } from './setup.ts';
import { drawComing, drawWatched, type Watched } from './watch.ts';

const PHRASE_STAYS_MS = 4000;

/** A room for whoever is not playing: the invitation, the game in play, and everyone in it. */
export class RoomScene extends RoomScreen {
  private readonly said = new Map<number, string>();
  private watched!: Watched;
  private drawnWorld?: World;
  private saidSetup = '';
  private listed: readonly Person[] = [];

  get firstFocus(): string {
    return this.room.people.length < 2 ? 'copyLink' : this.mainButton.id;
  }

  get spoken(): string {
    return `${spokenCode(this.invitation)}. ${this.setupWords}`;
  }

  override get world(): World {
    return GAME_LOOKS[this.room.setup.game].world;
  }

  /** A game that starts then does not spend its countdown waiting for its code. */
  override create(): void {
    super.create();
    this.introducePlayer();
    this.own(this.services.profiles.changes.on(() => this.introducePlayer()));
    this.redrawOn(this.services.profiles.changes);
    this.saidSetup = this.setupWords;
    for (const loading of [import('./match.ts'), import('./round.ts')]) loading.catch(() => {});
  }

  draw(layer: Layer): void {
    const { client, layout, room, words } = this;
    const places = place(layout, room, !room.playing && (!client.game || room.people.length < 2));
    this.drawnWorld = this.world;
    button(layer, places.main, { ...this.mainButton, main: true, area: 'buttons' });
    if (places.invitation) drawInvitation(layer, places.invitation, this.invitation);
    this.drawSetup(layer, places.setup);
    this.drawGame(layer, places.game);
    if (places.heading) {
      layer.text(words.tonight, places.heading, { font: 'title', size: 30, align: 'left' });
      layer.text(words.wins, places.heading, { size: 15, colour: COLOURS.quiet, align: 'right' });
    }
    this.listed = this.drawPeople(layer, places.people);
    const others = [
      ...(layout.compact ? [this.sayButton] : this.phraseButtons()),
      this.roomButton,
      { id: 'leave', label: words.leave, confirm: () => this.leave() },
    ];
    for (const [each, box] of places.buttons.grid(others, others.length, 8))
      button(layer, box, { size: 17, ...each, area: 'buttons' });
  }

  override update(now: number): void {
    this.watched.sync();
    super.update(now);
  }

  back(): void {
    this.top.focus.set('leave');
  }

  override describe(): PageState {
    return { ...super.describe(), game: this.watched.describe() };
  }

  protected updated(update: Update): void {
    const { game } = this.client;
    if (update.type === 'command' && update.command.type === 'move' && game instanceof RemoteMatch)
      this.services.audio.play(adapterOf(game).soundOf(game.position));
    if (update.type !== 'room' && update.type !== 'match' && update.type !== 'round') return;
    this.introducePlayer();
    if (this.setupWords !== this.saidSetup) this.say(this.setupWords);
    this.saidSetup = this.setupWords;
    if (this.world === this.drawnWorld) this.redraw();
    else this.relayOut();
    if (this.base.focus.current?.id === 'copyLink' && this.room.seated.length > 1) this.focusOn(this.mainButton.id);
  }

  protected override heard(person: Person, phrase: string): void {
    const { number } = person;
    if (!this.listed.some((each) => each.number === number)) {
      super.heard(person, phrase);
      return;
    }
    this.said.set(number, phrase);
    this.say(`${this.nameOf(person)}: ${phrase}`);
    this.services.audio.play('notice');
    this.time.delayedCall(
      PHRASE_STAYS_MS,
      () => this.said.get(number) === phrase && this.said.delete(number) && this.redraw(),
    );
    this.redraw();
  }

  /** Tells the room who has this device, if it has that wrong. So a change that is made during a cut arrives after it. */
  private introducePlayer(): void {
    const identity = identityOf(this.services.profiles.current);
    const own = this.room.people.find(({ number }) => number === this.client.you);
    if (own && (['name', 'picture', 'profile'] as const).some((field) => own[field] !== identity[field]))
      this.client.send({ type: 'identity', identity });
  }

  private get setupWords(): string {
    return setupInWords(this.room.setup, this.strings).join(' · ');
  }

  private get invitation(): Invitation {
    const { connection, link, strings, words } = this;
    const copy = { id: 'copyLink', label: strings.turns.copyLink, confirm: () => copyOrShow(this, link) };
    return { code: connection.code, link, reachable: connection.server.invitation !== null, words, copy };
  }

  private get mainButton(): Button {
    const { client, room, words } = this;
    const { ready = false } = room.people.find(({ number }) => number === client.you) ?? {};
    if (room.seated.includes(client.you))
      return {
        id: 'ready',
        label: ready ? words.notReady : words.ready,
        confirm: () => client.send({ type: 'ready', ready: !ready }),
      };
    const queued = room.queue.includes(client.you);
    return {
      id: 'queue',
      label: queued ? words.takeCoin : words.coin,
      emoji: coin,
      confirm: () => client.send({ type: 'queue', queued: !queued }),
    };
  }

  private get roomButton(): Button {
    const { client, room, strings, words } = this;
    const back = (): void => this.close();
    const entry = (id: string, label: string, confirm: () => unknown): Button => closing(this, { id, label, confirm });
    const lock = entry('lock', room.locked ? words.unlock : words.lock, () =>
      client.send({ type: 'lock', locked: !room.locked }),
    );
    const buttons = [
      ...(room.host === client.you ? [lock] : []),
      entry('invite', words.invite, () => this.open(invitationDialog(this.invitation, strings.common.close, back))),
      entry('changePlayer', words.changePlayer, () => changePlayer(this, words.changePlayer)),
      ...(room.seated.includes(client.you)
        ? [entry('stand', words.stand, () => client.send({ type: 'queue', queued: false }))]
        : []),
      entry('close', strings.common.close, () => {}),
    ];
    return {
      id: 'room',
      label: words.room,
      confirm: () => this.open(listDialog('room', words.room, buttons, back)),
    };
  }

  private drawPeople(layer: Layer, box: Box): Person[] {
    const { client, room, said, strings, words } = this;
    const remove = room.host === client.you ? (person: Person): void => this.askToRemove(person) : undefined;
    return drawPeople(layer, box, {
      room,
      you: client.you,
      strings,
      words,
      said,
      remove,
      changePlayer: () => changePlayer(this, words.changePlayer),
      showAll: () => this.showEveryone(),
    });
  }

  private showEveryone(): void {
    const back = (): void => this.close();
    const content = { height: 420, draw: (layer: Layer, box: Box) => void this.drawPeople(layer, box) };
    const buttons = [{ id: 'close', label: this.strings.common.close, confirm: back }];
    this.open(dialog({ id: 'everyone', title: this.words.tonight, width: 640, content, buttons, back }));
  }

  private askToRemove(person: Person): void {
    const { client, words } = this;
    ask(this, words.remove(this.nameOf(person)), words.removeHelp, words.removeYes, () =>
      client.send({ type: 'remove', person: person.number }),
    );
  }

  /** For the host, it is the way to change the game. */
  private drawSetup(layer: Layer, box: Box): void {
    const { client, layout, room, strings, words } = this;
    const [title, options] = setupInWords(room.setup, strings);
    const mayChange = room.host === client.you && !room.playing;
    const inside = box.inset(layout.compact ? 4 : 12, layout.compact ? 0 : 10);
    const [text, change] = layout.compact
      ? inside.columns(['fill', mayChange ? 96 : 0], 4)
      : inside.rows(['fill', 42], 4);
    const lines = layout.compact ? [this.setupWords] : [title, options, words.winnerStays];
    const choose = (): void =>
      askForSetup(this, words.changeGame, room.setup.game, (setup) => client.send({ type: 'setup', setup }));
    layer.panel(box, PANELS.plain);
    layer.text(lines.join('\n'), text, { size: 16, wrap: true });
    if (mayChange)
      button(layer, change, {
        id: 'changeGame',
        label: layout.compact ? words.change : words.changeGame,
        size: 17,
        area: 'invitation',
        confirm: choose,
      });
    else if (!layout.compact) layer.text(words.hostChooses, change, { size: 15, colour: COLOURS.quiet });
  }

  /** The one in play, or else the last, or else a picture of the next. */
  private drawGame(layer: Layer, box: Box): void {
    const { client, connection, room, strings, words } = this;
    const last = client.game instanceof RemoteMatch && client.game.calledOff ? null : client.game;
    const game = (last instanceof RemoteMatch ? last.start.start.game : 'versus') === room.setup.game ? last : null;
    const [top, body] = box.rows([this.layout.compact ? 28 : 44, 'fill'], 4);
    if (room.playing) {
      const wins = game instanceof RemoteRound && game.start.options.wins > 1 ? game.start.wins.join(' : ') : '';
      const [badge, score] = top.centre(wins ? 80 + 40 * (game?.players.length ?? 0) : 72).columns([72, 'fill'], 8);
      layer.panel(badge.centre(72, 26), { fill: COLOURS.wrong, radius: 6 });
      layer.text(words.live, badge, { size: 17, colour: COLOURS.ink });
      layer.text(wins, score, { font: 'title', size: top.height * 0.8 });
    } else {
      const ending =
        game instanceof RemoteMatch
          ? matchInWords(game, strings, words)[0]
          : game && roundInWords(game, strings, 'wonMatch');
      const waiting = connection.isQuickMatch && !last ? words.searching : words.waiting;
      const next = room.seated.length < 2 ? waiting : words.getReady;
      layer.text(ending && this.layout.compact ? ending : [ending, next].filter(Boolean).join('\n'), top, {
        size: 17,
        wrap: true,
        font: ending ? 'system' : 'body',
      });
    }
    this.watched = game ? drawWatched(this, layer, body, game) : drawComing(this, layer, body, room.setup.game);
    this.watched.sync();
  }
}

type Places = Record<'setup' | 'game' | 'people' | 'main' | 'buttons', Box> &
  Partial<Record<'invitation' | 'heading', Box>>;

/** On a phone, the invitation gives its room to the game once there is one. */
function place({ content, upright, low }: Layout, { playing }: RoomView, isGathering: boolean): Places {
  if (upright) {
    const [invitation, setup, game, people, main, buttons] = content
      .inset(10, 6)
      .rows([isGathering ? 176 : 0, 44, 'fill', playing ? 96 : 130, 54, 46], 6);
    return { invitation: isGathering ? invitation : undefined, setup, game, people, main, buttons };
  }
  if (low) {
    const [left, game, right] = content.inset(8, 6).columns([210, 'fill', 290], 10);
    const [setup, people, main, buttons] = right.rows([44, 'fill', 52, 46], 8);
    return { invitation: left, setup, game, people, main, buttons };
  }
  const [body, buttons] = content.inset(28, 20).rows(['fill', 48], 16);
  const [left, game, right] = body.columns([250, 'fill', 390], 24);
  const [[invitation, setup], [heading, people, main]] = [
    left.rows([410, 'fill'], 12),
    right.rows([48, 'fill', 62], 10),
  ];
  return { invitation, setup, game, heading, people, main, buttons };
}
