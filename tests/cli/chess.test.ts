import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ConsoleGame } from '../../src/cli/chess/console-game.ts';
import { after } from '../logic/chess/boards.ts';
import { folderWith } from './folder.ts';

const folder = folderWith({
  'package.json': '{ "type": "module" }',
  'two.pgn': '[White "Ann"]\n1. e4 e4 *\n\n[White "Bob"]\n1. e4 1-0',
  'bare.txt': 'e4 e5 Nf3',
});

beforeAll(() => build({ mode: 'cli', logLevel: 'error', build: { outDir: join(folder, 'cli') } }), 60_000);

function run(words, input = '') {
  return spawnSync(process.execPath, ['cli/oraksil.js', ...words], { cwd: folder, encoding: 'utf8', input });
}

/** The answer to the last of some lines, written with commas between them. */
function answer(lines, fen, rules = 'king-capture') {
  const game = new ConsoleGame(after(fen, '', rules));
  return lines
    .split(', ')
    .map((line) => game.answer(line))
    .at(-1);
}

describe('chess', () => {
  it('greets, plays, scores, and goes on after a mistake', () => {
    const { status, stdout } = run(['chess'], 'start\r\n\r\nmove b2 b5\r\nMOVE B2 B3\r\nstatus');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^> 체스 게임을 시작합니다\./);
    expect(stdout.slice(stdout.indexOf('[ERROR]'))).toBe(`\
[ERROR] 그렇게는 갈 수 없어요. 폰은 앞으로 한 칸(처음에는 두 칸까지) 가고, 잡을 때만 대각선으로 가요.
♖♘♗♕♔♗♘♖
♙♙♙♙♙♙♙♙
········
········
········
·♟······
♟·♟♟♟♟♟♟
♜♞♝♛♚♝♞♜

화이트 : 38.0점
블랙 : 38.0점
동점이에요.
`);
  });

  it('ends at once, though its input stays open', async () => {
    const child = spawn(process.execPath, ['cli/oraksil.js', 'chess'], { cwd: folder });
    onTestFinished(() => void child.kill());
    child.stdin.write('end\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it.each([
    [['--rules', 'atomic'], 'fide or king-capture'],
    [['--fen', '8/8'], 'eight ranks'],
    [['--rules', 'fide', '--fen', '8/8/8/8/8/8/8/K7'], 'Black has no king'],
  ])('turns down %j in one line', (words, hint) => {
    const { status, stderr } = run(['chess', ...words]);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(hint)]]);
  });

  it.each([
    ['dance', 'start, move b2 b3, status, end'],
    ['status', 'start를 입력하면'],
    ['move b2 b3', 'start를 입력하면'],
    ['start, start', '이미 진행 중'],
    ['start, move b2', '출발칸과 도착칸'],
    ['start, move b22 b3', '두 글자'],
    ['start, move b2 b9', '체스판 밖'],
    ['start, move b2 b3 x', '퀸(q)'],
    ['start, move b7 b6', '화이트 차례'],
    ['start, move a1 a2', '같은 편'],
    ['start, move a1 a3', '막고'],
  ])('answers %s with one friendly line', (lines, hint) => {
    const [line, ...rest] = answer(lines);
    expect([line.slice(0, 8), rest]).toEqual(['[ERROR] ', []]);
    expect(line).toContain(hint);
  });

  it.each([
    ['move a7 a8', '♛'],
    ['move a7 a8 N', '♞'],
  ])('promotes by %s to %s', (move, glyph) => {
    expect(answer(`start, ${move}`, '7k/P7/8/8/8/8/8/K7')[0]).toBe(`${glyph}······♔`);
  });

  it('says who leads, then who has won, and then takes no more moves', () => {
    const fen = 'k6q/8/8/8/8/8/8/R5K1';
    expect(answer('start, status', fen)).toEqual(['화이트 : 5.0점', '블랙 : 9.0점', '블랙 쪽이 앞서고 있어요.']);
    expect(answer('start, move a1 a8, status', fen)[2]).toBe('화이트 승리! 상대 킹을 잡았어요.');
    expect(answer('start, move a1 a8, move h8 a8', fen)).toEqual([expect.stringContaining('[ERROR] 게임이 끝났어요')]);
  });
});

describe('inspect', () => {
  it('gives the games that load, and the problems of the rest', () => {
    const { status, stdout } = run(['inspect', 'two.pgn']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      format: 'pgn',
      games: [{ white: 'Bob', black: '?', result: '1-0', plies: 1, fen: after(undefined, 'e4').fen }],
      problems: [{ line: 2, message: expect.stringContaining('Game 1, line 2: “1... e4” cannot be played.') }],
    });
  });

  it('does not take bare chess moves for a broken Omok record', () => {
    expect(JSON.parse(run(['inspect', 'bare.txt']).stdout)).toMatchObject({ format: 'pgn', games: [{ plies: 3 }] });
  });
});
