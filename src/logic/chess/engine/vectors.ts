import { type Code, get, INTEGERS, integer, repeat, set, VECTOR_BYTES, vector } from '../../shared/simd.ts';
import { MOST_INPUTS } from './traits.ts';

// The loops of `network.ts` again, for several neurons at a time.

/** Memory holds the words of the inputs, and from here on rows of neurons. */
export const FIRST_ROW_BYTE = 4 * MOST_INPUTS;

/** The address of each vector in a row, from the row's own. */
export function offsetsIn(rowBytes: number): number[] {
  return Array.from({ length: rowBytes / VECTOR_BYTES }, (_, index) => FIRST_ROW_BYTE + index * VECTOR_BYTES);
}

/** Runs a body for each of one side's inputs. The first argument is their count. */
export function forEachInput(side: number, rowBytes: number, body: (address: Code) => Code): Code {
  const [COUNT, LEFT, ADDRESS] = [0, 3, 4];
  const step = [
    ...set(LEFT, integer.subtract(get(LEFT), integer.of(4))),
    ...set(ADDRESS, integer.multiply(integer.load16(get(LEFT), 2 * side), integer.of(rowBytes))),
  ];
  return [
    ...set(LEFT, integer.multiply(get(COUNT), integer.of(4))),
    ...repeat([...step, ...body(get(ADDRESS))], get(LEFT)),
  ];
}

export function addUpCode(rowBytes: number, add: (sum: Code, more: Code) => Code): Code {
  const offsets = offsetsIn(rowBytes);
  const into = rowIn(1, rowBytes);
  const each = (step: (sum: number, offset: number) => Code): Code =>
    offsets.flatMap((offset, index) => step(INTEGERS + index, offset));
  const sumSide = (side: number): Code => [
    ...each((sum) => set(sum, vector.all16(integer.of(0)))),
    ...forEachInput(side, rowBytes, (row) => each((sum, offset) => set(sum, add(get(sum), vector.load(row, offset))))),
    ...each((sum, offset) => vector.store(into, offset + side * rowBytes, get(sum))),
  ];
  return [...sumSide(0), ...sumSide(1), ...integer.of(0)];
}

export function weighCode(rowBytes: number, full: number): Code {
  const [TOTAL, LEVEL] = [INTEGERS, INTEGERS + 1];
  const weighSide = (side: number): Code =>
    offsetsIn(rowBytes).flatMap((offset) => {
      const sum = vector.load(rowIn(0, rowBytes), offset + side * rowBytes);
      const level = vector.least16(vector.most16(sum, vector.all16(integer.of(0))), vector.all16(integer.of(full)));
      const square = vector.shiftRight16(vector.multiply16(get(LEVEL), get(LEVEL)), integer.of(1));
      const weighed = vector.dot16(square, vector.load(rowIn(1 + side, rowBytes), offset));
      return [...set(LEVEL, level), ...set(TOTAL, vector.add32(get(TOTAL), weighed))];
    });
  return [...weighSide(0), ...weighSide(1), ...sumOfLanes(TOTAL)];
}

export function matchCode(rowBytes: number): Code {
  const TOTAL = INTEGERS;
  const products = offsetsIn(rowBytes).map((offset) => {
    const part = (argument: number): Code => vector.load(rowIn(argument, rowBytes), offset);
    return vector.dot16(part(0), vector.add16(part(1), part(2)));
  });
  const total = products.reduce((sum, product) => vector.add32(sum, product));
  return [...set(TOTAL, total), ...sumOfLanes(TOTAL)];
}

/** The address of the row that an argument names. */
function rowIn(argument: number, rowBytes: number): Code {
  return integer.multiply(get(argument), integer.of(rowBytes));
}

function sumOfLanes(local: number): Code {
  return [0, 1, 2, 3].map((lane) => vector.lane32(get(local), lane)).reduce((sum, lane) => integer.add(sum, lane));
}
