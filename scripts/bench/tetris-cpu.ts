import { finish } from '../../src/logic/shared/thinking.ts';
import { classic } from '../../src/logic/tetris/classic.ts';
import { LEVELS, type Level } from '../../src/logic/tetris/cpu/levels.ts';
import { plan } from '../../src/logic/tetris/cpu/planner.ts';
import { type Ask, CpuPlayer } from '../../src/logic/tetris/cpu/player.ts';
import { DEFAULT_HANDLING } from '../../src/logic/tetris/handling.ts';
import { Match } from '../../src/logic/tetris/match.ts';
import { Recorder } from '../../src/logic/tetris/recorder.ts';
import { opposite, type Side } from '../../src/logic/tetris/round.ts';
import type { Mode } from '../../src/logic/tetris/rules.ts';
import { newMatch } from '../../src/logic/tetris/saved.ts';
import { Simulation } from '../../src/logic/tetris/simulation.ts';
import { STEPS_PER_SECOND } from '../../src/logic/tetris/time.ts';

const ROUNDS = 100;
const MODES: readonly Mode[] = ['normal', 'item'];
const PIECES = 10_000;

const atOnce: Ask = (question, reply) => reply(finish(plan(question)));

/** Each level alone at the gravity of level 1, then each against the level below. */
export function measureTetrisCpu(): void {
  console.log(`Each level alone, for up to ${PIECES} pieces`);
  console.table(Object.fromEntries(LEVELS.map((level) => [`Level ${level}`, alone(level)])));
  console.log(`Rounds won of ${ROUNDS} against the level below`);
  const rungs = LEVELS.slice(1).map((level) => [
    `Level ${level}`,
    Object.fromEntries(MODES.map((mode) => [mode, wins(level, mode)])),
  ]);
  console.table(Object.fromEntries(rungs));
}

function alone(level: Level): object {
  const rules = { ...classic('normal', 'normal'), speed: () => 1 };
  const game = new Simulation({ rules, seed: 1, handling: DEFAULT_HANDLING });
  const cpu = new CpuPlayer(new Recorder(game), level, 1, atOnce);
  const started = performance.now();
  while (!game.ending && game.tally.pieces < PIECES) {
    cpu.act();
    game.step();
  }
  const { pieces, attack: sent } = game.tally;
  return {
    pieces,
    'pieces a second': Number(((pieces * STEPS_PER_SECOND) / game.steps).toFixed(2)),
    'rows sent a piece': Number((sent / pieces).toFixed(2)),
    'ms of thought a piece': Number(((performance.now() - started) / pieces).toFixed(1)),
  };
}

function wins(level: Level, mode: Mode): number {
  const seeds = Array.from({ length: ROUNDS }, (_, index) => index + 1);
  return seeds.filter((seed) => {
    const side = (seed % 2) as Side;
    const { round } = new Match(
      newMatch({ rules: 'classic', mode, difficulty: 'normal', opponent: 'human', wins: '1' }, seed),
    );
    round.pilots = [
      new CpuPlayer(round.players[side], level, 2 * seed, atOnce),
      new CpuPlayer(round.players[opposite(side)], (level - 1) as Level, 2 * seed + 1, atOnce),
    ];
    while (!round.over) round.step();
    return round.outcome?.winner === side;
  }).length;
}
