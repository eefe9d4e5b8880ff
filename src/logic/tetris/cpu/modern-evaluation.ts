import { VISIBLE_ROWS, WIDTH } from '../board.ts';
import type { Feat } from '../feat.ts';
import { rowsSent } from '../modern.ts';
import type { Kind } from '../piece.ts';
import { slotOf } from './slot.ts';
import { bitCount, FULL_ROW, heightsOf, type Stack } from './stack.ts';

/** How the CPU means to play the next few pieces. */
export interface Mood {
  /** How much it gives up for an attack, from 0 to 1. */
  readonly greed: number;
  /** Whether it builds slots for T-spins. */
  readonly spins: boolean;
  /** Whether pieces land before they can be moved, and must roll over the stack. */
  readonly rolling: boolean;
}

const WORTH = {
  /** A row of attack, whether it is sent or cancels another. The rest are measured against it. */
  sent: 100,
  /** Having back to back in hand. */
  chain: 110,
  /** A slot, by the rows that it would clear now. */
  slot: [150, 260, 380],
  /** Each row, up to four, that lacks only the well. */
  ready: 20,
  /** A T or an I in hold. */
  spare: 30,
};

const COST = {
  /** A plain clear of less than four rows, to a greedy CPU. */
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

/** How much of its greed a CPU can afford, from 1 down to 0 as the stack and the waiting rows near the top. */
export function calm(height: number): number {
  return Math.max(0, Math.min(1, (VISIBLE_ROWS - 5 - height) / 5));
}

/** The worth of one move itself, apart from the stack that it leaves. */
export function reward(kind: Kind, feat: Feat, { greed, spins }: Mood): number {
  const sent = rowsSent(feat);
  const burnt = feat.lines > 0 && (feat.chain === 0 || feat.spin === 'mini');
  const wasted = spins && kind === 'T' && !(feat.spin === 'full' && feat.lines > 0);
  return WORTH.sent * sent - greed * ((burnt ? COST.burn : 0) + (wasted ? COST.wastedT : 0));
}

/** The worth of what a CPU has in hand for later attacks. */
export function savings(spare: Kind | null, { chain }: Feat, { greed }: Mood): number {
  return greed * ((chain > 0 ? WORTH.chain : 0) + (spare === 'T' || spare === 'I' ? WORTH.spare : 0));
}

/** The worth of a stack that has, or soon will have, `under` rows beneath it. Higher is better. */
export function evaluate(stack: Stack, under: number, mood: Mood): number {
  const heights = heightsOf(stack);
  const tall = COST.height * (stack.length + under) + COST.peril * Math.max(0, stack.length + under - SAFE_HEIGHT) ** 2;
  const slot = mood.spins ? slotOf(stack, heights) : null;
  const promise = slot ? (WORTH.slot[slot.lines] as number) * (0.5 + mood.greed / 2) : 0;
  if (slot?.lines !== 2) return promise - tall + surface(stack, heights, mood) - holes(stack);
  // A slot that is ready is judged by what its T will leave.
  const left = stack.toSpliced(slot.y, 2);
  return promise - tall + surface(left, heightsOf(left), mood) - holes(left);
}

function surface(stack: Stack, heights: readonly number[], { greed, rolling }: Mood): number {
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
  return WORTH.ready * ready * greed - cost;
}

function holes(stack: Stack): number {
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
