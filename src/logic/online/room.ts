import * as v from 'valibot';
import { otherColour } from '../shared/position.ts';
import { newVersus } from '../tetris/saved.ts';
import type { Broadcast, HostedGame } from './hosted-game.ts';
import { HostedMatch } from './hosted-match.ts';
import { HostedRound } from './hosted-round.ts';
import { Lobby } from './lobby.ts';
import { type Identity, type Request, requestSchema, type Setup } from './requests.ts';
import { type Terms, termsOf } from './setup.ts';
import type { Person, Refusal, RoomView, RoundSnapshot, Update } from './updates.ts';

/** Long enough to see who won a round. */
const BETWEEN_ROUNDS_MS = 4000;
const BETWEEN_PHRASES_MS = 1000;

type Series = Pick<RoundSnapshot, 'options' | 'round' | 'wins'>;

/** What a room needs of whatever carries its messages. People are named by their numbers. */
export interface Transport {
  send(person: number, update: Update): void;
  broadcast(update: Update, except?: number): void;
  /** Ends their connection. The room has already let them go. */
  expel(person: number): void;
  newSeed(): number;
}

/** A room on the server: who is in it, what is played, and what each of them may ask. It trusts no request. */
export class Room {
  locked = false;
  private readonly lobby = new Lobby();
  /** The one in play, or else the last. */
  private game: HostedGame | null = null;
  private games = 0;
  private gameId = '';
  /** From the start of a match to its end, through all its rounds. */
  private playing = false;
  private series: Series | null = null;
  private nextRoundAt = Infinity;
  private readonly lastSpoke = new Map<number, number>();
  private shown = '';

  constructor(
    private setup: Setup,
    private terms: Terms,
    private readonly transport: Transport,
  ) {}

  get view(): RoomView {
    const { lobby, setup, locked, playing } = this;
    const { people, host, seated, queue } = lobby;
    return { people, host, seated: [...seated], queue: [...queue], setup, locked, playing };
  }

  get hasPlayed(): boolean {
    return this.game !== null;
  }

  /** Gives their number. Between matches they take a seat if one is free. Otherwise they watch. Call `welcome` next. */
  join(identity: Identity): number {
    const { lobby } = this;
    const number = lobby.add(identity);
    if (!this.playing && lobby.seated.length < this.terms.seats) lobby.enqueue(number);
    return number;
  }

  /** For someone who has arrived, or is back. */
  welcome(number: number, now: number): void {
    const { game, transport } = this;
    this.lobby.change(number, { away: false });
    transport.send(number, { type: 'you', number });
    if (game) transport.send(number, { ...game.snapshot(now), id: this.gameId });
    this.shown = '';
    this.carryOn(now);
  }

  /** Their connection is down. A round of Versus does not wait for them as long as the room does. */
  drop(number: number, now: number): void {
    this.lobby.change(number, { away: true });
    this.carryOn(now);
  }

  leave(number: number, how: 'left' | 'lost', now: number): void {
    const seat = this.seatOf(number);
    this.lobby.remove(number);
    this.lastSpoke.delete(number);
    if (seat >= 0) this.game?.leave(seat, how, now);
    this.carryOn(now);
  }

  receive(number: number, message: unknown, now: number): void {
    if (!this.lobby.has(number)) return;
    const request = v.safeParse(requestSchema, message);
    const refusal: Refusal | null = request.success ? this.handle(number, request.output, now) : { cause: 'malformed' };
    if (refusal) this.transport.send(number, { type: 'refused', refusal });
    // Moves and logs are nearly all the traffic, and change nothing else until the game ends.
    if (!refusal && (!request.success || !('game' in request.output))) this.carryOn(now);
    else this.followGame(now);
  }

  tick(now: number): void {
    if (!this.playing) return;
    this.game?.tick(now);
    if (now >= this.nextRoundAt) this.startRound(this.game?.players ?? [], now);
    this.followGame(now);
  }

  private handle(number: number, request: Request, now: number): Refusal | null {
    const { lobby, playing } = this;
    if ('game' in request) {
      const seat = this.seatOf(number);
      if (request.game !== this.games) return { cause: 'stale' };
      return seat < 0 || !this.game ? { cause: 'notSeated' } : this.game.receive(seat, request, now);
    }
    switch (request.type) {
      case 'say':
        if (now - (this.lastSpoke.get(number) ?? -Infinity) < BETWEEN_PHRASES_MS) return { cause: 'tooOften' };
        this.lastSpoke.set(number, now);
        this.transport.broadcast({ type: 'said', person: number, phrase: request.phrase });
        return null;
      case 'ready':
        if (playing || !lobby.seated.includes(number)) return { cause: playing ? 'notNow' : 'notSeated' };
        lobby.change(number, { ready: request.ready });
        return null;
      case 'identity':
        if (playing && lobby.seated.includes(number)) return { cause: 'notNow' };
        lobby.handOver(number, request.identity);
        return null;
      case 'queue':
        if (playing && lobby.seated.includes(number)) return { cause: 'notNow' };
        lobby[request.queued ? 'enqueue' : 'stand'](number);
        return null;
      default:
        return number === lobby.host ? this.obeyHost(request, now) : { cause: 'notHost' };
    }
  }

