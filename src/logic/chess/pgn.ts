export { loadPgn, type PgnProblem } from './pgn/load.ts';
export { makePgn, type PgnDetails } from './pgn/make.ts';
export { type PgnEntry, splitPgn } from './pgn/split.ts';
export type { PgnResult } from './pgn/tags.ts';
