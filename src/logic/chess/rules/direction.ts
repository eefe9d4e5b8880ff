/** One step across the board, as White sees it. Each exists once, so `===` compares them. */
export interface Direction {
  readonly files: number;
  readonly ranks: number;
}

export const STRAIGHT = quarterTurns(0, 1);
export const DIAGONAL = quarterTurns(1, 1);
export const LEAPS = [...quarterTurns(1, 2), ...quarterTurns(2, 1)];
export const DIRECTIONS = [...STRAIGHT, ...DIAGONAL, ...LEAPS];

function quarterTurns(files: number, ranks: number): readonly Direction[] {
  return [
    { files, ranks },
    { files: ranks, ranks: -files },
    { files: -files, ranks: -ranks },
    { files: -ranks, ranks: files },
  ];
}
