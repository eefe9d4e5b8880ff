import { STRENGTHS } from '../../src/logic/omok/engine/levels.ts';
import { OmokPosition } from '../../src/logic/omok/position.ts';
import { LARGEST_SIZE, OMOK_RULES, type OmokRule, SMALLEST_SIZE } from '../../src/logic/omok/variants.ts';
import { ENGINE_LEVELS, type EngineLevel } from '../../src/logic/shared/levels.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { LONGEST_WIN, winsByFours } from './omok-fours.ts';
import { type Player, Watch } from './omok-watch.ts';

const SIZES = LARGEST_SIZE - SMALLEST_SIZE + 1;
/** Three games for each size, rule and level. */
const GAMES = 3 * SIZES * OMOK_RULES.length * ENGINE_LEVELS.length;
const CAPPED_NODES = 100;
/** A game between the top levels takes too long for a ladder here, so they play only an opening. */
const LADDER: readonly (readonly [level: EngineLevel, games: number])[] = [
  [2, 40],
  [3, 40],
  [4, 40],
  [5, 20],
  [6, 6],
];
const OPENING_MOVES = 10;

export function measureOmokEngine(): void {
  console.log('Times are milliseconds of process CPU time; a gap is the time between two yields');
  console.log(`${GAMES} games across sizes, rules and levels, capped at ${CAPPED_NODES} nodes a move`);
  console.table([soundness()]);
  console.log(`Wins by continuous fours of up to ${LONGEST_WIN} moves, proved by the plain solver, played by level 8`);
  console.table(Object.fromEntries(OMOK_RULES.map((rule) => [rule, winsByFours(rule)])));
  console.log('Each level, uncapped, against the one below: 15×15 freestyle, colours alternating');
  console.table(Object.fromEntries(LADDER.map(([level, games]) => [`Level ${level}`, rung(level, games)])));
  console.log(`The first ${OPENING_MOVES} moves of a game against itself`);
  console.table({ 'Level 7': opening(7), 'Level 8': opening(8) });
}

function soundness(): object {
  const watch = new Watch();
  const random = new Random(1);
  const player = (level: EngineLevel, seed: number): Player => {
    return { level, seed, nodes: Math.min(CAPPED_NODES, STRENGTHS[level].nodes) };
  };
  for (let game = 0; game < GAMES; game++) {
    const rule = OMOK_RULES[game % OMOK_RULES.length] as OmokRule;
    const level = ENGINE_LEVELS[Math.floor(game / OMOK_RULES.length) % ENGINE_LEVELS.length] as EngineLevel;
    watch.game(SMALLEST_SIZE + (game % SIZES), rule, player(level, game), player(random.pick(ENGINE_LEVELS), game));
  }
  return watch.figures();
}

function rung(level: EngineLevel, games: number): object {
  const watch = new Watch();
  let score = 0;
  for (let seed = 0; seed < games; seed++) {
    const upper = { level, seed };
    const lower = { level: (level - 1) as EngineLevel, seed };
    const colour = seed % 2;
    const end = watch.game(LARGEST_SIZE, 'freestyle', colour === 0 ? upper : lower, colour === 0 ? lower : upper);
    if (end?.outcome?.winner === colour) score += 1;
    if (end?.outcome?.winner === null) score += 0.5;
  }
  return { games, score, ...watch.figures() };
}

function opening(level: EngineLevel): object {
  const watch = new Watch();
  let position: OmokPosition | null = OmokPosition.start(LARGEST_SIZE, 'freestyle');
  while (position && position.moves.length < OPENING_MOVES) position = watch.move(position, { level, seed: 1 });
  return watch.figures();
}
