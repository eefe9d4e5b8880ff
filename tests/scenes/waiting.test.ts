import { expect, test } from 'vitest';
import { gameWithId } from '../../src/config/games.ts';
import { waitingFor } from '../../src/scenes/menu/waiting.ts';

test.each([
  ['omok', 'omok'],
  ['fide', 'chess'],
])('a waiting Rush with the rules %s is offered only by %s', (rules, cabinet) => {
  const history = { waiting: (game) => (game === 'rush' ? [{ game, rules }] : []) };
  const offering = ['tetris', 'omok', 'chess'].filter((id) => waitingFor(history, gameWithId(id)).length > 0);
  expect(offering).toEqual([cabinet]);
});
