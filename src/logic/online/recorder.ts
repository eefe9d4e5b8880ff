import { type BySeat, otherSeat, PERSON, type Seat } from '../match/seats.ts';
import type { BoardDraft } from '../players/board-records.ts';
import type { Draft } from '../players/game-record.ts';
import { GameSlot } from '../players/game-slot.ts';
import type { History } from '../players/history.ts';
import { keyOfCopy } from '../players/revisions.ts';
import type { Scoreboard } from '../players/scores/scoreboard.ts';
import { tetrisDraft } from '../players/tetris-records.ts';
import { playerHeader } from '../record/tree.ts';
import { VersusGame } from '../tetris/game.ts';
import { RemoteMatch } from './remote-match.ts';
import type { RemoteRound } from './remote-round.ts';
import type { RoomClient } from './room-client.ts';
import type { Person } from './updates.ts';

type NameOf = (person: Person) => string;

/** Why a page is out of its room: by its player's choice, or not. */
type Parting = 'left' | 'cut';

/** Stores each game that this page plays in a room, as its own player had it. A board game is stored move by move. */
export class OnlineRecorder {
  private slot: GameSlot | null = null;

  constructor(
    private readonly client: RoomClient,
    private readonly history: History,
    private readonly scoreboard: Scoreboard,
    private readonly nameOf: NameOf,
  ) {
    client.updates.on(({ type }) => type !== 'log' && type !== 'attack' && this.save());
    this.save();
  }

  /** Of the room's present or last game, if it has been stored. */
  get key(): string | undefined {
    const { copy } = this.slot ?? {};
    return copy?.record.id === this.id ? copy?.key : undefined;
  }

  /** Leaving a game loses it. A board game that is cut short waits, and a round of Versus ends there. */
  save(parting?: Parting): void {
    const { client, history, id, nameOf } = this;
    const { game } = client;
    const draft =
      game instanceof RemoteMatch ? matchDraft(game, nameOf, parting) : game && roundDraft(game, nameOf, parting);
    if (!draft) return;
    if (this.key) this.slot?.save(draft);
    // After a reload, the device may be another player's than when the game ended.
    else if (!draft.result || !history.copiesOf(id).some(({ status }) => status === 'finished')) {
      const record = history.stamp({ ...draft, seats: [history.seated(draft).seats[0], PERSON] } as Draft, id);
      const copy = { key: keyOfCopy(record), record };
      history.put(copy);
      this.slot = new GameSlot(history, this.scoreboard, copy);
    }
  }

  /** A reload arrives at the same one, and so does a new room that goes on from the game. */
  private get id(): string {
    const { game } = this.client;
    const side = game instanceof RemoteMatch ? game.start.start.colours[game.seat ?? 0] : game?.seat;
    return `${game?.start.id}.${side}`;
  }
}

function matchDraft(
  { match, seat, players, start, begun, over }: RemoteMatch,
  nameOf: NameOf,
  parting?: Parting,
): Draft | null {
  const { colours, clocks, tree, ...state } = match.stateAt();
  if (seat === null || !match.haveBothMoved()) return null;
  const ownFirst = <Value>(pair: BySeat<Value>): BySeat<Value> => [pair[seat], pair[otherSeat(seat)]];
  const result =
    parting === 'left' && begun && !over ? { winner: otherSeat(seat), reason: 'resignation' } : match.result;
  const names = players.map((person, index) => [
    playerHeader(start.start.game, match.colourOf(index as Seat)),
    nameOf(person),
  ]);
  return {
    ...start.start,
    ...state,
    ...against(players[otherSeat(seat)] as Person, nameOf),
    colours: ownFirst(colours),
    ...(clocks && { clocks: ownFirst(clocks) }),
    result: result && { ...result, winner: seenFrom(seat, result.winner) },
    tree: { ...tree, headers: { ...tree.headers, ...Object.fromEntries(names) } },
  } as BoardDraft;
}

/** A replay has two boards: one's own, and that of whoever else lasted longest. It stops when either does. */
function roundDraft(
  { boards, seat, rival, players, outcome, start }: RemoteRound,
  nameOf: NameOf,
  parting?: Parting,
): Draft | null {
  const [own, other] = [boards[seat ?? -1], boards[rival]];
  if (seat === null || !own || !other || !(outcome || (parting && own.simulation.stats.pieces > 0))) return null;
  const game = VersusGame.load({
    options: start.options,
    round: start.round,
    wins: [start.wins[seat] ?? 0, start.wins[rival] ?? 0],
    tally: [0, 0],
    steps: Math.min(...[own, other].map(({ simulation }) => simulation.lastStep ?? simulation.steps)),
    logs: [own.log, other.log],
    savedAt: 0,
  });
  game.quit();
  const isLost = parting === 'left' || own.simulation.ending !== null;
  const winner = seenFrom(seat, outcome ? outcome.winner : isLost ? rival : null);
  return {
    ...tetrisDraft(game),
    ...against(players[rival] as Person, nameOf),
    result: { winner, reason: outcome?.by ?? 'quit' },
  };
}

function against(opponent: Person, nameOf: NameOf): Pick<Draft, 'online' | 'anonymous'> {
  return { online: nameOf(opponent), ...(opponent.name === undefined && { anonymous: true }) };
}

/** In a stored game the page's own player has the first seat. */
function seenFrom(seat: number, winner: number | null): Seat | null {
  return winner === null ? null : winner === seat ? 0 : 1;
}
