import type { Random } from '../../shared/random.ts';

/** Each side's usual first moves, by the game so far. A deep search alone would nearly always begin the same way. */
const FIRST_MOVES: Readonly<Record<string, readonly string[]>> = {
  '': ['e2e4', 'e2e4', 'd2d4', 'd2d4', 'c2c4', 'g1f3'],
  e2e4: ['e7e5', 'e7e5', 'c7c5', 'e7e6', 'c7c6'],
  d2d4: ['d7d5', 'g8f6', 'e7e6'],
  c2c4: ['e7e5', 'c7c5', 'g8f6'],
  g1f3: ['d7d5', 'c7c5', 'g8f6'],
};

export function openingMove(fen: string, moves: readonly string[], random: Random): string | null {
  const usual = fen.startsWith('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w') && FIRST_MOVES[moves.join(' ')];
  return usual ? random.pick(usual) : null;
}
