import { expect, test } from 'vitest';
import { makeScoresCsv, parseScoresCsv } from '../../../src/logic/scores/csv.ts';
import { eraseLetter, typeLetter } from '../../../src/logic/scores/hangul.ts';
import { TABLES } from '../../../src/logic/scores/score.ts';
import { Scoreboard } from '../../../src/logic/scores/scoreboard.ts';
import { makeShelf, newId, openArchive, score, settled } from '../shared/shelf.ts';

const [NORMAL, ITEM] = TABLES;
const open = (shelf = makeShelf()) => new Scoreboard(openArchive(shelf).archive, newId);
const names = (rows) => rows.map((row) => row.data.name);

test('a table is best first, with ties by name in dictionary order', () => {
  const board = open();
  for (const name of ['하늘', 'bo', 'Zoe', '가람', 'Ann']) board.add(score(500, name));
  board.add(score(600, 'Top'));
  expect(names(board.rows(NORMAL))).toEqual(['Top', 'Ann', 'bo', 'Zoe', '가람', '하늘']);
  expect([board.best(NORMAL), board.best(ITEM)]).toEqual([600, 0]);
});

test('it keeps 100 rows for each difficulty, and can be filtered', () => {
  const board = open();
  for (let points = 1; points <= 100; points++) board.add(score(points * 10));
  expect(board.add(score(5))).toBeNull();
  expect(board.add(score(5, 'Easy', { difficulty: 'easy' }))).not.toBeNull();
  expect(board.add(score(15))).not.toBeNull();
  expect(board.rows(NORMAL)).toHaveLength(101);
  expect(board.rows(NORMAL, 'normal').at(-1).data.score).toBe(15);
  expect(names(board.rows(NORMAL, 'easy'))).toEqual(['Easy']);
});

test('naming a row tidies the name, and offers it next time', () => {
  const board = open();
  const id = board.add(score(100, 'Player'));
  board.rename(id, '  김\t민준 the longest ');
  expect([names(board.rows(NORMAL)), board.lastName]).toEqual([['김 민준 the lon'], '김 민준 the lon']);
});

test('two tabs that finish together keep both scores', async () => {
  const shelf = makeShelf();
  const [first, second] = [open(shelf), open(shelf)];
  first.add(score(100, 'One'));
  second.add(score(200, 'Two'));
  await settled();
  expect(names(open(shelf).rows(NORMAL))).toEqual(['Two', 'One']);
});

test('importing twice adds nothing, though twins within a file are both kept', () => {
  const board = open();
  const file = [score(100), score(100), score(200, 'Ann', { time: null })];
  expect(board.merge(file)).toEqual({ added: 3, known: 0, tooLow: 0 });
  expect(board.merge(file)).toEqual({ added: 0, known: 3, tooLow: 0 });
});

test('a row is still known after a spreadsheet has dropped its seconds', () => {
  const board = open();
  board.add(score(100));
  expect(board.merge([score(100, 'Zoe', { time: '2026-03-14T09:30:00Z' })]).added).toBe(0);
});

test('an import keeps the best 100, and counts the rest', () => {
  const board = open();
  board.add(score(1));
  const file = Array.from({ length: 150 }, (_, index) => score(index + 10));
  expect(board.merge(file)).toEqual({ added: 100, known: 0, tooLow: 50 });
  expect(board.merge(file)).toEqual({ added: 0, known: 100, tooLow: 50 });
  expect(board.rows(NORMAL).at(-1).data.score).toBe(60);
});

test('a reset removes the scores and nothing else', () => {
  const board = open();
  board.rename(board.add(score(100)), 'Ann');
  board.reset();
  expect([board.all, board.lastName]).toEqual([[], 'Ann']);
});

test.each([
  ['ㅎㅏㄴㅡㄹ', '하늘'],
  ['ㄱㅣㅁㅁㅣㄴㅈㅜㄴ', '김민준'],
  ['ㄱㅗㅏㄱ', '곽'],
  ['ㄷㅏㄹㄱ', '닭'],
  ['ㄷㅏㄹㄱㅑㄹ', '달걀'],
  ['ㅇㅡㅣㅅㅏ', '의사'],
  ['ㅇㅏㄸㅗㅁ', '아똠'],
  ['ㅇㅣㅆㅇㅓ', '있어'],
  ['ㄲㅗㄲㅏ', '꼬까'],
  ['ㅋㅋㅠㅠ', 'ㅋ큐ㅠ'],
  ['Aㅏ 7ㄱㅏB', 'Aㅏ 7가B'],
])('the letters %s make %s', (letters, name) => {
  expect([...letters].reduce(typeLetter, '')).toBe(name);
});

test.each([
  ['닭', '달'],
  ['하늘', '하느'],
  ['과', '고'],
  ['A가', 'Aㄱ'],
  ['가😀', '가'],
  ['', ''],
])('erasing from "%s" leaves "%s"', (name, left) => {
  expect(eraseLetter(name)).toBe(left);
});

test.each(TABLES)('a row of $game $rules $mode survives export and import', (table) => {
  const row = score(1475, 'Zoe', table);
  expect(parseScoresCsv(makeScoresCsv([row])).value).toEqual({ scores: [row], problems: [] });
});
