import { fail, ok, type Result } from './result.ts';

/** What one parameter of a link may be. */
export interface Parameter {
  /** For the player, when the value is wrong: `normal, item, timed`. */
  readonly expected: string;
  /** The value as the game spells it, or null if it is not allowed. */
  read(value: string): string | null;
}

/** The parameters of each page that a link can name. */
export type LinkPages = Readonly<Record<string, Readonly<Record<string, Parameter>>>>;

export interface Link {
  readonly page: string;
  readonly parameters: Readonly<Record<string, string>>;
}

export type LinkProblem =
  | { readonly cause: 'page' | 'parameter'; readonly name: string }
  | { readonly cause: 'value'; readonly name: string; readonly value: string; readonly expected: string };

/** For what only the game's own rules can judge, once they have loaded. */
export const ANY_TEXT: Parameter = { expected: '', read: (text) => text };

/** An address reads `+` as a space, so `3+2` arrives as `3 2`. */
export function oneOf(values: readonly string[]): Parameter {
  return {
    expected: values.join(', '),
    read: (text) => values.find((value) => value.toLowerCase() === text.toLowerCase().replace(' ', '+')) ?? null,
  };
}

export function wholeUpTo(most: number): Parameter {
  return { expected: `0–${most}`, read: (text) => (/^\d+$/.test(text) && Number(text) <= most ? text : null) };
}

/** Reads `#/tetris?mode=item`. An address that names no page gives null. */
export function parseLink(hash: string, pages: LinkPages): Result<Link | null, LinkProblem> {
  const [path = '', ...query] = hash.split('?');
  const page = path.replace(/^#?\/?|\/$/g, '').toLowerCase();
  if (page === '') return ok(null);
  const allowed = own(pages, page);
  if (!allowed) return fail({ cause: 'page', name: page });
  const parameters: Record<string, string> = {};
  for (const [name, value] of new URLSearchParams(query.join('?'))) {
    const parameter = own(allowed, name);
    if (!parameter) return fail({ cause: 'parameter', name });
    if (value === '') continue;
    const read = parameter.read(value);
    if (read === null) return fail({ cause: 'value', name, value, expected: parameter.expected });
    parameters[name] = read;
  }
  return ok({ page, parameters });
}

function own<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
