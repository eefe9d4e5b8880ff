import type { Definitions } from '../mate.ts';

/** The traps of the first few moves. */
export const OPENING_MATES = {
  // The short diagonal is the one on the king's side of the board.
  foolsMate: ({ atHome, checker }) => atHome && checker.files === Math.abs(checker.ranks) && !checker.touchesKing,

  scholarsMate: (mate) =>
    mate.atHome && mate.checker.is('queen', 'diagonal') && mate.checker.files > 0 && mate.supportedBy('bishop'),

  legalsMate: (mate) => mate.checker.isMinor && mate.working('knight') === 2 && mate.working('bishop') > 0,
} satisfies Definitions;
