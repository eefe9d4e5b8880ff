/** Everything a player can do to a piece, be it a person, the CPU or a recording. */
export const ACTIONS = ['left', 'right', 'down', 'hardDrop', 'clockwise', 'anticlockwise', 'halfTurn', 'hold'] as const;
export type Action = (typeof ACTIONS)[number];

/** Quarter turns clockwise. */
export const TURNS = { clockwise: 1, anticlockwise: -1, halfTurn: 2 } as const;

/** These go on acting for as long as they are held. The others act once. */
export function repeats(action: Action): boolean {
  return action === 'left' || action === 'right' || action === 'down';
}
