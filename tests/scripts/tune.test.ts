import { describe, expect, it } from 'vitest';
import { errorOf, fit } from '../../scripts/tune/fit.ts';
import { chanceOf, samplesOf } from '../../scripts/tune/samples.ts';
import { openingOf } from '../../scripts/tune/self-play.ts';
import { Evaluation, OWN_WEIGHTS } from '../../src/logic/chess/engine/evaluation.ts';
import { legalMoves } from '../../src/logic/chess/engine/generation.ts';

describe('the chess tuner', () => {
  it('weighs a position’s features to the score that the engine gives it', () => {
    const samples = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const board = openingOf(seed);
      const moves = [legalMoves(board).find((move) => board.isQuiet(move))];
      const target = chanceOf(new Evaluation(board).score());
      return samplesOf({ seed, moves, scores: [0], result: 0.5 }).map((sample) => ({ ...sample, target }));
    });
    expect(samples.length).toBeGreaterThan(3);
    expect(errorOf(OWN_WEIGHTS, samples)).toBeLessThan(1e-5);
  });

  it('finds the weights behind its samples', () => {
    const sampleAt = (phase, score) => ({ features: Int16Array.of(0, 1), phase, target: chanceOf(score) });
    const samples = Array.from({ length: 100_000 }, (_, index) => (index % 2 ? sampleAt(1, 80) : sampleAt(0, -40)));
    expect([...fit(new Int32Array(2), samples)].map((weight) => Math.round(weight / 10))).toEqual([8, -4]);
  });
});
