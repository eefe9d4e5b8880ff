import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Uci } from '../../src/cli/uci/protocol.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { folderWith } from './folder.ts';

const BEST_MOVE = /^bestmove [a-h][1-8][a-h][1-8]$/;
const INFO = /^info depth \d+ score (cp|mate) -?\d+ nodes \d+ nps \d+ time \d+ pv( [a-h][1-8][a-h][1-8])+$/;

/** Its clock gains 5 ms at each look. `say` gives what is printed in the next 200 slices of work. */
function engine() {
  const clock = { time: 0 };
  const printed = [];
  const now = () => (clock.time += 5);
  const protocol = new Uci('1.2.3', new Random(1), now, (line) => printed.push(line));
  const sayFor = (slices, ...lines) => {
    for (const line of lines) protocol.hear(line);
    for (let slice = 0; slice < slices; slice++) protocol.work();
    return printed.splice(0);
  };
  return { say: (...lines) => sayFor(200, ...lines), sayFor, clock, protocol };
}

describe('the UCI protocol', () => {
  it('introduces itself', () => {
    expect(engine().say('uci', '', 'ucinewgame', 'isready')).toEqual([
      'id name Oraksil 1.2.3',
      'id author The Oraksil project',
      'option name Level type spin default 8 min 1 max 8',
      'uciok',
      'readyok',
    ]);
  });

  it('reports each depth, and plays the first move of its line', () => {
    const lines = engine().say('position startpos moves e2e4', 'go depth 3');
    expect(lines).toEqual([INFO, INFO, INFO, BEST_MOVE].map((form) => expect.stringMatching(form)));
    expect(lines[2]).toContain(`pv ${lines[3].split(' ')[1]}`);
  });

  it('plays the first move of its last line, wherever it is cut short', () => {
    const { say } = engine();
    const endings = Array.from({ length: 40 }, (_, step) =>
      say('setoption name Level value 7', `go nodes ${100 + 37 * step}`).slice(-2),
    );
    for (const [info, best] of endings) expect(info).toContain(` pv ${best.split(' ')[1]}`);
    expect(endings.some(([info]) => info.startsWith('info pv'))).toBe(true);
  });

  it('finds a mate that it is asked for at any level', () => {
    const position = 'position fen r3k1K1/1RR3p1/7p/8/8/8/8/8 w - - 0 1';
    expect(engine().say('setoption name Level value 1', position, 'go mate 2').at(-1)).toBe('bestmove c7f7');
  });

  it.each([
    ['movetime 100', 90, 160],
    ['wtime 5000 btime 1', 150, 250],
    ['wtime 1500 btime 1 winc 9000', 400, 600],
    ['wtime 1100 btime 1 movestogo 3', 150, 300],
    ['wtime -5 btime 1', 0, 30],
    ['nodes 640', 50, 100],
  ])('keeps to go %s', (limits, least, most) => {
    const { say, clock } = engine();
    expect(say(`go ${limits}`).at(-1)).toMatch(BEST_MOVE);
    expect(clock.time).toBeGreaterThan(least);
    expect(clock.time).toBeLessThan(most);
  });

  it.each([
    ['r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq -', 'f8c5'],
    ['2r3k1/p4p2/3Rp2p/1p2P1pK/8/1P4P1/P3Q2P/1q6 b - -', 'b1g6'],
  ])('searches to the full depth for a mate in three, however the score jumps: %s', (fen, move) => {
    const lines = engine().sayFor(2000, `position fen ${fen}`, 'go mate 3').slice(-2);
    expect(lines).toEqual([expect.stringContaining('score mate 3 '), `bestmove ${move}`]);
  });

  it('finds a mate that begins with a quiet sacrifice, and sees one coming', () => {
    const { say } = engine();
    const fen = 'position fen kbK5/pp6/1P6/8/8/8/8/R7 w';
    expect(say(fen, 'go mate 2').slice(-2)).toEqual([expect.stringContaining('score mate 2 '), 'bestmove a1a6']);
    expect(say(`${fen} moves a1a6`, 'go depth 4').at(-2)).toContain('score mate -1 ');
    expect(say(`${fen} moves a1a6 b7a6 b6b7`, 'go depth 1')).toEqual(['bestmove (none)']);
  });

  it('counts moves, and takes commands that arrive meanwhile in order', () => {
    const lines = engine().say('go perft 3', 'position startpos moves e2e4 d7d5', 'go perft 1', 'go perft 0');
    expect(lines).toContain('e2e4: 600');
    expect(lines.filter((line) => line.startsWith('Nodes'))).toEqual([8902, 31, 1].map((n) => `Nodes searched: ${n}`));
  });

  it('answers isready and stop during a search or a count', () => {
    const { sayFor } = engine();
    expect(sayFor(5, 'go infinite').at(-1)).toMatch(INFO);
    expect(sayFor(0, 'isready')).toEqual(['readyok']);
    expect(sayFor(0, 'stop').at(-1)).toMatch(BEST_MOVE);
    expect(sayFor(1, 'stop', 'go perft 9', 'stop')).toEqual(['info string The count was stopped']);
  });

  it('keeps the answer of an infinite search until it is stopped', () => {
    const { say } = engine();
    expect(say('position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -', 'go infinite').at(-1)).toContain('score mate 1 ');
    expect(say('stop')).toEqual(['bestmove a1a8']);
  });

  it('holds a lower level to its own depth', () => {
    expect(engine().say('setoption name Level value 1', 'go depth 9')).toHaveLength(2);
  });

  it.each([
    ['castle', 'no command'],
    ['position', 'startpos or fen'],
    ['position fen 8/8 w', 'eight ranks'],
    ['position fen 8/8/8/8/8/8/8/K7 w', 'no king'],
    ['position startpos moves e2e4 e2e4', '"e2e4" is not legal'],
    ['setoption name Level value 9', 'from 1 to 8'],
    ['setoption name Hash value 16', 'only option'],
    ['go depth deep nodes 9', 'depth cannot be "deep"'],
    ['go fast nodes 9', '"fast"'],
  ])('reports "%s" and goes on', (line, cause) => {
    const { say } = engine();
    expect(say(line)[0]).toMatch(new RegExp(`^info string .*${cause}`));
    expect(say('go perft 1').at(-1)).toBe('Nodes searched: 20');
  });
});

describe('oraksil uci', () => {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  beforeAll(async () => {
    await build({ mode: 'cli', logLevel: 'error', build: { outDir: join(folder, 'cli') } });
  }, 60_000);

  function start() {
    const child = spawn(process.execPath, [join(folder, 'cli/oraksil.js'), 'uci']);
    onTestFinished(() => void child.kill());
    return child;
  }

  it.each([
    ['go depth 7', /depth 7 .*\nbestmove \w+\n$/],
    ['go infinite\r\n', /bestmove \w+\n$/],
    ['go perft 4\nquit\n', /Nodes searched: 197281\n$/],
  ])('answers %j when the input then ends', async (input, answer) => {
    const child = start();
    child.stdin.end(input);
    expect(await text(child.stdout)).toMatch(answer);
  });

  it('hears stop during a search, and quits with its input still open', async () => {
    const child = start();
    const exit = once(child, 'exit');
    child.stdin.write('go infinite\n');
    for await (const line of createInterface({ input: child.stdout })) {
      if (line.startsWith('info depth 5 ')) child.stdin.write('stop\n');
      if (BEST_MOVE.test(line)) child.stdin.write('quit\n');
    }
    expect(await exit).toEqual([0, null]);
  });
});
