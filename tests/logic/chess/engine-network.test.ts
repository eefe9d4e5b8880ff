import { describe, expect, it, vi } from 'vitest';
import { describeActivity } from '../../../src/logic/chess/engine/activity.ts';
import { Board } from '../../../src/logic/chess/engine/board.ts';
import { evaluate } from '../../../src/logic/chess/engine/evaluation.ts';
import { legalMoves } from '../../../src/logic/chess/engine/generation.ts';
import { inputs } from '../../../src/logic/chess/engine/inputs.ts';
import { vectorNetwork } from '../../../src/logic/chess/engine/network.ts';
import { describeStructure } from '../../../src/logic/chess/engine/structure.ts';
import { TRAITS } from '../../../src/logic/chess/engine/traits.ts';
import { START_FEN } from '../../../src/logic/chess/position.ts';
import { Random } from '../../../src/logic/shared/random.ts';

/** The values of one of White's traits. */
function valuesOf(name, fen) {
  const board = new Board(`${fen} w`, 'fide');
  const next = Math.min(...Object.values(TRAITS).filter((row) => row > TRAITS[name]));
  inputs.start(board);
  describeStructure(board, 0);
  describeActivity(board, 0);
  const rows = [...inputs.words.subarray(0, inputs.size)].map((word) => word & 0xffff);
  const values = rows.filter((row) => row >= TRAITS[name] && row < next).map((row) => (row - TRAITS[name]) / 2);
  return values.sort((first, second) => first - second);
}

describe('the chess network', () => {
  it.each([
    ['a cornered knight’s two squares, less one that a pawn guards', 'mobility', '7k/8/8/8/p7/8/8/N6K', [1]],
    ['an isolated pawn on its first rank', 'pawnLink', '7k/8/8/8/8/8/P7/7K', [4]],
    ['a backward pawn and the one it defends', 'pawnLink', '7k/8/8/8/8/1P6/P7/7K', [3, 5]],
    ['a doubled pawn behind a passed one', 'pawnFront', '7k/8/8/8/8/P7/P7/7K', [0, 6]],
    ['a free way for a pawn on the seventh', 'passage', '8/P7/7k/8/8/8/8/7K', [11]],
    ['a rook on a file with only the other’s pawn', 'rookFile', '7k/p7/8/8/8/8/8/R6K', [1]],
    ['a loose knight attacked by a pawn', 'threat', '7k/8/8/2p5/3N4/8/8/7K', [12]],
    ['a safe check by a rook', 'safeCheck', '7k/6pp/8/8/8/8/8/R6K', [2]],
    ['no safe check where a bishop guards the square', 'safeCheck', '7k/1b4pp/8/8/8/8/8/R5K1', []],
    ['a king with one free square', 'flights', '7k/6pp/8/8/8/8/8/7K', [1]],
    ['a knight that no pawn can drive off', 'outpost', '7k/3p4/8/3N4/4P3/8/8/7K', [1]],
  ])('is told of %s', (_, trait, fen, values) => {
    expect(valuesOf(trait, fen)).toEqual(values);
  });

  it('gives the same scores where WebAssembly is switched off', async () => {
    expect(vectorNetwork).not.toThrow();
    vi.resetModules();
    vi.stubGlobal('WebAssembly', undefined);
    const plain = await import('../../../src/logic/chess/engine/evaluation.ts');
    expect(vectorNetwork).toThrow();
    vi.unstubAllGlobals();

    const random = new Random(3);
    const board = new Board(START_FEN, 'fide');
    for (let ply = 0; ply < 150 && legalMoves(board).length > 0; ply++) {
      expect(plain.evaluate(board)).toBe(evaluate(board));
      board.play(random.pick(legalMoves(board)));
    }
  });
});
