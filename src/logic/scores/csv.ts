import Papa from 'papaparse';
import type { FileRefusal } from '../shared/files.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { type Row, splitRows } from './csv-cells.ts';
import { dateOrders } from './csv-dates.ts';
import { findLayout, type Layout } from './csv-layout.ts';
import { type Fields, FORMULA, type RowFault, readScore } from './csv-row.ts';
import { COLUMNS, NEEDED } from './csv-words.ts';
import { compareScores, type Score } from './score.ts';

export type RowProblem = { readonly line: number } & RowFault;

export interface ScoreFile {
  readonly scores: Score[];
  readonly problems: RowProblem[];
}

/** What people and programs write for "no value". It counts only where a value may be left out. */
const BLANK = /^(-|#?n\/?a|null|none|없음)$/i;

/** Excel needs the byte-order mark to read Hangul. */
export function makeScoresCsv(scores: readonly Score[]): string {
  const rows = scores.map((score) => COLUMNS.map((column) => score[column]));
  return `\ufeff${Papa.unparse([[...COLUMNS], ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** The good rows, best first, and what is wrong with each of the others. */
export function parseScoresCsv(text: string): Result<ScoreFile, FileRefusal> {
  const layout = findLayout(text);
  if (!layout.ok) return layout;
  const { delimiter, columns, header } = layout.value;
  const rows = splitRows(text, delimiter).filter(({ cells }) => !header?.cells.every((cell, i) => cell === cells[i]));
  const orders = dateOrders(rows.map((row) => fieldsOf(row, columns).time ?? ''));

  const scores: Score[] = [];
  const problems: RowProblem[] = [];
  for (const row of rows) {
    const extra = header && row.cells.slice(columns.length).find(Boolean);
    const score = extra ? fail({ cause: 'extraCell', value: extra }) : readScore(fieldsOf(row, columns), orders);
    const isTitle = header && row.line < header.line;
    if (score.ok) scores.push(score.value);
    else if (!isTitle) problems.push({ line: row.line, ...score.error });
  }
  return ok({ scores: scores.sort(compareScores), problems });
}

function fieldsOf({ cells }: Row, columns: Layout['columns']): Fields {
  const fields: Fields = {};
  cells.forEach((cell, index) => {
    const column = columns[index];
    if (!column || !cell || (!NEEDED.includes(column) && BLANK.test(cell))) return;
    fields[column] = fields[column] ? `${fields[column]} ${cell}` : cell;
  });
  return fields;
}