  private obeyHost(request: Extract<Request, { type: 'setup' | 'lock' | 'remove' }>, now: number): Refusal | null {
    const { lobby, playing } = this;
    if (request.type === 'lock') this.locked = request.locked;
    else if (request.type === 'remove') {
      const { person } = request;
      // Or a host could win any game by removing the opponent.
      const isOpponent = playing && lobby.seated.includes(person) && lobby.seated.includes(lobby.host);
      if (person === lobby.host || !lobby.has(person) || isOpponent) return { cause: 'notNow' };
      this.leave(person, 'left', now);
      this.transport.expel(person);
    } else {
      const terms = playing ? null : termsOf(request.setup);
      if (!terms) return { cause: playing ? 'notNow' : 'badSetup' };
      [this.setup, this.terms] = [request.setup, terms];
      lobby.unready();
    }
    return null;
  }

  private seatOf(number: number): number {
    return this.game?.players.findIndex((player) => player.number === number) ?? -1;
  }

  /** Seats the queue, starts a match once all are ready, and tells everyone of what has changed. */
  private carryOn(now: number): void {
    const { lobby } = this;
    this.concludeGame(now);
    if (!this.playing) lobby.fill(this.terms.seats);
    const players = lobby.seatedPeople;
    if (!this.playing && players.length >= 2 && players.every(({ ready, away }) => ready && !away))
      this.startMatch(players, now);
    const room = this.view;
    const shown = JSON.stringify(room);
    if (shown !== this.shown) this.transport.broadcast({ type: 'room', room });
    this.shown = shown;
  }

  private followGame(now: number): void {
    if (this.hasJustEnded) this.carryOn(now);
  }

  private get hasJustEnded(): boolean {
    return this.playing && this.nextRoundAt === Infinity && Boolean(this.game?.ending);
  }

  private concludeGame(now: number): void {
    const { game, lobby, series } = this;
    if (!game?.ending || !this.hasJustEnded) return;
    const { winner, calledOff } = game.ending;
    const players = game.players.map(({ number }) => number);
    if (series) {
      const wins = series.wins.map((count, seat) => count + Number(seat === winner));
      this.series = { ...series, wins, round: series.round + 1 };
      const isDecided = series.options.wins === 1 || wins.includes(series.options.wins);
      if (!isDecided && lobby.seated.length >= 2) this.nextRoundAt = now + BETWEEN_ROUNDS_MS;
      if (this.nextRoundAt < Infinity) return;
    }
    [this.playing, this.series] = [false, null];
    lobby.unready();
    if (calledOff) return;
    lobby.conclude(players, players[winner ?? -1], this.terms.seats);
    this.changeSides();
  }

  /** The next game begins at the start, and whoever is first seated has the other colour. */
  private changeSides(): void {
    const { from: _from, ...setup } = this.setup;
    const [last, next] = [this.terms, termsOf(setup)];
    if (!next || !('draft' in last) || !('draft' in next)) return;
    const [first] = last.draft.colours;
    [this.setup, this.terms] = [setup, { ...next, draft: { ...next.draft, colours: [otherColour(first), first] } }];
  }

  private startMatch(players: readonly Person[], now: number): void {
    const { terms } = this;
    this.playing = true;
    if ('draft' in terms) {
      this.start(new HostedMatch(++this.games, players, terms.draft, this.broadcastTo(players), now), now);
    } else {
      const { options } = newVersus(terms.options, this.transport.newSeed());
      this.series = { options, round: 0, wins: players.map(() => 0) };
      this.startRound(players, now);
    }
  }

  private startRound(players: readonly Person[], now: number): void {
    const round = new HostedRound(++this.games, players, this.series as Series, this.broadcastTo(players), now);
    this.nextRoundAt = Infinity;
    this.start(round, now);
    for (const [seat, { number }] of players.entries()) if (!this.lobby.has(number)) round.leave(seat, 'left', now);
  }

  private start(game: HostedGame, now: number): void {
    const { transport } = this;
    this.game = game;
    this.gameId =
      this.setup.from?.id ?? [transport.newSeed(), transport.newSeed()].map((part) => part.toString(36)).join('-');
    transport.broadcast({ ...game.snapshot(now), id: this.gameId });
  }

  private broadcastTo(players: readonly Person[]): Broadcast {
    return (update, exceptSeat) => this.transport.broadcast(update, players[exceptSeat ?? -1]?.number);
  }
}
