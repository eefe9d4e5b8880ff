import { type Clear, clearAfter, type Lock } from './lock.ts';

/** What the medals ask of a single clear. */
const NOTABLE_CLEARS = {
  tetris: ({ lines }) => lines === 4,
  tSpin: ({ lines, spin }) => lines > 0 && spin !== null,
  backToBack: ({ backToBack }) => backToBack >= 3,
  combo: ({ combo }) => combo >= 5,
  perfectClear: ({ perfect }) => perfect,
} satisfies Record<string, (clear: Clear) => boolean>;

export type NotableClear = keyof typeof NOTABLE_CLEARS;

/** Those of a game so far. They go by full rows alone, so they count under Classic too, where they score nothing more. */
export interface NotableClears {
  readonly done: readonly NotableClear[];
  readonly last: Clear;
}

export function notableClearsAfter({ done, last }: NotableClears, lock: Lock): NotableClears {
  const clear = clearAfter(last, lock.landing.full.length, lock.clear.spin, isPerfect(lock));
  return {
    last: clear,
    done: (Object.keys(NOTABLE_CLEARS) as NotableClear[]).filter(
      (kind) => done.includes(kind) || NOTABLE_CLEARS[kind](clear),
    ),
  };
}

/** Whether it emptied the board without an item's help, under any rules. */
export function isPerfect({ piece, landing }: Lock): boolean {
  return landing.after.height === 0 && !piece.item;
}
