import * as v from 'valibot';
import { ACTIONS, type Action } from './actions.ts';
import { type Handling, handlingSchema } from './handling.ts';

export type Command =
  | { readonly type: 'press' | 'release'; readonly action: Action }
  | { readonly type: 'handling'; readonly handling: Handling };

export interface Entry {
  /** Steps since the entry before. */
  readonly wait: number;
  readonly command: Command;
}

const LETTERS: Record<Action, string> = {
  left: 'L',
  right: 'R',
  down: 'D',
  hardDrop: 'H',
  clockwise: 'C',
  anticlockwise: 'A',
  halfTurn: 'F',
  hold: 'S',
};

const ENTRY = new RegExp(String.raw`(\d{1,9})(?:([${Object.values(LETTERS).join('')}])|\((\d+),(\d+),(\d+)\))`, 'giy');

/** The wait, then a capital for a press, a small letter for a release, or the handling: `0(167,33,20)12L5l`. */
export function makeEntry({ wait, command }: Entry): string {
  if (command.type === 'handling') {
    const { shiftDelay, shiftRate, softDrop } = command.handling;
    return `${wait}(${shiftDelay},${shiftRate},${softDrop})`;
  }
  const letter = LETTERS[command.action];
  return `${wait}${command.type === 'press' ? letter : letter.toLowerCase()}`;
}

/** Null if the text is not a log. */
export function parseLog(log: string): Entry[] | null {
  const entries: Entry[] = [];
  let read = 0;
  for (const [text, wait, letter, ...numbers] of log.matchAll(ENTRY)) {
    const command = letter ? parseLetter(letter) : parseHandling(numbers.map(Number));
    if (!command) return null;
    entries.push({ wait: Number(wait), command });
    read += text.length;
  }
  return read === log.length ? entries : null;
}

function parseLetter(letter: string): Command | null {
  const action = ACTIONS.find((candidate) => LETTERS[candidate] === letter.toUpperCase());
  return action ? { type: letter === LETTERS[action] ? 'press' : 'release', action } : null;
}

function parseHandling([shiftDelay, shiftRate, softDrop]: number[]): Command | null {
  const handling = { shiftDelay, shiftRate, softDrop };
  return v.is(handlingSchema, handling) ? { type: 'handling', handling } : null;
}

/** As `parseLog` judges it, without building the entries: every stored replay is checked before the menu shows. */
function isLog(log: string): boolean {
  const handlings = [...log.matchAll(/\((\d+),(\d+),(\d+)\)/g)];
  return log.replace(ENTRY, '') === '' && handlings.every(([, ...numbers]) => parseHandling(numbers.map(Number)));
}

export const logSchema = v.pipe(v.string(), v.check(isLog));
