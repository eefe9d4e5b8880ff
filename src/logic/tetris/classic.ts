import type { Difficulty } from '../shared/difficulty.ts';
import { ACTIONS } from './actions.ts';
import type { Attack } from './attack.ts';
import { VISIBLE_ROWS } from './board.ts';
import type { Lock } from './landing.ts';
import { TETROMINOES } from './piece.ts';
import type { Mode, Rules } from './rules.ts';
import { power, TIMED_STEPS, toSteps } from './time.ts';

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

/** The house rules. */
export function classic(mode: Mode, difficulty: Difficulty): Rules {
  const { chanceOfI, growth } = DIFFICULTY[difficulty];
  return {
    actions: ACTIONS.filter((action) => action !== 'halfTurn' && action !== 'hold'),
    previews: 3,
    spawnRow: VISIBLE_ROWS - 2,
    flashSteps: toSteps(300),
    timeLimit: mode === 'timed' ? TIMED_STEPS : null,
    lineGoal: null,
    linesPerItem: mode === 'item' ? 10 : null,
    levelAfter: { lines: 10, pieces: 30, keepsSpare: false },
    feats: false,
    eager: false,
    attacks: { capacity: 10, cancels: false, shaped: true, sent, entering: () => Infinity },
    dealer: (random) => () => (random.next() < chanceOfI ? 'I' : random.pick(ALL_BUT_I)),
    speed: (level) => Math.min(TOP_SPEED, 1 + growth * (power(1.2, Math.min(level - 1, 30)) - 1)),
    pointsPerRow: (level) => 100 + 10 * (level - 1),
    pointsFor: ({ landing: { rows, lit } }) =>
      (POINTS_BY_ROWS[rows.length] ?? POINTS_FOR_MORE_ROWS) + POINTS_PER_LIT_BLOCK * lit.length,
  };
}

/** Two or more full rows are sent as they stood before the piece. Rows that only an item removed are not. */
function sent({ piece, landing: { before, full } }: Lock): Attack | null {
  if (full.length < 2) return null;
  const [board, heights] = [before.with(piece.cells, '.'), full.toReversed()];
  return { rows: heights.map((y) => board.row(y).replace(/[^.]/g, '#')), heights };
}
