/** The keyboard, the on-screen buttons, or a pad by its number. */
export type Device = 'keys' | 'touch' | `pad${number}`;

/** One physical key or button going down or up, before it has a meaning. */
export interface Signal {
  readonly device: Device;
  readonly code: string;
  /** What it may be bound as, most exact first: the number pad's Enter is also Enter. */
  readonly codes: readonly string[];
  readonly down: boolean;
  /** On the clock of `performance.now()`. */
  readonly time: number;
  /** The character that it would type on a board. */
  readonly text?: string;
  /** Pressed in a text field. */
  readonly typing?: boolean;
  /** One half of a diagonal on a pad. */
  readonly diagonal?: boolean;
}
