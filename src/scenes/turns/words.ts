import { clock } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Rejection } from '../../logic/match/commands.ts';
import type { Match } from '../../logic/match/match.ts';
import type { MatchSession } from '../../logic/match/session.ts';
import type { Termination } from '../../logic/match/state.ts';
import { presentColours } from '../../logic/match/state.ts';
import type { BoardDraft } from '../../logic/players/board-records.ts';
import type { Profiles } from '../../logic/players/profiles.ts';
import { isRatedGame } from '../../logic/players/rivals.ts';
import { nameIn, playerHeader } from '../../logic/record/tree.ts';
import { ellipsised } from '../../logic/shared/ellipsis.ts';
import type { Language } from '../../logic/shared/language.ts';
import { type Colour, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import { type Portrait, playerPortrait, rivalPortrait } from '../players/portrait.ts';
import type { GameAdapter } from './game-adapter.ts';

const LONGEST_NAME = 60;

type Vocabulary = Pick<GameAdapter, 'words' | 'ending' | 'explain'>;

type Seated = Pick<BoardDraft, 'game' | 'seats' | 'colours' | 'tree' | 'imported'>;

/** Who has a colour: a rival, a player, a guest, or whoever a file names. */
export function portraitOf(
  record: Seated,
  colour: Colour,
  profiles: Profiles,
  strings: Strings,
): Omit<Portrait, 'face'> & Partial<Portrait> {
  const { game, seats, tree, imported } = record;
  const seat = presentColours(record).indexOf(colour);
  const sitter = seats[seat];
  if (sitter?.kind === 'engine')
    return isRatedGame(game)
      ? rivalPortrait(game, sitter.strength === undefined ? sitter.level : 'match', strings)
      : { name: strings.common.cpu(sitter.level) };
  const written = nameIn(tree, playerHeader(game, colour));
  if (written || imported)
    return { name: ellipsised(written ?? strings[game].colours[colour] ?? '', LONGEST_NAME), font: 'system' };
  const profile = profiles.inSeats(seats)[seat];
  return profile ? playerPortrait(profile, strings) : { name: strings.players.guest };
}

/** As a file has them, by colour. A rival's name would tell another program nothing. */
export function namesOfPlayers(record: Seated, profiles: Profiles, strings: Strings): [string, string] {
  const [, other] = record.seats;
  const nameOf = (colour: Colour): string =>
    other.kind === 'engine' && presentColours(record)[1] === colour
      ? strings.common.cpu(other.level)
      : portraitOf(record, colour, profiles, strings).name;
  return [nameOf(0), nameOf(1)];
}

/** Who won, and why. */
export function resultWords(
  match: Match,
  game: Vocabulary,
  nameOf: (colour: Colour) => string,
  strings: Strings,
): [title: string, reason: string] {
  const { common, turns } = strings;
  const { result, position, seats } = match;
  if (!result) return ['', ''];
  const reason = position.outcome ? game.ending(position, strings) : turns.terminations[result.reason as Termination];
  if (result.winner === null) return [common.draw, result.reason === 'time' ? turns.timeDraw : reason];
  if (seats[1].kind === 'engine' && result.winner === 0) return [turns.youWin, reason];
  return [turns.wins(nameOf(match.colourOf(result.winner))), reason];
}

/** A session gives its commands in order and in time, so the other causes do not reach a player. */
export function rejectionWords(rejection: Rejection, game: Vocabulary, strings: Strings): string {
  const { cause } = rejection;
  if (cause === 'rules') return game.explain(rejection.refusal, strings);
  return strings.turns.rejections[cause === 'notYourTurn' || cause === 'nothingToTakeBack' ? cause : 'over'];
}

/** The last move, with its colour if it has one. */
export function spokenMove<P extends GamePosition>(
  game: Pick<GameAdapter<never, P>, 'words' | 'lastMove' | 'stoneNumber'>,
  position: P,
  strings: Strings,
  language: Language,
): string {
  const name = game.lastMove(position, language);
  return game.stoneNumber?.(position) === null
    ? name
    : `${game.words(strings).colours[otherColour(position.turn)]} ${name}`;
}

/** What the side to move has left. */
export function spokenTime({ clocks, match }: Pick<MatchSession, 'clocks' | 'match'>, { turns }: Strings): string {
  return turns.timeLeft(clock(Math.ceil(clocks[match.seatToMove] / 1000)));
}
