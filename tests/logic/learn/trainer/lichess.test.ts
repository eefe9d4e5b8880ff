import { describe, expect, it } from 'vitest';
import { readAnyKind } from '../../../../src/cli/readers.ts';
import { puzzleFiles } from '../../../../src/config/strings/puzzle-files.ts';
import { START_FEN } from '../../../../src/logic/chess/position.ts';
import { readPuzzles } from '../../../../src/logic/learn/trainer/lichess.ts';
import { finish } from '../../../../src/logic/shared/coroutine.ts';

const HEADER = 'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags';
const FEN = '6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1';
const row = (moves, tags = 'mate', fen = FEN, id = 'a1') => `${id},${fen},${moves},900,80,90,100,${tags},,`;
const ROW = row('a7a6 e1e8', 'backRankMate endgame mate mateIn1');
const MATE = { id: 'a1', fen: '6k1/5ppp/p7/8/8/8/8/4R1K1 w - - 0 2', mateIn: 1, patterns: ['backRankMate'] };
const PUZZLE = { ...MATE, grade: 900 };

const read = (...lines) => finish(readPuzzles(lines.join('\n')));

describe('a puzzle file', () => {
  it.each([
    ['with its header', [HEADER, ROW]],
    ['without it', [ROW]],
    ['with a title, blank rows and the header twice', ['My puzzles', '', HEADER, ',,,', ROW, HEADER]],
    ['with a byte-order mark and Windows line ends', [`\ufeff${HEADER}\r`, `${ROW}\r`]],
    ['with semicolons', [HEADER, ROW].map((line) => line.replaceAll(',', ';'))],
    ['with tabs and quotes', [`"${ROW.replaceAll(',', '"\t"')}"`]],
    ['with numbered rows', [`1,${ROW}`]],
    ['with its columns reordered', ['themes,rating,moves,Puzzle ID,fen', `backRankMate,900,a7a6 e1e8,a1,${FEN}`]],
  ])('is read %s', (_, lines) => {
    expect(read(...lines).value).toEqual({ puzzles: [PUZZLE], problems: [] });
  });

  it('has its other puzzles too, with their ratings, themes and the move that sets them', () => {
    const other = row('a7a6 e1e7', 'endgame crushing');
    expect(read(other, ROW).value.puzzles).toEqual([
      {
        id: 'a1',
        game: 'chess',
        goal: 'best',
        start: MATE.fen,
        line: ['e1e7'],
        themes: ['endgame', 'crushing'],
        marks: ['a7a6'],
        grade: 900,
      },
      PUZZLE,
    ]);
  });

  it('has inspect count what is no mate, or too long a one', () => {
    const long = row('a7a6 g1g2 a6a5 g2g3 a5a4 g3g2 a4a3 g2g3 a3a2 g3g2 a2a1b e1e8', 'mate mateIn5');
    expect(readAnyKind([row('a7a6 e1e7', 'endgame'), long, ROW].join('\n')).value).toMatchObject({
      puzzles: [MATE],
      skipped: 2,
      problems: [],
    });
  });

  it('keeps every move of a long solution, and the tags after a long list of them', () => {
    const moves = `${'g8h8 g1h1 h8g8 h1g1 '.repeat(49)}a7a6 e1e7`;
    const [long, tagged] = read(row(moves, 'endgame'), row('a7a6 e1e8', `${'short '.repeat(50)}backRankMate`)).value
      .puzzles;
    expect(long.line).toEqual(moves.split(' ').slice(1));
    expect(tagged).toEqual(PUZZLE);
  });

  it('gives Black the move when White moves first', () => {
    const { puzzles } = read(row('f2f3 e7e5 g2g4 d8h4', '', START_FEN)).value;
    expect(puzzles).toMatchObject([{ fen: expect.stringContaining(' b '), mateIn: 2, patterns: [] }]);
  });

  it.each([
    ['emptyCell', row(''), 'Moves'],
    ['badFen', row('a7a6 e1e8', 'mate', '8/8/8 w'), 'position'],
    ['badMove', row('a7a4 e1e8'), 'a7a4'],
    ['longCell', row('g8h8 g1h1 h8g8 h1g1 '.repeat(100_000)), 'Moves cell has more than 1,000'],
    ['oddMoves', row('a7a6'), 'missing'],
    ['noMate', row('a7a6 e1e7'), 'do not end'],
  ])('reports %s by its line, and keeps the other rows', (cause, bad, words) => {
    const { puzzles, problems } = read(HEADER, '', bad, ROW).value;
    expect(puzzles).toEqual([PUZZLE]);
    expect(problems).toMatchObject([{ line: 3, cause }]);
    expect(puzzleFiles.en.problem(problems[0])).toContain(words);
    expect(puzzleFiles.ko.problem(problems[0])).toMatch(/요\.$/);
  });

  it.each([
    ['score,name\n900,Fen', { cause: 'wrongKind' }],
    [`[FEN "${FEN}"]\n\n1... a6 *`, { cause: 'wrongKind' }],
    ['', { cause: 'wrongKind' }],
    ['PuzzleId,FEN,Rating', { cause: 'missingColumn', column: 'Moves' }],
    [`${HEADER},fen`, { cause: 'repeatedColumn', column: 'FEN' }],
  ])('is not %j', (text, refusal) => {
    expect(read(text).error).toEqual(refusal);
  });

  it('tells its progress, and keeps count of lines across yields', () => {
    const text = [...Array(100).fill(ROW), row('')].join('\n');
    const progress = [...readPuzzles(text)];
    expect(progress.length).toBeGreaterThan(2);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
    expect(read(text).value.problems).toMatchObject([{ line: 101 }]);
  });

  it('is told from other kinds by inspect', () => {
    const problems = [{ line: 2, message: expect.stringContaining('Moves') }];
    expect(readAnyKind(`${ROW}\n${row('')}`).value).toEqual({
      format: 'puzzles',
      puzzles: [MATE],
      skipped: 0,
      problems,
    });
  });
});
