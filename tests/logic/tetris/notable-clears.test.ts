import { expect, test } from 'vitest';
import { revisionOf } from '../../../src/logic/players/revisions.ts';
import { tetrisDraft } from '../../../src/logic/players/tetris-records.ts';
import { SoloGame } from '../../../src/logic/tetris/game.ts';
import { soloSetup } from '../../../src/logic/tetris/saved.ts';
import { LINE_CLEAR_DELAY, play } from './play.ts';

/** What has been done after each of some pieces, all placed by the same presses. */
function featsByPiece(setUp, presses) {
  const { game, tap, wait } = play(setUp);
  return setUp.pieces.split(' ').map(() => {
    tap(presses);
    wait(LINE_CLEAR_DELAY);
    return game.stats.notableClears.done.join();
  });
}

test.each([true, false])('three fours are back to back, and may empty the board (Modern: %s)', (modern) => {
  const setUp = { modern, board: '#####.#### '.repeat(12), pieces: 'I I I' };
  expect(featsByPiece(setUp, 'clockwise hardDrop')).toEqual(['tetris', 'tetris', 'tetris,backToBack,perfectClear']);
});

test.each([true, false])('the fifth clear in a row is a combo (Modern: %s)', (modern) => {
  const setUp = { modern, board: '###....### '.repeat(5).concat('.#########'), pieces: 'I I I I I' };
  expect(featsByPiece(setUp, 'hardDrop')).toEqual(['', '', '', '', 'combo']);
});

test('an item that empties the board makes no perfect clear', () => {
  expect(featsByPiece({ board: '###....###', pieces: 'Ia0' }, 'hardDrop')).toEqual(['']);
});

test('a T-spin counts when it clears a row', () => {
  const setUp = { modern: true, board: '####...... ###...#### ####.#####', pieces: 'T', handling: { softDrop: 0 } };
  expect(featsByPiece(setUp, 'clockwise down clockwise hardDrop')).toEqual(['tSpin']);
});

test("only a finished game's record has its feats, and they are no part of its key", () => {
  const game = new SoloGame(soloSetup({ rules: 'modern', mode: 'normal' }, 1));
  const { simulation } = game;
  simulation.stats.notableClears = { ...simulation.stats.notableClears, done: ['tetris'] };
  expect(tetrisDraft(game).feats).toBeUndefined();
  game.quit();
  const { feats, ...older } = tetrisDraft(game);
  expect(feats).toEqual(['tetris']);
  expect(revisionOf(tetrisDraft(game))).toBe(revisionOf(older));
});
