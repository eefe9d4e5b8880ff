import type { Level } from '../../logic/tetris/cpu/levels.ts';
import type { Plan, Question } from '../../logic/tetris/cpu/planner.ts';
import { CpuPlayer } from '../../logic/tetris/cpu/player.ts';
import type { Recorder } from '../../logic/tetris/recorder.ts';
import { newSeed } from '../../platform/entropy.ts';
import TetrisWorker from '../../platform/workers/tetris.worker.ts?worker';
import type { Screen } from '../screen.ts';

/** A CPU for one board, thinking in a worker that lasts as long as the screen. */
export function hireCpu(screen: Screen, player: Recorder, level: Level): CpuPlayer {
  const thinker = screen.hire<Question, Plan>(new TetrisWorker());
  return new CpuPlayer(player, level, newSeed(), (question, reply) => thinker.ask(question, reply));
}
