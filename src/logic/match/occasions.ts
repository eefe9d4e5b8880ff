import type { Match } from './match.ts';

/** What a move can do that is worth a word. */
const MAJOR_EVENTS = ['openFour', 'doubleFour', 'fourThree', 'doubleThree', 'queen', 'promotion'] as const;
export type MoveEvent = (typeof MAJOR_EVENTS)[number] | 'three' | 'four' | 'block' | 'piece' | 'check';

/** What the CPU speaks of. `ply` is the move that did it, from 0. */
export type Occasion =
  | { readonly kind: 'greeting' }
  | { readonly kind: 'move'; readonly event: MoveEvent; readonly own: boolean; readonly ply: number }
  /** The cause is the result's reason, or the event that forced a five. */
  | { readonly kind: 'won' | 'lost' | 'drawn'; readonly cause: string };

/** After a remark, only a major event gets another within this many plies. */
const QUIET_PLIES = 6;
/** The greeting stands until both have moved. */
const GREETING_PLIES = 2;
const CPU_SEAT = 1;

/** `moveEvents` has what each move of the match did. Each side's event is spoken of once in a game. */
export function occasionOf(match: Match, moveEvents: readonly (MoveEvent | null)[]): Occasion | null {
  const { result, positions } = match;
  if (result) {
    const cause = (result.reason === 'five' && forcingEvent(moveEvents)) || result.reason;
    return { kind: result.winner === null ? 'drawn' : result.winner === CPU_SEAT ? 'won' : 'lost', cause };
  }
  const spoken: Extract<Occasion, { kind: 'move' }>[] = [];
  for (const [ply, event] of moveEvents.entries()) {
    const own = positions[ply]?.turn === match.colourOf(CPU_SEAT);
    if (!event || spoken.some((earlier) => earlier.event === event && earlier.own === own)) continue;
    const isMajor = MAJOR_EVENTS.some((major) => major === event);
    if (isMajor || ply - (spoken.at(-1)?.ply ?? -Infinity) >= QUIET_PLIES)
      spoken.push({ kind: 'move', event, own, ply });
  }
  // A remark stays until the person moves again, so the CPU's quick reply does not cut it short.
  const last = spoken.at(-1);
  if (last && moveEvents.length - last.ply <= (last.own ? 1 : 2)) return last;
  return moveEvents.length <= GREETING_PLIES ? { kind: 'greeting' } : null;
}

/** The winner's move before the five, or the double threat just before that which made an open four possible. */
function forcingEvent(moveEvents: readonly (MoveEvent | null)[]): MoveEvent | null {
  const [earlier, last = null] = [moveEvents.at(-5), moveEvents.at(-3)];
  if (last === 'openFour' && (earlier === 'fourThree' || earlier === 'doubleThree')) return earlier;
  return last === 'openFour' || last === 'doubleFour' || last === 'fourThree' ? last : null;
}
