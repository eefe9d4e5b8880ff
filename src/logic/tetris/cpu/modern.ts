import type { Coroutine } from '../../shared/coroutine.ts';
import { Board, VISIBLE_ROWS, WIDTH } from '../board.ts';
import { type Clear, clearAfter, spawned } from '../lock.ts';
import { rowsSent } from '../modern.ts';
import { type Kind, Piece } from '../piece.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { type Bitboard, bitboardOf, bitCount, FULL_ROW, heightsOf, place, SPAWN_COLUMNS } from './bitboard.ts';
import {
  drops,
  type Fallen,
  findPaths,
  findTripleSlot,
  findTSlot,
  footprint,
  type Move,
  type Path,
} from './movegen.ts';
import type { ModernView, PlanRequest, SearchResult } from './view.ts';

/** How the CPU means to play the next few pieces. */
export interface Strategy {
  /** How much it gives up for an attack, from 0 to 1. */
  readonly aggression: number;
  /** Whether it builds slots for T-spins. */
  readonly spins: boolean;
  /** Whether those include triples. */
  readonly triples?: boolean;
  /** Whether pieces land before they can be moved, and must roll over the stack. */
  readonly rolling: boolean;
}

const WORTH = {
  /** A row of attack, whether it is sent or cancels another. The rest are measured against it. */
  sent: 100,
  /** Having back to back in hand. */
  backToBack: 110,
  /** A slot, by the rows that it would clear now. */
  slot: [150, 260, 380],
  /** The same for a triple, and the share of that before it has its roof. */
  triple: [0, 100, 350, 600],
  roofless: 0.4,
  /** Each row, up to four, that lacks only the well. */
  ready: 20,
  /** A T or an I in hold. */
  spare: 30,
};

const COST = {
  /** A plain clear of less than four rows, to an aggressive CPU. */
  burn: 170,
  /** A T that makes no T-spin. */
  wastedT: 200,
  /** A hole right under a block, one that a tuck can fill, and each further cell of either. */
  hole: 260,
  overhang: 110,
  deeperHole: 30,
  /** A block that lies over a hole. */
  cover: 18,
  /** A block beside a gap in a row. */
  rowEdge: 8,
  /** The step from one column to the next, the well apart, by its height and by the square of that. */
  step: 16,
  steepStep: 6,
  /** Each row that a rolling piece would have to climb on its way out from the middle. */
  climb: 60,
  /** Each row of the stack's height, and the square of those above a safe height. */
  height: 14,
  peril: 14,
};

const SAFE_HEIGHT = 10;
/** Holes further down than this are the next problem, not this one. */
const DEEPEST_COVER = 6;

/** How much of its aggression a CPU can afford, from 1 down to 0 as the stack and the pending garbage near the top. */
export function safety(height: number): number {
  return Math.max(0, Math.min(1, (VISIBLE_ROWS - 5 - height) / 5));
}

/** The worth of one move itself, apart from the stack that it leaves. */
export function reward(kind: Kind, clear: Clear, { aggression, spins }: Strategy): number {
  const sent = rowsSent(clear);
  const burnt = clear.lines > 0 && (clear.backToBack === 0 || clear.spin === 'mini');
  const wasted = spins && kind === 'T' && !(clear.spin === 'full' && clear.lines > 0);
  return WORTH.sent * sent - aggression * ((burnt ? COST.burn : 0) + (wasted ? COST.wastedT : 0));
}

/** The worth of what a CPU has in hand for later attacks. */
export function savings(spare: Kind | null, { backToBack }: Clear, { aggression }: Strategy): number {
  return aggression * ((backToBack > 0 ? WORTH.backToBack : 0) + (spare === 'T' || spare === 'I' ? WORTH.spare : 0));
}

/** The worth of a stack that has, or soon will have, `under` rows beneath it. Higher is better. */
export function evaluate(stack: Bitboard, under: number, strategy: Strategy): number {
  const heights = heightsOf(stack);
  const tall = COST.height * (stack.length + under) + COST.peril * Math.max(0, stack.length + under - SAFE_HEIGHT) ** 2;
  const triple = strategy.triples ? findTripleSlot(stack, heights) : null;
  if (triple && (!triple.hasRoof || triple.lines > 1)) {
    const { stack: left } = place(stack, triple.end);
    const worth = (WORTH.triple[triple.lines] as number) * (triple.hasRoof ? 1 : WORTH.roofless) * strategy.aggression;
    return worth - tall + surface(left, heightsOf(left), strategy) - holes(left);
  }
  const slot = strategy.spins ? findTSlot(stack, heights) : null;
  const promise = slot ? (WORTH.slot[slot.lines] as number) * (0.5 + strategy.aggression / 2) : 0;
  if (slot?.lines !== 2) return promise - tall + surface(stack, heights, strategy) - holes(stack);
  // A slot that is ready is judged by what its T will leave.
  const left = stack.toSpliced(slot.y, 2);
  return promise - tall + surface(left, heightsOf(left), strategy) - holes(left);
}

