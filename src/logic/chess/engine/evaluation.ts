import { otherColour } from '../../shared/position.ts';
import { describeActivity } from './activity.ts';
import type { Board } from './board.ts';
import { leadInEnding, materialOf } from './endings.ts';
import { inputs, kingOf } from './inputs.ts';
import { FULL, KEPT, load, NEURONS, network, OUTPUTS, STRUCTURES, SUMS, stageOf } from './network.ts';
import { negated } from './scores.ts';
import { describeStructure } from './structure.ts';
import weights from './weights.json';

load(network, 0, weights.inputs);
load(
  network,
  OUTPUTS,
  weights.outputs.flatMap((row) => [row.slice(0, NEURONS), row.slice(NEURONS, -1)]),
);
const { addUp, weigh } = network.routines;
const CONSTANTS = Int32Array.from(weights.outputs, (row) => row.at(-1) as number);
const keptKeys = new Int32Array(KEPT).fill(-1);

/** Judges a position for the side to move, without looking ahead: its material, and what the network says besides. */
export function evaluate(board: Board): number {
  const own = board.turn;
  const other = otherColour(own);
  const stage = stageOf(board);
  const structure = structureOf(board);
  inputs.start(board);
  // The kept sums lie in rows like a trait's, so they are added as one.
  inputs.add(STRUCTURES, structure, 0);
  describeActivity(board, 0);
  describeActivity(board, 1);
  addUp(inputs.size, SUMS, 0);
  const opinion = (2 * weigh(SUMS, OUTPUTS + 2 * stage + own, OUTPUTS + 2 * stage + other)) / FULL ** 2;
  const score = materialOf(board, own) - materialOf(board, other) + (opinion | 0) + (CONSTANTS[stage] as number);
  return score > 0 ? leadInEnding(board, own, score) : negated(leadInEnding(board, other, negated(score)));
}

/** Where the sums for these pawns and kings are kept. */
function structureOf(board: Board): number {
  const key = board.pawnKey ^ (Math.imul(64 * kingOf(board, 0) + kingOf(board, 1), 0x2545f491) >>> 2);
  const place = key & (KEPT - 1);
  if (keptKeys[place] === key) return place;
  keptKeys[place] = key;
  inputs.start(board);
  describeStructure(board, 0);
  describeStructure(board, 1);
  addUp(inputs.size, STRUCTURES + 2 * place, 0);
  return place;
}
