import * as v from 'valibot';
import type { Match } from '../match/match.ts';
import type { Seating } from '../match/options.ts';
import { PERSON, type Player } from '../match/seats.ts';
import { presentColours } from '../match/state.ts';
import { type GameTree, movesOf, treeOf } from '../record/tree.ts';
import { ENGINE_LEVELS } from '../shared/levels.ts';
import { type Colour, otherColour } from '../shared/position.ts';
import { BOARD_GAMES, type BoardGameId, type SetupOf } from './board-games.ts';
import type { BoardRecord, Draft } from './game-record.ts';

export type BoardDraft<Id extends BoardGameId = BoardGameId> = Draft<BoardRecord<Id>>;

/** A game from a file had no CPU, so this level takes the other side when it is played on. */
const STAND_IN = 5;

/** The CPU's strength, for Your match. */
interface Matched {
  readonly strength?: number;
}

/** The colour that a random side comes to against the CPU. Two people are offered no choice of side. */
interface Tossed {
  readonly toss: Colour;
}

/** A new game, for two people unless the options say otherwise. One that begins with a tree is practice. */
export function newBoardDraft<Id extends BoardGameId>(
  game: Id,
  {
    opponent = 'human',
    side: wanted = 0,
    strength = 0,
    toss = 0,
    ...setup
  }: SetupOf<Id> & Partial<Seating & Matched & Tossed>,
  given?: GameTree,
): BoardDraft<Id> {
  const side = wanted !== 'random' ? wanted : opponent === 'human' ? 0 : toss;
  const tree = given ?? treeOf([]);
  const draft: Omit<BoardDraft, 'game' | 'options'> = {
    seats: [PERSON, secondSeat(opponent, strength)],
    colours: [side, otherColour(side)],
    practice: given !== undefined,
    ...(given && { setUp: true }),
    result: null,
    tree,
    commands: movesOf(tree.mainLine),
    elapsed: 0,
    view: {},
  };
  return { game, options: v.parse(BOARD_GAMES[game].setup, setup), ...draft } as BoardDraft<Id>;
}

function secondSeat(opponent: Seating['opponent'], strength: number): Player {
  if (opponent === 'human') return PERSON;
  if (opponent !== 'match') return { kind: 'engine', level: opponent };
  return { kind: 'engine', level: ENGINE_LEVELS.findLast((level) => level <= strength) ?? 1, strength };
}

export function seatingOf({
  seats: [, other],
  colours: [side],
}: Pick<BoardDraft, 'seats' | 'colours'>): Seating & Matched {
  if (other.kind === 'person') return { opponent: 'human', side };
  return other.strength === undefined
    ? { opponent: other.level, side }
    : { opponent: 'match', side, strength: other.strength };
}

/**
 * A practice game after some of a game's moves, against the same opponent. `side` is the player's if the game was not
 * theirs. Draws that the record played on past are passed over only up to here.
 */
export function practiceFromMove(record: BoardDraft, plies: number, side: Colour): BoardDraft {
  const { game, options, tree, imported, view } = record;
  const playOn = 'playOn' in options && { playOn: Math.min(options.playOn ?? 0, plies) };
  const played = treeOf(movesOf(tree.mainLine.slice(0, plies)));
  const [first] = presentColours({ colours: [side, otherColour(side)], tree: played });
  const seating: Seating = imported ? { opponent: STAND_IN, side: first } : seatingOf(record);
  return { ...newBoardDraft(game, { ...options, ...playOn, ...seating }, played), view };
}

/** With whatever result the rules give it. */
export function playedThrough<Of extends BoardDraft>(draft: Of, matchOf: (draft: Of) => Match): Of {
  return { ...draft, result: matchOf(draft).result };
}

/** The colour of the CPU, or of an opponent in a room. Null if both players were here. */
export function rivalColourOf(record: BoardDraft): Colour | null {
  return record.seats[1].kind === 'engine' || record.online !== undefined ? presentColours(record)[1] : null;
}
