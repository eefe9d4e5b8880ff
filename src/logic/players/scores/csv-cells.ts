export interface Row {
  /** Where the row begins, counted from 1. A quoted cell may span several lines. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Batch {
  readonly rows: readonly Row[];
  /** How much of the text has been read, from 0 to 1. */
  readonly done: number;
}

/** Far more than any value of a score needs. */
export const LONGEST_VALUE = 200;

/** In its plain forms: `１２` is `12`. That can take quadratic time, so a cell too long to be a value gives nothing. */
export function normalised(cell: string): string {
  return cell.length > LONGEST_VALUE ? '' : cell.normalize('NFKC');
}

/** The rows that hold anything, with their cells trimmed. */
export function splitRows(text: string, delimiter: string): Row[] {
  return [...batchesOf(text, delimiter, text.length)].flatMap(({ rows }) => rows);
}

/**
 * The same, about `length` characters at a time, so that a file's rows are never all in memory. A quote that opens a
 * cell and does not close it is plain text: a CSV library would let it swallow the rows below.
 */
export function* batchesOf(text: string, delimiter: string, length: number): Generator<Batch> {
  const ends = `${delimiter}\\r\\n`;
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*){0,999})" *|([^${ends}]*))(\\r\\n|[${ends}]|$)`, 'y');
  cell.lastIndex = text.startsWith('\ufeff') ? 1 : 0;
  let line = 1;
  while (cell.lastIndex < text.length) {
    const rows: Row[] = [];
    const stop = Math.min(text.length, cell.lastIndex + length);
    while (cell.lastIndex < stop) {
      const row = { line: line++, cells: [] as string[] };
      for (let more = true; more; ) {
        const [, quoted, plain = '', end] = cell.exec(text) ?? [];
        const value = quoted?.replaceAll('""', '"').replace(/\r\n?/g, '\n') ?? plain;
        row.cells.push(value.trim());
        if (quoted) line += value.split('\n').length - 1;
        more = end === delimiter;
      }
      if (row.cells.some(Boolean)) rows.push(row);
    }
    yield { rows, done: cell.lastIndex / text.length };
  }
}
