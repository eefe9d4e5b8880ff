import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { omokRules } from '../../../src/config/strings/omok-rules.ts';
import { makeMoveList, makePsq, readOmokRecord, splitMoveList } from '../../../src/logic/omok/record.ts';
import { OMOK_RULES } from '../../../src/logic/omok/variants.ts';
import { describeReference, referencePath } from '../../reference.ts';
import { DRAW_ON_FIVE, played } from './boards.ts';

const read = (text) => readOmokRecord(text, { size: 13, rule: 'korean' });
const psq = (size, ...lines) => [`Piskvorky ${size}, 11:11, 0`, ...lines].join('\n');
const SIX = 'a1 a3 b1 b3 c1 c3 e1 e3 f1 g5 d1';

describe('a move list', () => {
  it('is written without gaps', () => {
    expect(makeMoveList(['H8', 'I10'])).toBe('h8i10');
  });

  it.each([
    ['h8i10', ['H8', 'I10']],
    [' H8, i10,\r\nz99 ', ['H8', 'I10', 'Z99']],
    ['', []],
    ['h8i', null],
    ['8h', null],
  ])('splits %j', (text, moves) => {
    expect(splitMoveList(text)).toEqual(moves);
  });
});

it.each([
  ['h8 I9', 13, 'korean', ['H8', 'I9']],
  ['h8\n', 13, 'korean', ['H8']],
  ['https://example.org/?lang=ko#/omok?size=9&rule=Renju&moves=h8%2Ci9&opponent=3\n', 9, 'renju', ['H8', 'I9']],
  ['Your move!\nfile:///My Games/oraksil.html#/omok?moves=h8', 15, 'freestyle', ['H8']],
  ['#/omok', 15, 'freestyle', []],
  [psq('9x9', '1,1,0', '', ' 2, 9, 150 ', 'a.exe', 'b.exe', '0'), 9, 'korean', ['A9', 'B1']],
  [psq('15x15', '8,8,0', 'a.zip', 'b.zip', '-1', '2,Standard'), 15, 'standard', ['H8']],
])('reads %j', (text, size, rule, moves) => {
  expect(read(text).value).toMatchObject({ size, rule, moves });
});

it.each([
  ['', { cause: 'wrongKind' }],
  ['900,Ann', { cause: 'wrongKind' }],
  ['1. e4 e5 *', { cause: 'wrongKind' }],
  ['#/chess?side=white', { cause: 'wrongKind' }],
  ['#/omok?size=big', { cause: 'badSize', text: 'big' }],
  ['#/omok?rule=caro', { cause: 'badRule', text: 'caro' }],
  ['#/omok?size=19', { cause: 'boardTooLarge', size: 19 }],
  [psq('20x20', '1,1,0'), { cause: 'boardTooLarge', size: 20 }],
  [psq('4x4'), { cause: 'boardTooSmall', size: 4 }],
  [psq('15x10'), { cause: 'notSquare', width: 15, height: 10 }],
  [psq('9x9', '1,1,0', 'oops', '2,2,0'), { cause: 'badLine', line: 3, text: 'oops' }],
  [psq('15x15', '1,1,0', '10,1'), { cause: 'badLine', line: 3, text: '10,1' }],
  [psq('9x9', '1,1,0', '0,1,0'), { cause: 'badMove', number: 2, line: 3, refusal: { cause: 'offBoard' } }],
  ['h8 i9\n\nh8', { cause: 'badMove', number: 3, line: 3, refusal: { cause: 'occupied' } }],
  ['h8 i9 jj7', { cause: 'badMove', number: 3, line: 1, refusal: { cause: 'notAPoint' } }],
  ['f8a1g8a3h6a5h7a7h8', { cause: 'badMove', number: 9, refusal: { cause: 'forbidden' } }],
  ['a1a2b1b2c1c2d1d2e1e2', { cause: 'badMove', number: 10, refusal: { cause: 'gameOver' } }],
])('refuses %j, and can say why in both languages', (text, problem) => {
  const { error } = read(text);
  expect(error).toMatchObject(problem);
  expect(omokRules.en.recordProblem(error)).toMatch(/^[^가-힣]+\.$/);
  expect(omokRules.ko.recordProblem(error)).toMatch(/요\.$/);
});

describe('a .psq', () => {
  it('counts from 1, with y from the top', () => {
    expect(makePsq(played('a1 b9', 9))).toMatch(/^Piskvorky 9x9, 11:11, 0\r\n1,9,0\r\n2,1,0\r\n/);
  });

  it.each([...OMOK_RULES.map((rule) => [rule, 5, DRAW_ON_FIVE]), ['freestyle', 15, SIX], ['standard', 15, SIX]])(
    'keeps the rule %s and the result on size %i',
    (rule, size, moves) => {
      const position = played(moves, size, rule);
      expect(read(makePsq(position)).value).toEqual(position);
    },
  );
});

it('refuses a record that is longer than any game, but not for the blank lines after one', () => {
  expect(read(`h8 i9${'\n'.repeat(70_000)}j10`).error).toEqual({ cause: 'tooLong' });
  expect(read(`h8 i9${'\n'.repeat(70_000)}`).value.moves).toEqual(['H8', 'I9']);
});

describeReference('Gomocup records', () => {
  const readFile = (name) => read(readFileSync(referencePath(`omok/psq/${name}`), 'utf8'));

  it('replay to their winners', () => {
    const names = readdirSync(referencePath('omok/psq')).filter((name) => name.startsWith('gomocup'));
    expect(names).toHaveLength(6);
    for (const name of names) {
      expect(readFile(name).value, name).toMatchObject({ rule: 'renju', outcome: { winner: name.at(-5) - 1 } });
    }
  });

  it('are refused at 20×20', () => {
    expect(readFile('piskvork-20x20.psq').error).toEqual({ cause: 'boardTooLarge', size: 20 });
  });
});
