import weights from './weights.json';

/** What a feature is worth with all the pieces on the board and with none: one weight for each of its cases. */
export type Weights = Record<keyof typeof weights, Record<'opening' | 'ending', number[]>>;
export const WEIGHTS: Weights = weights;

/** The weights of all terms in one row, each as its opening value and then its ending value. */
export function flatten(table: Weights): Int32Array {
  const pairs = Object.values(table).flatMap(({ opening, ending }) => opening.map((value, at) => [value, ending[at]]));
  return Int32Array.from(pairs.flat() as number[]);
}

function offsets(): Record<keyof Weights, number> {
  let end = 0;
  const entries = Object.entries(WEIGHTS).map(([name, { opening }]) => {
    end += opening.length;
    return [name, end - opening.length];
  });
  return Object.fromEntries(entries);
}

/** Which pair in that row is each term's first. */
export const TERM = offsets();
