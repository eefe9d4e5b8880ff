import { type OmokRecordProblem, readOmokRecord, savedFromRecord } from '../omok/record.ts';
import { LARGEST_SIZE } from '../omok/variants.ts';
import { ok, type Result } from '../shared/result.ts';
import type { SavedTurns } from '../shared/turns/saved.ts';
import { looksLikeReplay } from '../tetris/replay/record.ts';

/** A piece's move, a capture or a castling. Chess moves without their numbers begin as a list of points does. */
const CHESS_MOVE = /\b([KQRBN][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O)\b/;

/** An Omok record is short, and is read here. The others are left to their workers. Whatever is unknown is tried as PGN. */
export function sortGameFile(text: string, now: number): 'replay' | 'pgn' | Result<SavedTurns, OmokRecordProblem> {
  if (looksLikeReplay(text)) return 'replay';
  const omok = readOmokRecord(text, { size: LARGEST_SIZE, rule: 'freestyle' });
  if (omok.ok) return ok(savedFromRecord(omok.value, now));
  return omok.error.cause === 'wrongKind' || CHESS_MOVE.test(text) ? 'pgn' : omok;
}
