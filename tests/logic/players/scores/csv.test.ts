import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAnyKind } from '../../../../src/cli/readers.ts';
import { TABLES } from '../../../../src/logic/players/score-tables.ts';
import { parseScoresCsv } from '../../../../src/logic/players/scores/csv.ts';
import { clipName, compareScores, makeTime, tidyName } from '../../../../src/logic/players/scores/score.ts';
import { DIFFICULTIES } from '../../../../src/logic/shared/difficulty.ts';
import { MAX_FILE_BYTES, readText } from '../../../../src/logic/shared/files.ts';
import { fail, ok } from '../../../../src/logic/shared/result.ts';
import { describeReference, referencePath } from '../../../reference.ts';
import { csvOf } from './scores.ts';

const TIME = '2026-03-14T09:30:00Z';
const NAMES = TABLES.map(({ game, rules, mode }) => ({ game, rules, mode }));
const ann = { ...NAMES[0], score: 100, name: 'Ann', time: null, difficulty: 'normal' } as const;

function read(text: string) {
  const result = parseScoresCsv(text);
  if (!result.ok) throw new Error(result.error.cause);
  return result.value;
}

const anyScore = fc
  .tuple(
    fc.constantFrom(...NAMES),
    fc.record(
      {
        score: fc.maxSafeNat(),
        name: fc
          .string({ unit: fc.oneof(fc.constantFrom(...`'"=+-@,;| 똠0`), fc.string({ unit: 'binary', maxLength: 1 })) })
          .map((name) => tidyName(clipName(tidyName(name))))
          .filter((name) => name !== ''),
        time: fc.option(fc.integer({ min: 0, max: 4e12 }).map(makeTime)),
        difficulty: fc.constantFrom(...DIFFICULTIES),
        duration: fc.double({ min: 0, max: 1e6, noNaN: true }),
        lines: fc.nat(),
        level: fc.nat(),
      },
      { requiredKeys: ['score', 'name', 'time', 'difficulty'] },
    ),
  )
  .map(([table, score]) => ({ ...table, ...score }));

describe('export', () => {
  it('writes a byte-order mark, the header and a row for each score, best first', () => {
    expect(
      csvOf([
        { ...ann, score: 5 },
        { ...ann, time: TIME, duration: 61.5, lines: 4, level: 1 },
      ]).split('\r\n'),
    ).toEqual([
      '\ufeffscore,time,name,game,mode,rules,difficulty,duration,lines,level,id',
      `100,${TIME},Ann,tetris,normal,classic,normal,61.5,4,1,oraksil-row1`,
      '5,,Ann,tetris,normal,classic,normal,,,,oraksil-row0',
      '',
    ]);
  });

  it.each([
    ['=1+1', `"'=1+1"`],
    ['+82', `"'+82"`],
    ['-_-', `"'-_-"`],
    ['@ann', `"'@ann"`],
    ['＝1', `"'＝1"`],
    ["'=1", `"''=1"`],
    ["'Tis", "'Tis"],
  ])('keeps the name %s text, and reads it back', (name, cell) => {
    const csv = csvOf([{ ...ann, name }]);
    expect(csv).toContain(`100,,${cell},`);
    expect(read(csv).scores).toEqual([{ ...ann, name, id: 'row0' }]);
  });

  it('reads back any scoreboard, the empty one too', () => {
    fc.assert(
      fc.property(fc.array(anyScore), (scores) => {
        const rows = scores.map((score, index) => ({ ...score, id: `row${index}` }));
        expect(read(csvOf(scores))).toEqual({ scores: rows.toSorted(compareScores), problems: [] });
      }),
      { seed: 1, numRuns: 500, examples: [[[]]] },
    );
  });
});

