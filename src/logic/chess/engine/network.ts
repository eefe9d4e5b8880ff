import { assemble, type Machine, type Routine, vector } from '../../shared/simd.ts';
import type { Placement } from './placement.ts';
import { SKETCH_ROWS } from './traits.ts';
import { addUpCode, FIRST_ROW_BYTE, matchCode, weighCode } from './vectors.ts';

/**
 * A small neural network, as whole numbers. Each side adds up a row of `inputs` for each thing that it sees. Each sum is a
 * neuron: it is held between 0 and `FULL`, and squared. The score weighs the neurons of the side to move and then the
 * other's by one row of `outputs`, which ends in a constant.
 */
export interface Weights {
  readonly inputs: readonly (readonly number[])[];
  /** By stage of the game. */
  readonly outputs: readonly (readonly number[])[];
}

export const NEURONS = 48;
export const STAGES = 4;
export const FULL = 255;

export function stageOf(board: Placement): number {
  return Math.min((board.army(0).size + board.army(1).size - 1) >> 3, STAGES - 1);
}

/** Pawns and kings move seldom, so the sums of so many of their structures are kept. */
export const KEPT = 2 ** 10;
/** The rows after those of the inputs come in twos, one for each side. */
export const OUTPUTS = SKETCH_ROWS.end;
export const SUMS = OUTPUTS + 2 * STAGES;
export const STRUCTURES = SUMS + 2;
const ROW_BYTES = 2 * NEURONS;
const BYTES = FIRST_ROW_BYTE + ROW_BYTES * (STRUCTURES + 2 * KEPT);

/**
 * `addUp(count, row)` sums so many inputs into that row for White, and into the next for Black.
 * `weigh(row, white, black)` gives the sum of those neurons' halved squares, weighed by two other rows.
 * `match(row, first, second)` gives the sum of one row's numbers, weighed by two other rows together.
 */
export type Network = Machine<'addUp' | 'weigh' | 'match'>;

export function plainNetwork(): Network {
  const memory = new ArrayBuffer(BYTES);
  const inputs = new Uint16Array(memory);
  const cells = new Int16Array(memory, FIRST_ROW_BYTE);
  const addUp = (count: number, row: number): number => {
    cells.fill(0, row * NEURONS, (row + 2) * NEURONS);
    for (let index = 0; index < 2 * count; index++) {
      const [into, from] = [(row + (index & 1)) * NEURONS, (inputs[index] as number) * NEURONS];
      for (let neuron = 0; neuron < NEURONS; neuron++)
        (cells[into + neuron] as number) += cells[from + neuron] as number;
    }
    return 0;
  };
  const weighSide = (row: number, weights: number): number => {
    let total = 0;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const level = Math.max(0, Math.min(cells[row * NEURONS + neuron] as number, FULL));
      total += ((level * level) >> 1) * (cells[weights * NEURONS + neuron] as number);
    }
    return total;
  };
  const weigh: Routine = (row, white, black) => (weighSide(row, white) + weighSide(row + 1, black)) | 0;
  const match: Routine = (row, first, second) => {
    let total = 0;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const weight = (cells[first * NEURONS + neuron] as number) + (cells[second * NEURONS + neuron] as number);
      total += (cells[row * NEURONS + neuron] as number) * weight;
    }
    return total | 0;
  };
  return { memory, routines: { addUp, weigh, match } };
}

export function vectorNetwork(): Network {
  return assemble(BYTES, {
    addUp: addUpCode(ROW_BYTES, vector.add16),
    weigh: weighCode(ROW_BYTES, FULL),
    match: matchCode(ROW_BYTES),
  });
}

function fastestNetwork(): Network {
  try {
    return vectorNetwork();
  } catch {
    return plainNetwork();
  }
}

export const network = fastestNetwork();

export function load({ memory }: Network, firstRow: number, rows: readonly (readonly number[])[]): void {
  const cells = new Int16Array(memory, FIRST_ROW_BYTE);
  for (const [index, row] of rows.entries()) cells.set(row, (firstRow + index) * NEURONS);
}
