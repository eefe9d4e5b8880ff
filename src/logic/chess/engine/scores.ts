/** Scores are in hundredths of a pawn, for the side to move. A win so many plies from the root is `WIN - plies`. */
export const WIN = 1_000_000;
export const DRAW = 0;
export const MOST_PLIES = 100;

export const isDecisive = (score: number): boolean => Math.abs(score) >= WIN - 2 * MOST_PLIES;

/** Of a decisive score. It is negative when the side to move loses. */
export const movesToWin = (score: number): number => Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2);

/** The other side's view. A plain minus would turn 0 into -0, which is not an integer and slows all code it reaches. */
export const negated = (score: number): number => 0 - score;
