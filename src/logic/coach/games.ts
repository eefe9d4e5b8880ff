import { ChessPosition, type ChessRefusal, START_FEN } from '../chess/position.ts';
import { CHESS_RULES } from '../chess/variants.ts';
import { OmokPosition, type OmokRefusal } from '../omok/position.ts';
import { LARGEST_SIZE, OMOK_RULES, OMOK_SIZES } from '../omok/variants.ts';
import type { Archive } from '../shared/archive.ts';
import { ENGINE_LEVELS } from '../shared/levels.ts';
import type { Position } from '../shared/position.ts';
import { TurnGame } from '../shared/turns/game.ts';
import { RECENT } from '../shared/turns/recent.ts';
import type { SavedTurns } from '../shared/turns/saved.ts';
import { RECENT_KEPT, type Replays } from '../tetris/replay/library.ts';
import type { Replay } from '../tetris/replay/record.ts';

export interface BoardRecord {
  readonly game: 'omok' | 'chess';
  readonly saved: SavedTurns;
}

/** A game of any kind, as the coach is given it. */
export type Recorded = Replay | BoardRecord;

/** The value of `side` for the colour that moves second. */
const SECOND = { omok: 'white', chess: 'black' };

/** The last games of each kind, newest first. */
export function recentGames(archive: Archive, replays: Replays): Recorded[] {
  const boards = (['omok', 'chess'] as const).flatMap((game) =>
    archive.all(RECENT[game]).map(({ data }) => ({ game, saved: data })),
  );
  const blocks = (['tetris', 'versus'] as const).flatMap((game) => replays.newestFirst(game).slice(0, RECENT_KEPT));
  return [...boards, ...blocks.map(({ data }) => data)].sort((a, b) => b.saved.savedAt - a.saved.savedAt);
}

/** A game's own screen gives the same defaults to choices that it does not know. */
export function chessHistory(saved: SavedTurns): TurnGame<ChessPosition, ChessRefusal> {
  const { rules: named, fen = START_FEN, playOn = 0 } = saved.choices;
  const rules = CHESS_RULES.find((each) => each === named) ?? 'fide';
  const start = ChessPosition.fromFen(fen, rules, Number(playOn));
  return historyOf(start.ok ? start.value : ChessPosition.start(rules), { game: 'chess', saved });
}

export function omokHistory(saved: SavedTurns): TurnGame<OmokPosition, OmokRefusal> {
  const size = OMOK_SIZES.find((each) => String(each) === saved.choices.size) ?? LARGEST_SIZE;
  const rule = OMOK_RULES.find((each) => each === saved.choices.rule) ?? 'freestyle';
  return historyOf(OmokPosition.start(size, rule), { game: 'omok', saved });
}

function historyOf<P extends Position<P, Refusal>, Refusal>(
  start: P,
  { game, saved }: BoardRecord,
): TurnGame<P, Refusal> {
  const opponent = ENGINE_LEVELS.find((level) => String(level) === saved.choices.opponent) ?? 'human';
  return new TurnGame(start, { opponent, side: saved.choices.side === SECOND[game] ? 1 : 0, time: null }, saved);
}
