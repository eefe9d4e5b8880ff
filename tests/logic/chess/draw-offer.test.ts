import { expect, test } from 'vitest';
import { acceptsDraw } from '../../../src/logic/chess/draw-offer.ts';
import { ChessPosition } from '../../../src/logic/chess/position.ts';

test.each([
  ['level and early', '4k2r/8/8/8/8/8/8/R3K3 w - - 0 12', false],
  ['level and late', '4k2r/8/8/8/8/8/8/R3K3 w - - 0 31', true],
  ['clearly behind', '4k2b/8/8/8/8/8/8/R3K3 w - - 0 12', true],
  ['ahead and late', '4k2r/p7/8/8/8/8/8/R3K3 w - - 0 60', false],
])('Black, %s, answers a draw offer', (_, fen, accepted) => {
  expect(acceptsDraw(ChessPosition.fromFen(fen, 'fide').value, 1)).toBe(accepted);
});
