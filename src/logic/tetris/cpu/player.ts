import { Random } from '../../shared/random.ts';
import type { Action } from '../actions.ts';
import { DEFAULT_HANDLING } from '../handling.ts';
import { dropped } from '../landing.ts';
import type { Piece } from '../piece.ts';
import type { Recorder } from '../recorder.ts';
import type { Pilot } from '../round.ts';
import type { Simulation } from '../simulation.ts';
import { STEPS_PER_SECOND, toSteps } from '../time.ts';
import { type Level, SKILLS, type Skill } from './levels.ts';
import { footprint } from './moves.ts';
import type { Plan, Question } from './planner.ts';
import { viewOf } from './view.ts';

/** Gets a plan, now or later, here or from a worker. */
export type Ask = (question: Question, reply: (plan: Plan) => void) => void;

/** How often it thinks again about a piece that gravity has taken off its route. */
const SECOND_THOUGHTS = 2;
/** Under Modern even a slow CPU starts on a piece this soon after it lands, well before it would lock. */
const LONGEST_REST = toSteps(300);

interface Turn {
  /** How many pieces had locked when this one appeared. */
  readonly piece: number;
  readonly thoughts: number;
  nextPress: number;
  plan?: { presses: Action[]; target: string };
}

/** The CPU's hands. It looks at the board, asks for a plan, and presses what a person would, at a person's pace. */
export class CpuPlayer implements Pilot {
  private readonly skill: Skill;
  private readonly random: Random;
  private turn: Turn | null = null;

  constructor(
    private readonly player: Recorder,
    level: Level,
    seed: number,
    private readonly ask: Ask,
  ) {
    this.skill = SKILLS[player.simulation.rules.feats ? 'modern' : 'classic'][level];
    this.random = new Random(seed);
    player.setHandling({ ...DEFAULT_HANDLING, softDrop: 0 });
  }

  act(): void {
    const { piece, board, rules, steps, tally } = this.player.simulation;
    const { turn, skill } = this;
    if (!piece) return;
    if (turn?.piece !== tally.pieces) {
      this.think(piece, rules.feats ? hurried(skill, this.player.simulation, piece) : skill, 0);
      return;
    }
    if (!turn.plan || steps < turn.nextPress) return;
    const press = turn.plan.presses.shift();
    if (!press && turn.thoughts < SECOND_THOUGHTS && footprint(dropped(board, piece)) !== turn.plan.target) {
      this.think(piece, { ...skill, reaction: skill.pace, slips: 0 }, turn.thoughts + 1);
      return;
    }
    // After the hard drop there is nothing more to press, though a weight may go on sinking.
    turn.nextPress = press ? steps + skill.pace : Infinity;
    this.player.press(press ?? 'hardDrop');
    this.player.releaseAll();
  }

  private think(piece: Piece, skill: Skill, thoughts: number): void {
    const { simulation } = this.player;
    const turn: Turn = { piece: simulation.tally.pieces, thoughts, nextPress: simulation.steps + skill.reaction };
    const question = { ...viewOf(simulation, piece), skill, seed: this.random.below(2 ** 32) };
    this.turn = turn;
    // A late plan goes to its own turn, which nothing looks at any more.
    this.ask(question, ({ presses, target }) => {
      turn.plan = { presses: [...presses], target };
    });
  }
}

function hurried(skill: Skill, { board, rules, tally }: Simulation, piece: Piece): Skill {
  const falling = ((piece.y - dropped(board, piece).y) * STEPS_PER_SECOND) / rules.speed(tally.level);
  return { ...skill, reaction: Math.min(skill.reaction, Math.floor(falling) + LONGEST_REST) };
}