function surface(stack: Bitboard, heights: readonly number[], { aggression, rolling }: Strategy): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if ((heights[x] as number) <= (heights[well] as number)) well = x;
  let ready = 0;
  while (ready < 4 && stack[(heights[well] as number) + ready] === FULL_ROW - (1 << well)) ready += 1;
  let cost = 0;
  for (let x = 1; x < WIDTH; x++) {
    const height = heights[x] as number;
    if (rolling && x !== WIDTH / 2)
      cost += COST.climb * Math.max(0, (height - (heights[x - 1] as number)) * Math.sign(x - WIDTH / 2));
    const before = x - 1 === well ? x - 2 : x - 1;
    if (x === well || before < 0) continue;
    const step = Math.abs(height - (heights[before] as number));
    cost += step * (COST.step + COST.steepStep * step);
  }
  return WORTH.ready * ready * aggression - cost;
}

function holes(stack: Bitboard): number {
  let cost = 0;
  let roof = 0;
  let above = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    const row = stack[y] as number;
    const walled = (row << 1) | 1 | (1 << (WIDTH + 1));
    // Even an empty row has its two edges at the walls.
    cost += COST.rowEdge * (bitCount((walled ^ (walled >> 1)) & ((FULL_ROW << 1) | 1)) - 2);
    const covered = roof & ~row;
    roof |= row;
    if (covered) {
      const open = FULL_ROW & ~roof;
      const tops = covered & above;
      const tucks = tops & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
      cost += COST.hole * bitCount(tops - tucks) + COST.overhang * bitCount(tucks);
      cost += COST.deeperHole * bitCount(covered - tops);
      for (let over = Math.min(stack.length - 1, y + DEEPEST_COVER); tops && over > y; over--)
        cost += COST.cover * bitCount((stack[over] as number) & tops);
    }
    above = row;
  }
  return cost;
}

/** How many of the best lines are carried on to each next piece. */
const BEAM_WIDTH = { usual: 8, expert: 32 };
/** Of two equal places, the one that takes fewer presses is better. */
const PRESS_COST = 3;
/** How much the stacks along a line count, beside its last. Rows may arrive at any time, so sooner is better. */
const ON_THE_WAY = 0.1;
/** Pieces roll once they fall this many rows in the presses that it takes to reach a wall. */
const ROLLING = { rows: 10, presses: 4 };
const LOST = -1e6;

/** Some moves, and where they lead. */
interface Line {
  readonly first: Path | null;
  /** The last piece that it placed, and the line before that. */
  readonly last: { readonly piece: Piece; readonly from: Line } | null;
  readonly stack: Bitboard;
  /** The piece that hold would bring. */
  readonly spare: Kind | null;
  readonly clear: Clear;
  /** Garbage still pending, and rows that have entered. Their holes are unknown, so they only lift the stack. */
  readonly pending: number;
  readonly risen: number;
  readonly earned: number;
  /** The worth of each position on the way here, summed. */
  readonly pathWorth: number;
  readonly worth: number;
}

/** A beam search: every path for the piece in play and for the one that hold brings, then drops of the previews. */
export function* searchModern(
  start: Piece,
  request: PlanRequest,
  view: ModernView,
  only?: Path,
): Coroutine<SearchResult> {
  const { rows, next, gravity, skill } = request;
  const [board, stack] = [Board.fromText(rows), bitboardOf(rows)];
  const queue = next.map(({ kind }) => kind);
  // With nothing held, hold brings the first preview: it is as good as held already.
  const spare = skill.holds ? (view.held ?? queue.shift() ?? null) : null;
  // The piece in play was seen one step after it spawned.
  const fallen = fallenBy(gravity, skill.pace, 1, skill.reaction);
  const rolling = fallen(ROLLING.presses, null) >= ROLLING.rows;
  const strategy = {
    aggression: skill.aggression * safety(stack.length + view.pending),
    spins: skill.spins,
    triples: skill.isExpert && !rolling,
    rolling,
  };
  const width = skill.isExpert ? BEAM_WIDTH.expert : BEAM_WIDTH.usual;
  const now: Line = {
    first: null,
    last: null,
    stack,
    spare,
    clear: view.lastClear,
    pending: view.pending,
    risen: 0,
    earned: 0,
    pathWorth: 0,
    worth: 0,
  };

  const direct = only ? [only] : findPaths(board, start, fallen, true);
  yield;
  const swapped =
    spare && !view.holdUsed && !only ? pathsAfterHold(board, spare, fallenBy(gravity, skill.pace, 0, skill.pace)) : [];
  let lines: Line[] = [];
  for (const first of [...direct, ...swapped]) {
    const from = { ...now, first, earned: -PRESS_COST * first.presses.length };
    admit(lines, width, extend(from, first, first.presses[0] === 'hold' ? start.kind : spare, view.entering, strategy));
  }

  for (const kind of queue.slice(0, skill.previews)) {
    yield;
    const further: Line[] = [];
    for (const line of lines.filter(({ worth }) => worth > LOST / 2)) {
      for (const move of drops(line.stack, kind, rolling, strategy.triples))
        admit(further, width, extend(line, move, line.spare, view.entering, strategy));
      for (const move of line.spare && line.spare !== kind
        ? drops(line.stack, line.spare, rolling, strategy.triples)
        : [])
        admit(further, width, extend(line, move, kind, view.entering, strategy));
    }
    if (further.length === 0) break;
    lines = further;
  }

  const line = lines[0] as Line;
  const best = line.first as Path;
  return { best, among: direct.includes(best) ? direct : swapped, worth: line.worth, line: piecesOf(line) };
}

