import { FACES } from '../../assets/faces.ts';
import { type OnlineWords, online } from '../../config/strings/online.ts';
import { COLOURS } from '../../config/theme.ts';
import { CODE_LETTERS, parseCode } from '../../logic/online/code.ts';
import { identityOf } from '../../logic/online/requests.ts';
import { parseServerAddress } from '../../logic/online/server-address.ts';
import { setupToResume } from '../../logic/online/setup.ts';
import { seatingOf } from '../../logic/players/board-records.ts';
import { RATED_GAMES, type RatedGame } from '../../logic/players/rivals.ts';
import { CHOICES } from '../../logic/settings/settings.ts';
import { fail, type Result } from '../../logic/shared/result.ts';
import { Connection, type Entry, findServer, type JoinProblem, type ServerInfo } from '../../platform/connection.ts';
import { refuse } from '../file-actions.ts';
import { drawPreview } from '../menu/previews.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { askForText } from '../widgets/ask-text.ts';
import { type Button, button, heading, helpLine } from '../widgets/button.ts';
import { chips } from '../widgets/chips.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import { whileWaiting } from '../widgets/waiting.ts';
import { enterRoom, sceneFor } from './enter.ts';
import { gameChips, setupOf, textsOf } from './setup.ts';

const ADDRESS_LETTERS = '0123456789.:/-abcdefghijklmnopqrstuvwxyz';

/** The way into a room: a new one, a friend's, or a stranger's. */
export class OnlineScene extends Screen {
  readonly firstFocus = 'create';
  private server: Result<ServerInfo, JoinProblem> = fail('noServer');

  constructor(
    services: Services,
    private readonly route: Routes['Online'],
  ) {
    super(services);
  }

  /** A reload does not make another room. */
  override get place(): Routes['Online'] {
    return { room: undefined, setup: undefined, resume: undefined };
  }

  get spoken(): string {
    return this.server.ok ? this.strings.menu.online : this.trouble;
  }

  /** The server that served the page comes before one that was typed, since a friend's link leads there. */
  override async prepare(): Promise<void> {
    const own = location.protocol === 'file:' ? [] : [new URL('.', location.href).href];
    for (const url of [...own, ...[this.remembered.server ?? []].flat()]) {
      this.server = await findServer(url);
      if (this.server.ok || this.server.error === 'otherRelease') return;
    }
  }

  override create(): void {
    super.create();
    this.followRoute();
  }

  draw(layer: Layer): void {
    const { layout, server, strings } = this;
    const [title, body, help, main, others] = layout.content
      .inset(14, 6)
      .centre(860, 620)
      .rows([layout.low ? 48 : 80, 'fill', 44, 58, layout.upright ? 104 : 48], 10);
    const back = { id: 'back', label: strings.common.back, confirm: () => this.back() };
    const [first, ...rest] = [
      ...(server.ok ? this.roomButtons() : []),
      ...(server.ok || server.error === 'noServer'
        ? []
        : [{ id: 'retry', label: strings.common.retry, confirm: () => this.retry() }]),
      ...(server.ok && !this.remembered.server ? [] : [this.serverButton]),
      back,
    ];
    heading(layer, title, strings.menu.online);
    if (server.ok) {
      const choose = (game: RatedGame): void => this.remember({ game });
      const row = gameChips(this, this.chosenGame, choose);
      chips(layer, body.centre(body.width, body.width / 3 + 40), {
        ...row,
        drawInside: (game, cell, colour) => {
          const [picture, name] = cell.inset(12).rows(['fill', 40], 4);
          layer.panel(picture.square, { fill: COLOURS.well, radius: 12 });
          drawPreview(layer, picture.square.inset(6), game, this.services.settings.current.colourBlind)(3500);
          layer.text(row.name(game), name, { font: 'title', size: 30, colour });
        },
      });
    } else {
      const [picture, text] = body.rows([body.height / 3, 'fill']);
      layer.emoji(FACES.match, picture);
      layer.text(this.trouble, text, { size: 20, wrap: true });
    }
    helpLine(layer, help);
    button(layer, main, { ...first, main: true });
    const [rows] = others.rows([rest.length > 2 ? others.height : 48, 'fill']);
    for (const [each, box] of rows.spread(rest, layout.upright ? 2 : rest.length, 8)) button(layer, box, each);
  }

  back(): void {
    this.go('Menu', { focus: 'online' });
  }

  private get words(): OnlineWords {
    return online[this.services.settings.current.language];
  }

  private get trouble(): string {
    const { server, words } = this;
    return server.ok || server.error === 'noServer' ? words.noServerHelp : words.problems[server.error];
  }

