import type { Strings } from './strings/index.ts';

export type PadBrand = 'xbox' | 'playStation' | 'nintendo' | 'unknown';

/** The standard layout's first twelve buttons. */
const BUTTONS: Record<PadBrand, readonly string[]> = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playStation: ['×', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
  unknown: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS'],
};

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };
const FIRST_DPAD_BUTTON = 12;

// biome-ignore format: a table
const KEYS: Record<string, string> = {
  Escape: 'Esc', Slash: '/', Period: '.', Comma: ',', Semicolon: ';', Quote: "'", Backquote: '`', Minus: '-', Equal: '=',
  BracketLeft: '[', BracketRight: ']', Backslash: '\\',
};

/** By the maker's name, or by the maker's number that browsers put in a pad's id. */
export function brandOf(padId: string): PadBrand {
  if (/xbox|xinput|045e/i.test(padId)) return 'xbox';
  if (/playstation|dualshock|dualsense|054c/i.test(padId)) return 'playStation';
  return /nintendo|joy-con|pro controller|057e/i.test(padId) ? 'nintendo' : 'unknown';
}

/** What the player's own devices call their keys and buttons. */
export interface Legends {
  readonly brand: PadBrand;
  /** The letter printed on each key, where the browser tells: on AZERTY, `KeyW` is Z. */
  readonly letters: ReadonlyMap<string, string>;
}

export function keyName(code: string, { brand, letters }: Legends, { controls }: Strings): string {
  const [, family = '', detail = ''] = /^(Button|Stick|RightStick|Axis|Arrow|Numpad)(.+)$/.exec(code) ?? [];
  switch (family) {
    case 'Button': {
      const arrow = Object.values(ARROWS)[Number(detail) - FIRST_DPAD_BUTTON];
      return arrow ? `${controls.dpad} ${arrow}` : (BUTTONS[brand][Number(detail)] ?? `${controls.button} ${detail}`);
    }
    case 'Stick':
      return `${controls.stick} ${ARROWS[detail]}`;
    case 'RightStick':
      return `${controls.rightStick} ${ARROWS[detail]}`;
    case 'Axis':
      return `${controls.axis} ${detail}`;
    case 'Arrow':
      return ARROWS[detail] ?? code;
    case 'Numpad':
      return `Num ${detail}`;
  }
  if (code === 'ShiftLeft' || code === 'ShiftRight')
    return `${controls.sides[code === 'ShiftLeft' ? 'Left' : 'Right']} Shift`;
  const letter = code.startsWith('Digit') ? undefined : letters.get(code)?.toUpperCase();
  return letter ?? KEYS[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** Several on one cap, with a shared first word said once: `D-pad ← →`. */
export function joinKeyNames(names: readonly string[]): string {
  const family = /^\S+ /.exec(names[0] ?? '')?.[0] ?? '';
  return names
    .map((name, index) => (index > 0 && name.startsWith(family) ? name.slice(family.length) : name))
    .join(' ');
}
