/** A stick presses beyond the first and lets go within the second, so that it does not chatter at the edge. */
const PRESS = 0.55;
const RELEASE = 0.35;

const DPAD = { up: 'Button12', down: 'Button13', left: 'Button14', right: 'Button15' } as const;
/** A hat is a d-pad on one axis: eight steps clockwise from up at −1, and a value beyond 1 at rest. */
const HAT = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

export interface PadCode {
  /** What it may be bound as, most exact first. */
  readonly codes: readonly string[];
  readonly way?: 'across' | 'upright';
}

type PadState = Pick<Gamepad, 'axes' | 'buttons' | 'mapping'>;

/** Reads which of one pad's buttons and directions are held. */
export class PadReader {
  private held = new Map<string, PadCode>();
  private readonly hats = new Set<number>();
  /** A trigger on an axis rests at one end, so an axis counts only once it has been seen off its first value. */
  private readonly unmoved: Map<number, number>;

  constructor(first: PadState) {
    this.unmoved = new Map(first.mapping === 'standard' ? [] : first.axes.entries());
  }

  read(pad: PadState): ReadonlyMap<string, PadCode> {
    const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [asButton(`Button${index}`)] : []));
    const axes = pad.axes.flatMap((value, index) => this.readAxis(pad, index, value));
    this.held = new Map([...buttons, ...axes].map((held) => [held.codes[0] as string, held]));
    return this.held;
  }

  private readAxis(pad: PadState, index: number, value: number): PadCode[] {
    if (value > 1.1) this.hats.add(index);
    if (this.hats.has(index)) {
      const directions = HAT[Math.round((value + 1) * 3.5)]?.split(' ') ?? [];
      return directions.map((direction) => asButton(DPAD[direction as keyof typeof DPAD]));
    }
    if (this.unmoved.get(index) === value) return [];
    this.unmoved.delete(index);
    const held = asAxis(pad, index, value < 0);
    return Math.abs(value) > (this.held.has(held.codes[0] as string) ? RELEASE : PRESS) ? [held] : [];
  }
}

function asButton(code: string): PadCode {
  if (code === DPAD.left || code === DPAD.right) return { codes: [code], way: 'across' };
  return code === DPAD.up || code === DPAD.down ? { codes: [code], way: 'upright' } : { codes: [code] };
}

function asAxis(pad: PadState, index: number, negative: boolean): PadCode {
  const across = index % 2 === 0;
  const direction = (across ? ['Left', 'Right'] : ['Up', 'Down'])[negative ? 0 : 1];
  if (pad.mapping === 'standard') return { codes: [`${index < 2 ? 'Stick' : 'RightStick'}${direction}`] };
  // Until they are bound, the first and last pairs of axes steer like a stick. One of them is usually the d-pad.
  const steers = index < 2 || index >= pad.axes.length - 2;
  const code = `Axis${index}${negative ? '-' : '+'}`;
  return { codes: steers ? [code, `Stick${direction}`] : [code], way: across ? 'across' : 'upright' };
}
