import { describe, expect, test } from 'vitest';
import { fewestTurns, laneOf, shortestWay } from '../../../src/logic/tetris/finesse.ts';
import { FinesseDrill, newTally } from '../../../src/logic/tetris/finesse-drill.ts';
import { DEFAULT_HANDLING } from '../../../src/logic/tetris/input.ts';
import { Piece } from '../../../src/logic/tetris/piece.ts';
import { play } from './play.ts';

test('the shortest way of an O to each column', () => {
  const ways = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => shortestWay(Piece.of('O').moved(x, 0)).join(' '));
  expect(ways).toEqual([
    'leftWall',
    'leftWall right',
    'left left',
    'left',
    '',
    'right',
    'right right',
    'rightWall left',
    'rightWall',
  ]);
});

describe('a game counts', () => {
  test.each([
    ['', 'left left hardDrop', 3, 0],
    ['', 'left left left left hardDrop', 5, 1],
    ['', 'left right hardDrop', 3, 1],
    ['', 'left right hold hardDrop', 4, 0],
    ['##........ .......... ..........', 'down left left left left hardDrop', 6, 0],
  ])('on “%s”, %s as %i keys and %i faults', (board, presses, keys, faults) => {
    const { game, tap } = play({ modern: true, board, pieces: 'O O', handling: { softDrop: 0 } });
    tap(presses);
    expect([game.stats.pieces, game.keysPerPiece, game.stats.faults]).toEqual([1, keys, faults]);
  });
});

describe('the drill', () => {
  function take(drill, way) {
    for (const step of [...way, 'hardDrop']) {
      const action = step.replace('Wall', '');
      drill.press(action);
      for (let steps = step === action ? 1 : 40; steps > 0; steps--) drill.step();
      drill.release(action);
    }
  }

  test('takes the shortest way to every outline, which can be in any of the 162 places', () => {
    const drill = new FinesseDrill(newTally(1), DEFAULT_HANDLING);
    const places = new Set();
    for (let piece = 0; piece < 2000; piece++) {
      places.add(laneOf(drill.target));
      take(drill, shortestWay(drill.target));
    }
    expect([drill.tally, places.size]).toMatchObject([{ done: 2000, tries: 2000, best: 2000 }, 162]);
  });

  test.each([
    ['extra', (way) => ['left', 'right', ...way]],
    ['misplaced', (way) => [...way, 'clockwise', 'leftWall', 'right', 'right']],
  ])('gives back a piece that is %s, with the way', (kind, spoil) => {
    const drill = new FinesseDrill({ ...newTally(1), done: 3, streak: 3, best: 3 }, DEFAULT_HANDLING);
    const { target } = drill;
    take(drill, spoil(shortestWay(target)));
    expect(drill.result).toMatchObject({ kind, way: shortestWay(target) });
    expect([drill.target, drill.simulation.piece.kind, drill.simulation.board.height]).toEqual([
      target,
      target.kind,
      0,
    ]);
    expect(drill.tally).toMatchObject({ done: 3, streak: 0, best: 3 });
  });
});

test('a shape is named by the fewest turns that give it', () => {
  const turnsOf = (kind) => [0, 1, 2, 3].map((turns) => fewestTurns(Piece.of(kind).turned(turns).moved(4, 2))).join('');
  expect([...'OISTL'].map(turnsOf)).toEqual(['0000', '0101', '0101', '0123', '0123']);
});