/** The presses that bring a piece there, with a hold if it is not the one in play. */
export function pathTo(
  wanted: Piece,
  { rows, piece, gravity, skill }: PlanRequest,
  view: ModernView,
): Path | undefined {
  const board = Board.fromText(rows);
  const paths =
    wanted.kind === piece.kind
      ? findPaths(board, Piece.fromData(piece), fallenBy(gravity, skill.pace, 1, skill.reaction), true)
      : view.holdUsed
        ? []
        : pathsAfterHold(board, wanted.kind, fallenBy(gravity, skill.pace, 0, skill.pace));
  return paths.find(({ end }) => footprint(end) === footprint(wanted));
}

function piecesOf({ last }: Line): Piece[] {
  return last ? [...piecesOf(last.from), last.piece] : [];
}

/** For a piece that has been falling for `age` steps, and is first pressed `wait` steps from now. */
function fallenBy(gravity: number, pace: number, age: number, wait: number): Fallen {
  const rowsIn = (steps: number): number => Math.floor((gravity * steps) / STEPS_PER_SECOND);
  return (press, lastRest) =>
    lastRest === null ? rowsIn(age + wait + press * pace) - rowsIn(age) : rowsIn((press - lastRest) * pace);
}

function pathsAfterHold(board: Board, kind: Kind, fallen: Fallen): Path[] {
  const start = spawned(Piece.of(kind), VISIBLE_ROWS);
  if (!board.fits(start)) return [];
  return findPaths(board, start, fallen, true).map((path) => ({ ...path, presses: ['hold', ...path.presses] }));
}

function extend(line: Line, { end, spin }: Move, spare: Kind | null, entering: number, strategy: Strategy): Line {
  const { stack, full } = place(line.stack, end);
  const clear = clearAfter(line.clear, full, spin, stack.length === 0 && line.risen === 0);
  const entered = full === 0 ? Math.min(line.pending, entering) : 0;
  const pending = Math.max(0, line.pending - entered - rowsSent(clear));
  const risen = line.risen + entered;
  const earned = line.earned + reward(end.kind, clear, strategy);
  const spawnRow = VISIBLE_ROWS - risen;
  const lost =
    line.stack.length + 4 >= spawnRow &&
    (end.bottom + line.risen >= VISIBLE_ROWS || ((stack[spawnRow] ?? 0) | (stack[spawnRow + 1] ?? 0)) & SPAWN_COLUMNS);
  const worth =
    earned + (lost ? LOST : 0) + evaluate(stack, risen + pending, strategy) + savings(spare, clear, strategy);
  return {
    first: line.first,
    last: { piece: end, from: line },
    stack,
    spare,
    clear,
    pending,
    risen,
    earned,
    pathWorth: line.pathWorth + worth,
    worth: worth + ON_THE_WAY * line.pathWorth,
  };
}

/** Keeps the best lines, best first. Hold often leads to one position in two ways, and only the better is kept. */
function admit(lines: Line[], width: number, line: Line): void {
  if (lines.length === width && line.worth <= (lines[width - 1] as Line).worth) return;
  const twin = lines.findIndex((other) => alike(other, line));
  if (twin >= 0 && line.worth <= (lines[twin] as Line).worth) return;
  lines.splice(twin >= 0 ? twin : width - 1, 1);
  lines.splice(lines.findLastIndex(({ worth }) => worth >= line.worth) + 1, 0, line);
}

function alike(a: Line, b: Line): boolean {
  return a.spare === b.spare && a.stack.length === b.stack.length && a.stack.every((row, y) => row === b.stack[y]);
}
