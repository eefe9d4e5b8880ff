import { ChessPosition } from '../../src/logic/chess/position.ts';
import { pointName } from '../../src/logic/omok/coordinates.ts';
import type { OmokPosition } from '../../src/logic/omok/position.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { playedFrom } from './game.ts';

// biome-ignore format: a table
const CHESS_LINES = [
  'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6', 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7', 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6', 'c4 e5 Nc3 Nf6 Nf3 Nc6',
  'e4 e6 d4 d5 Nc3 Nf6', 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6', 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5', 'Nf3 d5 g3 Nf6 Bg2 c6',
  'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6', 'd4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4', 'e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6', 'd4 Nf6 c4 e6 Nc3 Bb4',
  'e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4', 'c4 c5 Nc3 Nc6 g3 g6', 'e4 d5 exd5 Qxd5 Nc3 Qa5', 'd4 Nf6 c4 g6 Nc3 d5',
  'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6', 'd4 d5 Nf3 Nf6 Bf4 c5', 'e4 d6 d4 Nf6 Nc3 g6', 'd4 f5 g3 Nf6 Bg2 e6',
  'e4 c5 c3 d5 exd5 Qxd5', 'd4 d5 c4 dxc4 Nf3 Nf6 e3 e6', 'e4 e6 d4 d5 e5 c5', 'd4 Nf6 c4 e6 Nf3 b6',
  'e4 e5 Nc3 Nf6 Bc4 Nc6', 'd4 Nf6 c4 c5 d5 e6', 'e4 Nf6 e5 Nd5 d4 d6', 'd4 Nf6 c4 e6 g3 d5',
  'e4 c5 Nc3 Nc6 g3 g6', 'b3 e5 Bb2 Nc6 e3 d5', 'e4 c6 d4 d5 e5 Bf5', 'e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4',
];

/** Well-known lines, in turn. */
export function chessOpenings(): ChessPosition[] {
  return CHESS_LINES.map((line) => playedFrom(ChessPosition.start('fide'), line.split(' ')));
}

const STONE = /(-?\d+),\s*(-?\d+)/g;

/** As Gomocup writes them: one a line, each stone as x,y from the centre. */
export function readOmokOpenings(text: string, start: OmokPosition): OmokPosition[] {
  const centre = start.size >> 1;
  const stones = (line: string): string[] =>
    [...line.matchAll(STONE)].map(([, x, y]) => pointName(centre + Number(x), centre + Number(y)));
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const stray = lines.find((line) => line.replace(STONE, '').replace(/[\s,]/g, '') !== '' || stones(line).length === 0);
  if (lines.length === 0) throw new Error('The file has no openings.');
  if (stray) throw new Error(`An opening is points from the centre, as in "0,0, 1,-1", not "${stray.slice(0, 40)}".`);
  return lines.map((line) => playedFrom(start, stones(line)));
}

/** Three stones near an edge, where the first move is worth less than in the open. */
export function omokOpenings(start: OmokPosition, count: number, seed: number): OmokPosition[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const [left, stones] = [random.below(start.size - 5), new Set<string>()];
    while (stones.size < 3) stones.add(pointName(left + random.below(6), random.below(4)));
    return playedFrom(start, [...stones]);
  });
}
