import type { Effect } from '../../config/sounds.ts';
import { isPerfect } from '../../logic/tetris/notable-clears.ts';
import type { TetrisEvent } from '../../logic/tetris/simulation.ts';

const CLEARS = ['clear1', 'clear2', 'clear3', 'clear4'] as const;

/** The sounds that answer an event. Of the CPU's board, only what it clears is heard. */
export function soundsOf(event: TetrisEvent, person: boolean): Effect[] {
  if (!person && !(event.type === 'lock' && event.points > 0)) return [];
  switch (event.type) {
    case 'spawn':
    case 'end':
      return [];
    case 'crush':
      return ['itemW'];
    case 'lock': {
      const { piece, landing, clear } = event;
      const plain = CLEARS[Math.min(landing.full.length, CLEARS.length) - 1] ?? 'lock';
      const sound = isPerfect(event) ? 'perfect' : clear.spin && clear.lines > 0 ? 'tSpin' : plain;
      if (piece.item) return [sound, `item${piece.item}`];
      return clear.combo > 1 ? [sound, 'combo'] : [sound];
    }
    default:
      return [event.type];
  }
}

/** How hard the pad shakes, from 0 to 1. */
export function rumbleOf(event: TetrisEvent): number {
  if (event.type === 'rise') return Math.min(1, event.rows / 4);
  if (event.type !== 'lock') return 0;
  const { rows, blasted } = event.landing;
  if (rows.length >= 4 || event.clear.perfect || (event.clear.spin && rows.length > 0)) return 1;
  return rows.length === 3 || blasted.length > 0 ? 0.5 : 0;
}
