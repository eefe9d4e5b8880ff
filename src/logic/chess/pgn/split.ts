import type { FileRefusal } from '../../shared/files.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import type { Thinking } from '../../shared/thinking.ts';
import { Scoresheet } from './scoresheet.ts';
import type { PgnResult } from './tags.ts';
import { countLineBreaks, tokensOf } from './tokens.ts';

/** A game in a file, not yet played through. A tag that is missing reads `?`, as PGN has it. */
export interface PgnEntry {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly line: number;
  readonly white: string;
  readonly black: string;
  readonly result: PgnResult;
  readonly event: string;
  readonly date: string;
  readonly text: string;
}

const TOKENS_BETWEEN_YIELDS = 10_000;

/** Finds the games in a file, telling its progress from 0 to 1. */
export function* splitPgn(file: string): Thinking<Result<PgnEntry[], FileRefusal>, number> {
  const text = file.replace(/\r\n?/g, '\n');
  const entries: PgnEntry[] = [];
  let sheet = new Scoresheet();
  let start = 0;
  let line = 1;
  let seen = 0;

  const turnPage = (end: number): void => {
    if (sheet.isGame) entries.push(entryOf(sheet, entries.length + 1, line, text.slice(start, end)));
    line += countLineBreaks(text, start, end);
    sheet = new Scoresheet();
    start = end;
  };

  for (const token of tokensOf(text)) {
    if (seen === 0 || sheet.endsBefore(token)) turnPage(token.offset);
    sheet.add(token);
    if (++seen % TOKENS_BETWEEN_YIELDS === 0) yield token.offset / text.length;
  }
  turnPage(text.length);
  return entries.length > 0 ? ok(entries) : fail({ cause: seen === 0 ? 'empty' : 'wrongKind' });
}

function entryOf(sheet: Scoresheet, number: number, line: number, text: string): PgnEntry {
  const tag = (name: string): string => sheet.tag(name) || '?';
  const { result } = sheet;
  return {
    number,
    line,
    white: tag('white'),
    black: tag('black'),
    result,
    event: tag('event'),
    date: tag('date'),
    text,
  };
}