describe('import', () => {
  it.each([
    ['only score and name', 'name,score\nAnn,100', {}],
    ['no header', `100,${TIME},Ann`, { time: TIME }],
    ['no header and no time', '100;;Ann', {}],
    ['no header and other columns', '100,,Ann,a note', {}],
    ['an export without its header', '100,,Ann,tetris,item,classic,hard', { mode: 'item', difficulty: 'hard' }],
    ["another program's ids", 'id,score,name\n17,100,Ann', {}],
    ['an id of its own', 'id,score,name\noraksil-17,100,Ann', { id: '17' }],
    ['loose headers', ' SCORE (pts) , Player_Name ,Memo\n100, Ann ,x', {}],
    [
      'Korean',
      '점수,이름,게임,모드,규칙,난이도,플레이 시간\n100,Ann,테트리스,아이템 모드,클래식,어려움,60',
      { mode: 'item', difficulty: 'hard', duration: 60 },
    ],
    ['loose values', 'score,name,mode,difficulty\n100,Ann,Item mode,HARD.', { mode: 'item', difficulty: 'hard' }],
    ['date and time apart', 'score,name,date,time\n100,Ann,2026-03-14,09:30Z', { time: TIME }],
    ['a title and empty rows', 'Our class, 2026\n\n;\nscore;name\n\n100;Ann\n;\n', {}],
    ["Excel's separator line", 'sep=|\nscore|name\n100|Ann', {}],
    ['a header sorted to the bottom', '100,Ann\nscore,name', {}],
    ['a repeated header', 'score,name\n\ufeffscore,name\n100,Ann', {}],
    ['mixed line ends', 'score,name\r\r\n100,Ann\n', {}],
    ['dropped empty cells', 'score,name,time,difficulty\n100,Ann', {}],
    ['a mark for no value', 'score,name,time,lines\n100,Ann,N/A,-', {}],
    ['a space before a quote', 'score, name\n100, "Lee, J"', { name: 'Lee, J' }],
    ['quotes typed in a name', 'score,name\n100,"Ace" Kim', { name: '"Ace" Kim' }],
    ['decomposed Hangul', `score,name\n100,${'김민준김민준'.normalize('NFD')}`, { name: '김민준김민준' }],
  ])('reads %s', (_, text, differences) => {
    expect(read(text)).toEqual({ scores: [{ ...ann, ...differences }], problems: [] });
  });

  it.each([
    ['1:02.35', 62.35],
    ['0:59', 59],
    ['00:01:02,350', 62.35],
    ['1:00:01', 3601],
  ])('reads the duration %s', (text, duration) => {
    expect(read(`score;name;duration\n5;Bo;${text}`).scores).toMatchObject([{ duration }]);
  });

  it.each([
    ['5,Bo,,,,,1:60', { cause: 'badDuration', value: '1:60' }],
    ['lots,Bo', { cause: 'badNumber', column: 'score', value: 'lots' }],
    ['-,Bo', { cause: 'badNumber', column: 'score', value: '-' }],
    [',Bo', { cause: 'badNumber', column: 'score', value: '' }],
    ['5,Bo,,,,1.5', { cause: 'badNumber', column: 'lines', value: '1.5' }],
    ['5,Bo,,,,,long', { cause: 'badDuration', value: 'long' }],
    ['5', { cause: 'noName', value: '' }],
    ['5,Bartholomew J', { cause: 'longName', value: 'Bartholomew J' }],
    ['5,Bo,yesterday', { cause: 'badTime', value: 'yesterday' }],
    ['5,Bo,01/02/2026', { cause: 'ambiguousTime', value: '01/02/2026' }],
    ['5,Bo,,pinball', { cause: 'unknownTable', value: 'pinball' }],
    ['5,Bo,,constructor', { cause: 'unknownTable', value: 'constructor' }],
    ['5,Bo,,,brutal', { cause: 'badDifficulty', value: 'brutal' }],
    ['5,Bo,,,,,,more', { cause: 'extraCell', value: 'more' }],
    [`5,Bo${' '.repeat(200)}b`, { cause: 'longCell', value: `Bo${' '.repeat(200)}b` }],
    [`5,Bo,,,,,1.${'0'.repeat(200)}e3`, { cause: 'longCell', value: `1.${'0'.repeat(200)}e3` }],
  ])('reports the row %s and keeps the others', (row, problem) => {
    expect(read(`score,name,time,mode,difficulty,lines,duration\n${row}\n100,Ann`)).toEqual({
      scores: [ann],
      problems: [{ line: 2, ...problem }],
    });
  });

  it.each([
    ['quoted line breaks', 'score,name,memo\r\n100,Ann,"a\r\nb\nc"\r\n\r\nlots,Bo', [6]],
    ['a quote that is never closed', 'score,name\n"5,Bo\n100,"Ann"\nlots,Cy', [2, 4]],
    ['no header', `lots,${TIME},Bo\n100,,Ann`, [1]],
  ])('counts lines as an editor does, with %s', (_, text, lines) => {
    expect(read(text)).toMatchObject({ scores: [ann], problems: lines.map((line) => ({ line })) });
  });

  it('puts the best first, and ties by name', () => {
    expect(read('score,name\n1,Al\n2,Zoe\n2,bo').scores.map(({ name }) => name)).toEqual(['bo', 'Zoe', 'Al']);
  });

  it.each([
    ['PGN', '[Event "Casual, rated"]\n\n1. e4 e5 2. Nf3 1-0', { cause: 'wrongKind' }],
    ['a backup', JSON.stringify({ scores: [ann] }, null, 2), { cause: 'wrongKind' }],
    ['a list of words in JSON', '["time","score","name","game"]', { cause: 'wrongKind' }],
    ['prose', 'Dear Ann,\nwell played, and see you soon.', { cause: 'wrongKind' }],
    ['numbers', '8,8,1200\n9,9,800', { cause: 'wrongKind' }],
    ['a table of something else', 'id,day,city\n1,2026-03-14,Seoul\n2,2026-03-15,Busan', { cause: 'wrongKind' }],
    ['a table with no scores', 'name,age\nAnn,12', { cause: 'missingColumn', column: 'score' }],
    ['a table with no names', 'score;time\n100;', { cause: 'missingColumn', column: 'name' }],
    ['two score columns', 'score,name,점수\n1,Ann,2', { cause: 'repeatedColumn', column: 'score' }],
  ])('refuses %s', (_, text, refusal) => {
    expect(parseScoresCsv(text)).toEqual(fail(refusal));
  });

  it('takes a column that it does not read at any length', () => {
    expect(read(`score,name,memo\n100,Ann,${'well played '.repeat(999)}`)).toEqual({ scores: [ann], problems: [] });
  });

  it('takes NaN, which pandas writes, as no value', () => {
    expect(read('score,name,duration\n100,Ann,NaN')).toEqual({ scores: [ann], problems: [] });
  });

  it('lets a date at the end of a long file settle the order of one at its start', () => {
    const { scores } = read(`score,name,time\n9,Ann,4/2/2026 12:00Z\n${'1,Bo\n'.repeat(20_000)}1,Cy,3/14/2026`);
    expect(scores[0].time).toBe('2026-04-02T12:00:00Z');
  });

  it('only counts the bad rows past ten thousand, and still takes the good ones', () => {
    const text = `score,name\n${'x\n'.repeat(10_003)}100,Ann`;
    expect(read(text)).toMatchObject({ scores: [ann], problems: { length: 10_000 }, unlisted: 3 });
    expect(readAnyKind(text).value.problems.at(-1)).toEqual({ line: null, message: expect.stringContaining('3 more') });
  });

  it('refuses more scores than it could keep, and does not pick among them', () => {
    expect(read(`score,name\n${'1,Bo\n'.repeat(150_000)}`).scores).toHaveLength(150_000);
    expect(parseScoresCsv(`score,name\n${'1,Bo\n'.repeat(150_001)}`)).toEqual(
      fail({ cause: 'tooManyRows', most: 150_000 }),
    );
  });

  // Anything worse than linear would take hours at this size, so the test's time limit is the measure.
  it.each([
    ['scores', '1234500,김민준과 하늘의 기록,2026. 3. 14. 오후 9:30:15,,,,\n'],
    ['unclosed quotes', '"five hundred or so,Bo\n'],
    ['quotes', '"'],
    ['digits', '1'],
    ['spaces', ' '],
    ['combining accents', '\u0301\u0316'],
    ['brackets', '('],
  ])('gets through the largest file of %s', (_, piece) => {
    const body = piece.repeat(MAX_FILE_BYTES / Buffer.byteLength(piece));
    expect(read(`score,name,time\n100,Ann\n${body}x`).scores).toContainEqual(ann);
  });

  it.each([0, 1, 2, 3])('reports a huge cell in column %i of a file with no header', (column) => {
    const cells = ['5', TIME, 'Bo', 'tetris'].with(column, '\u0301\u0316'.repeat(MAX_FILE_BYTES / 8));
    const { scores, problems } = read(`100,,Ann,tetris\n${cells}`);
    expect([scores, problems.map(({ line, cause }) => [line, cause])]).toEqual([[ann], [[2, 'longCell']]]);
  });
});

describeReference('score files as spreadsheets save them', () => {
  const open = async (name: string) => {
    const text = await readText(readFileSync(referencePath(name)));
    return text.ok ? parseScoresCsv(text.value) : text;
  };
  const list = (folder: string) => readdirSync(referencePath(folder)).map((name) => `${folder}/${name}`);
  const { scores } = read(readFileSync(referencePath('scores/clean.csv'), 'utf8'));

  it('reads all of the clean file', () => {
    expect(scores).toHaveLength(5);
  });

  it.each(list('scores').filter((name) => name.includes('same-')))('finds the same rows in %s', async (name) => {
    expect(await open(name)).toEqual(ok({ scores, problems: [] }));
  });

  it('reports the bad rows', async () => {
    expect(await open('scores/bad-rows.csv')).toMatchObject(ok({ scores, problems: [{ line: 3 }, { line: 6 }] }));
  });

  it.each([...list('chess/pgn'), ...list('omok/psq'), 'chess/lichess-mates.csv'])('refuses %s', async (name) => {
    expect(await open(name)).toEqual(fail({ cause: 'wrongKind' }));
  });
});
