import Papa from 'papaparse';

export interface Row {
  /** Where the row begins, counted from 1. A quoted cell may span several lines. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** Far more than any value needs. Unicode normalisation can take quadratic time, so longer cells are cut. */
const CELL_LENGTH = 200;

/** The rows that hold anything, with their cells trimmed. */
export function splitRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(mendQuotes(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data }) => {
      const cells = data.map((cell) => cell.trim().slice(0, CELL_LENGTH));
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** A quote that opens a cell and does not close it becomes plain text. Left alone, it would swallow the rows below. */
function mendQuotes(text: string, delimiter: string): string {
  const inCell = `[^${delimiter}\\n]`;
  const quoted = `"[^"]*(?:""[^"]*){0,999}"`;
  const cell = new RegExp(`(?<!${inCell}) *(?:(${quoted}) *(?!${inCell})|("${inCell}*))`, 'g');
  return text.replace(
    cell,
    (_, sound: string | undefined, stray: string) => sound ?? `"${stray.replaceAll('"', '""')}"`,
  );
}
