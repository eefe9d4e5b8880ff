import { expect, test } from 'vitest';
import { difficultyOf } from '../../../src/logic/chess/engine/difficulty.ts';
import { ChessPosition, START_FEN } from '../../../src/logic/chess/position.ts';
import { chessMoveEvents, hangingPieces } from '../../../src/logic/chess/threats.ts';

const after = (moves, fen = START_FEN, rules = 'fide') =>
  (moves.match(/\S+/g) ?? []).reduce(
    (position, move) => position.play(move).value,
    ChessPosition.fromFen(fen, rules).value,
  );

test.each([
  ['a piece with no guard', '3rk3/8/8/8/3N4/8/8/4K3 w', ['d4']],
  ['the same with Black to move', '3rk3/8/8/8/3N4/8/8/4K3 b', ['d4']],
  ['no piece that a pawn guards from a rook', '3rk3/8/8/8/3N4/2P5/8/4K3 w', []],
  ['no even trade', '4k3/6b1/8/8/3N4/2P5/8/4K3 w', []],
  ['both pieces in a fork, the dearer first', '1k6/8/8/3p4/2N1Q3/3P4/8/K7 w', ['e4', 'c4']],
  ['no pawn', '3rk3/8/8/8/3P4/8/8/4K3 w', []],
  ['nothing that only a pinned piece attacks', '4k3/4n3/8/3B4/8/8/8/K3R3 w', []],
  ['nothing while in check', '3rk3/8/8/8/3N4/8/8/r3K3 w', []],
])("White's hanging pieces are %s", (_, fen, squares) => {
  expect(hangingPieces(after('', fen), 0)).toEqual(squares);
});

test('a king hangs under king-capture rules', () => {
  expect(hangingPieces(after('', '4k3/8/8/8/8/8/8/r3K3 w', 'king-capture'), 0)).toEqual(['e1']);
});

test.each([
  ['e4 d5 exd5', null],
  ['e4 d5 Bb5+', 'check'],
  ['e4 d5 Qg4 Bxg4', 'queen'],
  ['e4 e5 Ba6 bxa6', 'piece'],
  ['e4 e5 Nf3 Nc6 Bb5 a6 Bxc6', null],
  ['e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6', null],
  ['d4 e5 dxe5 d6 exd6 Qxd6 Qxd6 Bxd6', null],
  ['a4 b5 axb5 a6 bxa6 Nc6 a7 Rb8 a8=Q', 'promotion'],
])('the last move of %s is the event %s', (moves, event) => {
  expect(chessMoveEvents(after(moves)).at(-1)).toBe(event);
});

test('the opening, a recapture and a mate are easy, and a middlegame is not', () => {
  const middlegame = 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c5 Bd3 b6 O-O Bb7 Qe2 h6';
  expect(difficultyOf(after('e4 e5'), 'g1f3')).toBeLessThan(0.02);
  expect(difficultyOf(after(middlegame), 'g5h4')).toBeGreaterThan(0.7);
  expect(difficultyOf(after(`${middlegame} Bxf6`), 'e7f6')).toBe(0);
  expect(difficultyOf(after('f3 e5 g4'), 'd8h4')).toBe(0);
});
