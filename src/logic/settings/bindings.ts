import * as v from 'valibot';
import { fail, ok, type Result } from '../shared/result.ts';
import { type DeviceKind, type Layout, SLOTS, type Slot, slotsOf } from './controls.ts';

export const CODES_PER_ACTION = 2;

export type BindingRefusal = 'needed' | 'stick';

type Codes = ReadonlyMap<Slot, readonly string[]>;

const codesSchema = v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.maxLength(CODES_PER_ACTION));

/** Which keys and buttons do what. Bindings never change: binding gives others. */
export class Bindings {
  private readonly bound: Codes;

  /** What is malformed falls back alone. What clashes takes the slots that it shares a device with back with it. */
  constructor(stored: Readonly<Record<string, unknown>> = {}) {
    const wanted = new Map(
      SLOTS.map((slot) => {
        const codes = stored[slot.id];
        return [slot, codes && v.is(codesSchema, codes) ? codes : slot.defaults];
      }),
    );
    // Someone who moved with A before there was a half turn keeps their A.
    for (const slot of SLOTS.filter(
      ({ id, optional }) => optional && !(id in stored) && Object.keys(stored).length > 0,
    ))
      wanted.set(
        slot,
        slot.defaults.filter((code) => !isTaken(code, slot, wanted)),
      );
    const faulty = SLOTS.filter((slot) => slot.id in stored && faultOf(slot, wanted) !== null);
    const fallsBack = (slot: Slot): boolean => faulty.some((other) => together(slot, other));
    this.bound = new Map([...wanted].map(([slot, codes]) => [slot, fallsBack(slot) ? slot.defaults : codes]));
  }

  /** Only what differs from the defaults. */
  get stored(): Record<string, readonly string[]> {
    return toStored(this.bound);
  }

  codes(slot: Slot): readonly string[] {
    return this.bound.get(slot) ?? [];
  }

  /** The actions of the first of these codes that has any. */
  actions(device: DeviceKind, layout: Layout, codes: readonly string[]): Slot['action'][] {
    const slots = slotsOf(device, layout);
    const found = codes.map((code) => slots.filter((slot) => this.codes(slot).includes(code)));
    return found.find((matches) => matches.length > 0)?.map((slot) => slot.action) ?? [];
  }

  /** Puts a code in one of a slot's places. An action that had it gets the code that was there in exchange. */
  bind(slot: Slot, place: number, code: string): Result<{ bindings: Bindings; swapped: Slot[] }, BindingRefusal> {
    const own = this.codes(slot);
    if (own.includes(code)) return ok({ bindings: this, swapped: [] });
    const holders = SLOTS.filter((other) => rivals(slot, other) && this.codes(other).includes(code));
    const old = own[place] ?? (holders.some((holder) => this.codes(holder).length === 1) ? own[0] : undefined);
    const changed = new Map(this.bound).set(slot, old ? swap(own, old, code) : [...own, code]);
    for (const other of holders.length > 0 ? SLOTS.filter((each) => each !== slot && together(slot, each)) : []) {
      const codes = this.codes(other);
      changed.set(
        other,
        old ? swap(codes, old, code) : codes.filter((each) => each !== code || !holders.includes(other)),
      );
    }
    const bindings = checked(changed);
    return bindings.ok ? ok({ bindings: bindings.value, swapped: holders }) : bindings;
  }

  clear(slot: Slot, place: number): Result<Bindings, BindingRefusal> {
    return checked(new Map(this.bound).set(slot, this.codes(slot).toSpliced(place, 1)));
  }
}

function checked(bound: Codes): Result<Bindings, BindingRefusal> {
  const fault = SLOTS.map((slot) => faultOf(slot, bound)).find((found) => found !== null);
  return fault ? fail(fault) : ok(new Bindings(toStored(bound)));
}

function faultOf(slot: Slot, bound: Codes): BindingRefusal | null {
  const codes = bound.get(slot) ?? [];
  if (slot.action === 'hardDrop' && codes.some((code) => code.includes('Stick'))) return 'stick';
  const clashes = codes.some((code) => isTaken(code, slot, bound));
  return (codes.length === 0 && !slot.optional) || clashes ? 'needed' : null;
}

function isTaken(code: string, slot: Slot, bound: Codes): boolean {
  return SLOTS.some((other) => rivals(slot, other) && bound.get(other)?.includes(code));
}

/** Whether both listen to one device at one time. The sides of Versus share a keyboard, but never a pad. */
function together(a: Slot, b: Slot): boolean {
  const sides = a.device === 'keys' && [a, b].every(({ layout }) => layout === 'left' || layout === 'right');
  return a.device === b.device && (a.layout === b.layout || sides);
}

/** Whether they cannot have the same code. Pause and quit can: one is a press and the other a hold. */
function rivals(a: Slot, b: Slot): boolean {
  return a !== b && together(a, b) && ![a, b].every(({ action }) => action === 'pause' || action === 'quit');
}

function swap(codes: readonly string[], a: string, b: string): string[] {
  return codes.map((code) => ({ [a]: b, [b]: a })[code] ?? code);
}

function toStored(bound: Codes): Record<string, readonly string[]> {
  const changed = [...bound].filter(([slot, codes]) => codes.join() !== slot.defaults.join());
  return Object.fromEntries(changed.map(([slot, codes]) => [slot.id, codes]));
}
