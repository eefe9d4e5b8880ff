export { loadPgn, type PgnProblem } from './pgn/load.ts';
export { makePgn, type PgnDetails } from './pgn/make.ts';
export { entriesOf, indexPgn, type PgnEntry, type PgnIndex } from './pgn/split.ts';
export type { PgnResult } from './pgn/tags.ts';
