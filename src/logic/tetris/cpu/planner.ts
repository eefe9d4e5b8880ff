import { Random } from '../../shared/random.ts';
import type { Thinking } from '../../shared/thinking.ts';
import type { Action } from '../actions.ts';
import { Board } from '../board.ts';
import { type Kind, type Mark, Piece } from '../piece.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { calm, evaluate, reward } from './evaluation.ts';
import type { Skill } from './levels.ts';
import { footprint, onTop, type Route, routes, stances } from './moves.ts';
import { heightsOf, place, type Stack, stackOf } from './stack.ts';

/** How many of the best stacks are carried on to each next piece. */
const BEAM = 14;
/** Of two equal places, the one that takes fewer presses is better. */
const PRESS_COST = 2;
/** How much the stacks along a line count, beside its last. Rows may arrive at any time, so sooner is better. */
const ON_THE_WAY = 0.1;

interface Shape {
  readonly kind: Kind;
  readonly mark: Mark | null;
}

/** What a player sees, as plain data that can be sent to a worker. */
export interface Question {
  /** Top first, down to the floor. */
  readonly rows: readonly string[];
  readonly piece: Shape & Pick<Piece, 'x' | 'y' | 'rotation'>;
  readonly next: readonly Shape[];
  readonly waiting: readonly string[];
  /** Rows a second. */
  readonly speed: number;
  readonly skill: Skill;
  readonly seed: number;
}

export interface Plan {
  readonly presses: readonly Action[];
  /** The footprint that the presses should lead to. */
  readonly target: string;
}

interface Line {
  readonly first: Route;
  readonly stack: Stack;
  readonly earned: number;
  readonly worth: number;
}

/** A beam search: every route for the piece in play, then plain drops of the previews on the best stacks. */
export function* plan({ rows, piece, next, waiting, speed, skill, seed }: Question): Thinking<Plan> {
  const start = Piece.of(piece.kind, piece.mark).turned(piece.rotation).moved(piece.x, piece.y);
  const fallen = (press: number): number =>
    Math.round((speed * (skill.reaction + press * skill.pace)) / STEPS_PER_SECOND);
  const choices = routes(Board.fromText(rows), start, fallen);
  const [stack, rising] = [stackOf(rows), stackOf(waiting)];
  const greed = skill.greed * calm([...rising, ...stack], speed);

  const extend = (line: Omit<Line, 'worth'>, locked: Piece, under: Stack = []): Line => {
    const placed = place(line.stack, locked);
    const after = under.length > 0 ? [...under, ...placed.stack] : placed.stack;
    const earned = line.earned + reward(placed.full, locked.item === 'W' ? 0 : locked.bottom, greed);
    const worth = evaluate(after, greed);
    return { first: line.first, stack: after, earned: earned + ON_THE_WAY * worth, worth: earned + worth };
  };

  let lines = best(
    choices.map((first) => extend({ first, stack, earned: -PRESS_COST * first.presses.length }, first.end, rising)),
  );
  for (const { kind, mark } of next.slice(0, skill.previews)) {
    yield;
    const options = stances(Piece.of(kind, mark));
    const further = lines.filter(survives).flatMap((line) => {
      const heights = heightsOf(line.stack);
      return options.map((stance) => extend(line, onTop(stance, heights)));
    });
    if (further.length > 0) lines = best(further);
  }

  const { presses, end } = slip((lines[0] as Line).first, choices, skill.slips, new Random(seed));
  return { presses, target: footprint(end) };
}

function best(lines: Line[]): Line[] {
  return lines.sort((a, b) => b.worth - a.worth).slice(0, BEAM);
}

function survives({ worth }: Line): boolean {
  return worth > -1e5;
}

/** A person's mistake: the right turn, one column off. */
function slip(meant: Route, choices: readonly Route[], chance: number, random: Random): Route {
  const beside = choices.filter(
    ({ end }) => end.rotation === meant.end.rotation && Math.abs(end.x - meant.end.x) === 1,
  );
  return beside.length > 0 && random.next() < chance ? random.pick(beside) : meant;
}