  private get remembered(): Partial<Record<'server' | 'game', string>> {
    return this.services.records.get(CHOICES, 'online') ?? {};
  }

  private get chosenGame(): RatedGame {
    return RATED_GAMES.find((game) => game === this.remembered.game) ?? 'versus';
  }

  private remember(choices: Record<string, string>): void {
    this.services.records.put(CHOICES, 'online', { ...this.remembered, ...choices });
    this.redraw();
  }

  private followRoute(): void {
    const { room, setup, resume } = this.route;
    if (!this.server.ok && this.server.error === 'otherRelease') this.offerReload();
    else if (room !== undefined) this.join(room);
    else if (setup) void this.enter({ create: setup });
    else if (resume) void this.resume(resume);
  }

  private async retry(): Promise<void> {
    await whileWaiting(this, this.words.connecting, () => this.prepare());
    if (!this.isCurrent) return;
    if (!this.server.ok) refuse(this, this.words.problems[this.server.error]);
    this.redraw();
    this.followRoute();
  }

  private roomButtons(): Button[] {
    const { words, chosenGame: game } = this;
    const cut = this.services.history.own.find(
      ({ online: opponent, status }) => opponent !== undefined && status === 'waiting',
    );
    const question = {
      id: 'code',
      title: words.code,
      help: words.join.help,
      offered: '',
      action: words.connect,
      letters: CODE_LETTERS,
    };
    return [
      { id: 'create', ...words.create, confirm: () => this.enter({ create: setupOf(this, game) }) },
      {
        id: 'join',
        ...words.join,
        confirm: () => askForText(this, { ...question, submit: (text) => this.join(text) }),
      },
      {
        id: 'quick',
        ...words.quick,
        confirm: () => this.enter({ quick: game }),
      },
      ...(cut ? [{ id: 'resume', ...words.resume, confirm: () => this.resume(cut.key) }] : []),
    ];
  }

  private get serverButton(): Button {
    const { words } = this;
    const submit = async (text: string): Promise<void> => {
      const url = parseServerAddress(text);
      const server = url ? await whileWaiting(this, words.connecting, () => findServer(url)) : null;
      if (!server?.ok) return refuse(this, server ? words.problems[server.error] : words.badAddress);
      this.server = server;
      this.closeAll();
      this.remember({ server: server.value.url });
      this.followRoute();
    };
    const question = {
      id: 'address',
      title: words.server.label,
      help: words.serverHelp,
      action: words.connect,
      letters: ADDRESS_LETTERS,
      submit,
    };
    return {
      id: 'server',
      ...words.server,
      confirm: () => askForText(this, { ...question, offered: this.remembered.server ?? '' }),
    };
  }

  private join(typed: string): void {
    const code = parseCode(/room=(\w+)/.exec(typed)?.[1] ?? typed);
    if (code) void this.enter({ code });
    else refuse(this, this.words.badCode);
  }

  private async resume(key: string): Promise<void> {
    const record = await this.services.history.read(key);
    if (record && 'tree' in record)
      await this.enter({
        create: setupToResume(record, textsOf(record.game, { ...record.options, ...seatingOf(record) })),
      });
  }

  private async enter(entry: Entry): Promise<void> {
    const { server, services, words } = this;
    if (!server.ok) return;
    const connect = async (): ReturnType<typeof Connection.open> => {
      // The link may be opened again by someone who is already in its room.
      const again = 'code' in entry ? await Connection.reopen(entry.code) : null;
      return again?.ok ? again : Connection.open(server.value, entry, identityOf(services.profiles.current));
    };
    const here = services.online.room?.connection;
    if (here && 'code' in entry && here.code === entry.code) return this.go(sceneFor(here.client), {});
    here?.leave();
    const connection = await whileWaiting(this, words.connecting, connect);
    if (!connection.ok)
      return connection.error === 'otherRelease' ? this.offerReload() : refuse(this, words.problems[connection.error]);
    if (!this.isCurrent) return connection.value.leave();
    enterRoom(this, connection.value);
    this.go(sceneFor(connection.value.client), {});
  }

  private offerReload(): void {
    const { strings, words } = this;
    const back = (): void => this.close();
    const buttons = [
      { id: 'reload', label: words.reload, confirm: () => reloadFromServer() },
      { id: 'cancel', label: strings.common.cancel, confirm: back },
    ];
    this.open(
      dialog({ id: 'release', title: strings.menu.online, paragraphs: [words.problems.otherRelease], buttons, back }),
    );
  }
}

/** The service worker would answer with the old page. It is installed again once the new one has loaded. */
async function reloadFromServer(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
