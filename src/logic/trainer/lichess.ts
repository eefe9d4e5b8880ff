import { splitRows } from '../scores/csv-cells.ts';
import type { FileRefusal } from '../shared/files.ts';
import { ok, type Result } from '../shared/result.ts';
import type { Thinking } from '../shared/thinking.ts';
import { fieldsOf, findLayout, isHeader } from './lichess/layout.ts';
import { type PuzzleFault, readPuzzle } from './lichess/row.ts';
import type { Puzzle } from './puzzle.ts';

export type PuzzleProblem = { readonly line: number } & PuzzleFault;

export interface PuzzleFile {
  readonly puzzles: Puzzle[];
  /** Sound rows that are not mates in one to five. */
  readonly skipped: number;
  readonly problems: PuzzleProblem[];
}

/** Whole lines, as many as are read between two yields. No cell of Lichess's holds a line break. */
const BLOCK = /.{1,2000}[^\n]*\n?/gs;

/** Reads a Lichess puzzle CSV, with or without its header, telling its progress from 0 to 1. */
export function* readPuzzles(file: string): Thinking<Result<PuzzleFile, FileRefusal>, number> {
  const text = file.replace(/\r\n?/g, '\n');
  const layout = findLayout(text);
  if (!layout.ok) return layout;
  const { delimiter, columns, firstLine } = layout.value;
  const puzzles: Puzzle[] = [];
  const problems: PuzzleProblem[] = [];
  let skipped = 0;
  let linesAbove = 0;

  for (const { 0: block, index } of text.matchAll(BLOCK)) {
    for (const row of splitRows(block, delimiter)) {
      const line = linesAbove + row.line;
      if (line < firstLine || isHeader(row)) continue;
      const puzzle = readPuzzle(fieldsOf(row, columns));
      if (!puzzle.ok) problems.push({ line, ...puzzle.error });
      else if (puzzle.value) puzzles.push(puzzle.value);
      else skipped++;
    }
    linesAbove += block.split('\n').length - 1;
    yield (index + block.length) / text.length;
  }
  return ok({ puzzles, skipped, problems });
}
