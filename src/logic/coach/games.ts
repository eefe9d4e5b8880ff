import { ChessPosition, type ChessRefusal, START_FEN } from '../chess/position.ts';
import { CHESS_RULES, CHESS_SIDES } from '../chess/variants.ts';
import { OmokPosition, type OmokRefusal } from '../omok/position.ts';
import { LARGEST_SIZE, OMOK_RULES, OMOK_SIDES, OMOK_SIZES } from '../omok/variants.ts';
import type { Archive } from '../shared/archive.ts';
import { TurnGame, termsOf } from '../shared/turns/game.ts';
import { RECENT, REVIEWED, type Reviewed } from '../shared/turns/recent.ts';
import { practiceAfter, type SavedTurns, withoutRecord } from '../shared/turns/saved.ts';
import { RECENT_KEPT, type Replays } from '../tetris/replay/library.ts';
import type { Replay } from '../tetris/replay/record.ts';

export interface BoardRecord {
  readonly game: Reviewed;
  readonly saved: SavedTurns;
}

/** A game of any kind, as the coach is given it. */
export type Recorded = Replay | BoardRecord;

/** A game from a file had no CPU, so this level takes the other side. */
const STAND_IN = '5';

/** The last games of each kind, newest first. */
export function recentGames(archive: Archive, replays: Replays): Recorded[] {
  const boards = REVIEWED.flatMap((game) => archive.all(RECENT[game]).map(({ data }) => ({ game, saved: data })));
  const blocks = (['tetris', 'versus'] as const).flatMap((game) => replays.newestFirst(game).slice(0, RECENT_KEPT));
  return [...boards, ...blocks.map(({ data }) => data)].sort((a, b) => b.saved.savedAt - a.saved.savedAt);
}

export const HISTORIES = { omok: omokHistory, chess: chessHistory } satisfies Record<Reviewed, unknown>;

/** A game's own screen gives the same defaults to choices that it does not know. */
export function chessHistory(saved: SavedTurns): TurnGame<ChessPosition, ChessRefusal> {
  const { rules: named, fen = START_FEN, playOn = 0 } = saved.choices;
  const rules = CHESS_RULES.find((each) => each === named) ?? 'fide';
  const start = ChessPosition.fromFen(fen, rules, Number(playOn));
  return new TurnGame(start.ok ? start.value : ChessPosition.start(rules), termsOf(saved.choices, CHESS_SIDES), saved);
}

export function omokHistory(saved: SavedTurns): TurnGame<OmokPosition, OmokRefusal> {
  const size = OMOK_SIZES.find((each) => String(each) === saved.choices.size) ?? LARGEST_SIZE;
  const rule = OMOK_RULES.find((each) => each === saved.choices.rule) ?? 'freestyle';
  return new TurnGame(OmokPosition.start(size, rule), termsOf(saved.choices, OMOK_SIDES), saved);
}

/**
 * A practice game after some of a finished game's moves. `side` is the player's if the game had no CPU of its own. Draws that the
 * record played on past are passed over only up to here.
 */
export function practiceFromMove(saved: SavedTurns, moves: readonly string[], side: string, now: number): SavedTurns {
  const playOn = saved.choices.playOn && { playOn: String(Math.min(Number(saved.choices.playOn), moves.length)) };
  return practiceAfter({ opponent: STAND_IN, side, ...withoutRecord(saved.choices), ...playOn }, moves, now);
}
