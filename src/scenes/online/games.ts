import type { Strings } from '../../config/strings/index.ts';
import type { OnlineWords } from '../../config/strings/online.ts';
import type { MatchSession } from '../../logic/match/session.ts';
import type { RemoteMatch } from '../../logic/online/remote-match.ts';
import type { RemoteRound } from '../../logic/online/remote-round.ts';
import type { RoomClient } from '../../logic/online/room-client.ts';
import type { Attack, Person } from '../../logic/online/updates.ts';
import { Emitter } from '../../logic/shared/emitter.ts';
import type { Colour, GamePosition } from '../../logic/shared/position.ts';
import type { Duel } from '../../logic/tetris/game.ts';
import type { LoggedBoard } from '../../logic/tetris/log.ts';
import { describePlayer } from '../../logic/tetris/page-state.ts';
import { CHESS_ADAPTER } from '../chess/adapter.ts';
import { OMOK_ADAPTER } from '../omok/adapter.ts';
import { showsNumbers } from '../omok/numbers.ts';
import type { PageState } from '../page-state.ts';
import { playerPortrait } from '../players/portrait.ts';
import type { Screen } from '../screen.ts';
import { type BoardHost, type BoardView, boardConfig } from '../turns/board-view.ts';
import type { GameAdapter } from '../turns/game-adapter.ts';
import { resultWords } from '../turns/words.ts';

export function adapterOf({ start }: RemoteMatch): GameAdapter {
  return { omok: OMOK_ADAPTER, chess: CHESS_ADAPTER }[start.start.game] as unknown as GameAdapter;
}

/** With this page's own side at the bottom. */
export function viewOf(screen: Screen, host: BoardHost<GamePosition>, remote: RemoteMatch): BoardView<GamePosition> {
  const draft = remote.start.start;
  return adapterOf(remote).makeView(boardConfig(screen), host, {
    ...draft,
    view: {
      flipped: remote.match.colourOf(remote.seat ?? 0) !== draft.colours[0],
      numbered: showsNumbers(screen.services),
    },
  });
}

export function describeMatch(remote: RemoteMatch, view: BoardView<GamePosition>): PageState['game'] {
  const { position, match, over } = remote;
  return {
    status: over ? 'over' : 'playing',
    cursor: view.cursor,
    ...adapterOf(remote).describe(position, match.outcome, view),
  };
}

/** The boards are in the order of the seats. */
export function describeRound(round: RemoteRound): PageState['game'] {
  return {
    status: round.statusAt(performance.now()),
    players: round.boards.map(({ simulation }) => describePlayer(simulation)),
    outcome: structuredClone(round.outcome),
    wins: round.wins,
  };
}

/** This page's own board first, and then its rival's. The tally is the evening's. */
export function duelOf(round: RemoteRound, client: RoomClient): Duel {
  const seats = [round.seat ?? 0, round.rival];
  const pair = <Value>(of: (seat: number) => Value): [Value, Value] => seats.map(of) as [Value, Value];
  const winsOf = ({ number, wins }: Person): number =>
    client.room?.people.find((each) => each.number === number)?.wins ?? wins;
  const attacks = new Emitter<Attack>();
  round.attacks.on((attack) => attacks.emit({ ...attack, from: seats.indexOf(attack.from) }));
  return {
    options: round.start.options,
    players: pair((seat) => round.boards[seat] as LoggedBoard),
    referee: { attacks },
    get wins() {
      return pair((seat) => round.wins[seat] ?? 0);
    },
    get tally() {
      return pair((seat) => winsOf(round.players[seat] as Person));
    },
  };
}

/** Who won it. */
export function roundInWords(
  { players, outcome }: RemoteRound,
  strings: Strings,
  what: 'wonRound' | 'wonMatch',
): string {
  const winner = players[outcome?.winner ?? -1];
  return winner ? strings.versus[what](playerPortrait(winner, strings).name) : strings.common.draw;
}

/** How it ended, and why. */
export function matchInWords(remote: RemoteMatch, strings: Strings, words: OnlineWords): readonly [string, string] {
  const nameOf = (colour: Colour): string => playerPortrait(remote.playerOf(colour), strings).name;
  return remote.calledOff
    ? [words.calledOff, words.calledOffHelp]
    : resultWords(remote.match, adapterOf(remote), nameOf, strings);
}

/** What the players' cards and the clock's sounds ask of a game. */
export function sessionOf(
  remote: RemoteMatch,
): Pick<MatchSession, 'match' | 'thinking' | 'clocks' | 'status' | 'count' | 'obstacle'> {
  return {
    ...{ match: remote.match, thinking: false, status: 'playing', count: 0 },
    get obstacle() {
      return remote.obstacle;
    },
    get clocks() {
      return remote.clocksAt(performance.now());
    },
  };
}
