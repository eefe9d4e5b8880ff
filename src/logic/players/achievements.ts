import { HINT, TAKE_BACK } from '../match/commands.ts';
import { presentColours } from '../match/state.ts';
import type { BoardRecord, GameRecord, RecordOf } from './game-record.ts';

export const MOST_STARS = 3;

/** What a record earns from its rival, each star needing the one before. Your match gives none. */
export function starsOf(record: GameRecord): number {
  const [, other] = record.seats;
  if (record.imported || record.result?.winner !== 0 || other?.kind !== 'engine' || other.strength !== undefined)
    return 0;
  const tests = 'tree' in record ? boardStars(record) : record.game === 'versus' ? versusStars(record) : [];
  return [...tests, false].indexOf(false);
}

/** A win from the usual start; one without a hint or a take-back; and that as the side which moves second. */
function boardStars({ practice, setUp, options, commands, colours, tree }: BoardRecord): boolean[] {
  const wasHelped = commands.some((command) => command === HINT || command === TAKE_BACK);
  const fromStart = !setUp && !('fen' in options && options.fen);
  return [fromStart && (!practice || wasHelped), !practice, presentColours({ colours, tree })[0] === 1];
}

/** A match won; one of several rounds; and that without losing a round. */
function versusStars({ practice, options, series }: RecordOf<'versus'>): boolean[] {
  const [own, others] = series.wins;
  return [!practice && own + 1 === options.wins, options.wins > 1, others === 0];
}

/** Those that a record names, and those that it shows without being played through. */
export function achievementsOf(record: GameRecord): string[] {
  const stored = record.feats ?? [];
  if (record.result?.winner !== 0) return stored;
  return [...stored, ...Object.entries(shownBy(record)).flatMap(([name, done]) => (done ? name : []))];
}

function shownBy(record: GameRecord): Record<string, unknown> {
  if (record.game === 'versus') {
    const { options, series } = record;
    return { comeback: options.wins > 1 && series.wins.every((wins) => wins + 1 === options.wins) };
  }
  if (record.game !== 'chess') return {};
  const { tree, colours, options, result } = record;
  return {
    checkmate: result?.reason === 'checkmate',
    // A move is four characters, and a fifth names the new piece.
    promotion: tree.mainLine.some(({ move }, ply) => ply % 2 === colours[0] && move.length === 5),
    clock: options.time,
  };
}
