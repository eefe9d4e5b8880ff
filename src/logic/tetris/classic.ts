import type { Difficulty } from '../shared/difficulty.ts';
import { classicAttack } from './attack.ts';
import { VISIBLE_ROWS } from './board.ts';
import { TETROMINOES } from './piece.ts';
import type { Mode, Rules } from './rules.ts';
import { toSteps } from './time.ts';

const DIFFICULTY: Record<Difficulty, { chanceOfI: number; growth: number }> = {
  easy: { chanceOfI: 1.2 / 7, growth: 0.8 },
  normal: { chanceOfI: 1 / 7, growth: 1 },
  hard: { chanceOfI: 0.8 / 7, growth: 1.2 },
};

const ALL_BUT_I = TETROMINOES.filter((kind) => kind !== 'I');
const TOP_SPEED = 60;
const POINTS_BY_ROWS = [0, 500, 1500, 3000, 5000];
const POINTS_FOR_MORE_ROWS = 10_000;
const POINTS_PER_LIT_BLOCK = 200;

/** The house rules. Stored games replay through them, so a change here needs a new name in `RULE_SETS`. */
export function classic(mode: Mode, difficulty: Difficulty): Rules {
  const { chanceOfI, growth } = DIFFICULTY[difficulty];
  return {
    previews: 3,
    spawnRow: VISIBLE_ROWS - 2,
    flashSteps: toSteps(300),
    timeLimit: mode === 'timed' ? toSteps(180_000) : null,
    linesPerItem: mode === 'item' ? 10 : null,
    levelAfter: { lines: 10, pieces: 30 },
    dealer: (random) => () => (random.next() < chanceOfI ? 'I' : random.pick(ALL_BUT_I)),
    speed: (level) => Math.min(TOP_SPEED, 1 + growth * (power(1.2, Math.min(level - 1, 30)) - 1)),
    pointsPerRow: (level) => 100 + 10 * (level - 1),
    pointsFor: ({ rows, lit }) =>
      (POINTS_BY_ROWS[rows.length] ?? POINTS_FOR_MORE_ROWS) + POINTS_PER_LIT_BLOCK * lit.length,
    attack: classicAttack,
  };
}

/** `**` may differ in its last digit between browsers, and a replay must not. */
function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}
