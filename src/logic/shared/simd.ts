// JavaScript cannot add eight numbers in one step, and WebAssembly can. These write just enough of it for a few loops.

/** Instructions that leave at most one value. */
export type Code = readonly number[];

const TYPE = { integer: 0x7f, vector: 0x7b, function: 0x60, none: 0x40 };
const END = 0x0b;
const PAGE_BYTES = 2 ** 16;
export const VECTOR_BYTES = 16;

/** Seven bits to a byte, the lowest first. A last byte below 64 reads alike with a sign and without. */
function number(value: number): Code {
  return value < 64 ? [value] : [(value & 127) | 128, ...number(value >> 7)];
}

function list(items: readonly Code[]): Code {
  return [...number(items.length), ...items.flat()];
}

function sized(bytes: Code): Code {
  return [...number(bytes.length), ...bytes];
}

function name(text: string): Code {
  return sized([...text].map((letter) => letter.charCodeAt(0)));
}

function operation(...code: number[]): (...operands: Code[]) => Code {
  return (...operands) => [...operands.flat(), ...code];
}

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [...value, 0x21, local];
/** Runs the body at least once. */
export const repeat = (body: Code, whilst: Code): Code => [0x03, TYPE.none, ...body, ...whilst, 0x0d, 0, END];

export const integer = {
  /** Not negative. */
  of: (value: number): Code => [0x41, ...number(value)],
  load16: (address: Code, offset: number): Code => [...address, 0x2f, 1, ...number(offset)],
  add: operation(0x6a),
  subtract: operation(0x6b),
  multiply: operation(0x6c),
};

export const vector = {
  load: (address: Code, offset: number): Code => [...address, 0xfd, 0x00, 4, ...number(offset)],
  store: (address: Code, offset: number, value: Code): Code => [...address, ...value, 0xfd, 0x0b, 4, ...number(offset)],
  lane32: (value: Code, lane: number): Code => [...value, 0xfd, 0x1b, lane],
  all16: operation(0xfd, 0x10),
  add16: operation(0xfd, 0x8e, 1),
  multiply16: operation(0xfd, 0x95, 1),
  shiftRight16: operation(0xfd, 0x8d, 1),
  least16: operation(0xfd, 0x96, 1),
  most16: operation(0xfd, 0x98, 1),
  /** Multiplies 16-bit lanes, and adds each two products in a 32-bit one. */
  dot16: operation(0xfd, 0xba, 1),
  add32: operation(0xfd, 0xae, 1),
  addFractions: operation(0xfd, 0xe4, 1),
};

/** A routine has so many integers, of which the first three are its arguments. Its vectors come after them. */
export const INTEGERS = 5;
const VECTORS = 16;

export type Routine = (first: number, second: number, third: number) => number;

/** Routines that work on one block of memory. */
export interface Machine<Name extends string> {
  readonly memory: ArrayBuffer;
  readonly routines: Readonly<Record<Name, Routine>>;
}

/** Throws where WebAssembly or its vectors are missing or switched off. */
export function assemble<Name extends string>(bytes: number, bodies: Readonly<Record<Name, Code>>): Machine<Name> {
  const routines = Object.entries<Code>(bodies);
  const locals = list([
    [INTEGERS - 3, TYPE.integer],
    [VECTORS, TYPE.vector],
  ]);
  const section = (id: number, items: readonly Code[]): Code => [id, ...sized(list(items))];
  const binary = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [[TYPE.function, 3, TYPE.integer, TYPE.integer, TYPE.integer, 1, TYPE.integer]]),
    section(
      3,
      routines.map(() => [0]),
    ),
    section(5, [[0, ...number(Math.ceil(bytes / PAGE_BYTES))]]),
    section(7, [[...name('memory'), 2, 0], ...routines.map(([key], index) => [...name(key), 0, index])]),
    section(
      10,
      routines.map(([, body]) => sized([...locals, ...body, END])),
    ),
  ];
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(binary.flat())));
  return { memory: (exports.memory as WebAssembly.Memory).buffer, routines: exports as Record<Name, Routine> };
}
