import { readFileSync } from 'node:fs';
import { PATTERNS, type Pattern } from '../../src/logic/chess/mates/patterns.ts';
import { recognise } from '../../src/logic/chess/mates/recogniser.ts';
import { ChessPosition } from '../../src/logic/chess/position.ts';

const PUZZLES = '../shared/reference/chess/lichess-mates.csv';

interface Row {
  readonly tags: readonly Pattern[];
  readonly names: readonly Pattern[];
}

/** How many rows there are, and in how many of them the recogniser names a pattern. */
interface Share {
  readonly rows: number;
  readonly named: number;
}

export interface Agreement {
  readonly pattern: Pattern;
  readonly tagged: Share;
  /** The rows tagged only with other patterns. */
  readonly others: Share;
}

/** The recogniser against the tags of Lichess's puzzles. */
export function measureMatePatterns(): void {
  const text = ({ named, rows }: Share): string => `${named} of ${rows} (${((100 * named) / rows).toFixed(1)}%)`;
  const lines = compareWithTags(readFileSync(PUZZLES, 'utf8')).map(({ pattern, tagged, others }) => [
    pattern,
    { 'named where tagged': text(tagged), 'named where tagged otherwise': text(others) },
  ]);
  console.table(Object.fromEntries(lines));
}

/** For each pattern that a Lichess puzzle file tags. */
export function compareWithTags(csv: string): Agreement[] {
  const rows = csv.split('\n').flatMap((line): Row[] => {
    const [, fen = '', moves = '', , , , , themes = ''] = line.split(',');
    const tags = PATTERNS.filter((pattern) => themes.includes(pattern));
    return tags.length > 0 ? [{ tags, names: recognise(finalPosition(fen, moves)) }] : [];
  });
  return PATTERNS.map((pattern) => {
    const share = (tagged: boolean): Share => {
      const some = rows.filter(({ tags }) => tags.includes(pattern) === tagged);
      return { rows: some.length, named: some.filter(({ names }) => names.includes(pattern)).length };
    };
    return { pattern, tagged: share(true), others: share(false) };
  }).filter(({ tagged }) => tagged.rows > 0);
}

function finalPosition(fen: string, moves: string): ChessPosition {
  const start = ChessPosition.fromFen(fen, 'fide');
  if (!start.ok) throw new Error(`Cannot read ${fen}`);
  return moves.split(' ').reduce((position, move) => {
    const next = position.play(move);
    if (!next.ok) throw new Error(`Cannot play ${move} in ${position.fen}`);
    return next.value;
  }, start.value);
}
