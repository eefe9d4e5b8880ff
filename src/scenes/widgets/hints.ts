import type { Strings } from '../../config/strings/index.ts';
import type { Layout, Slot } from '../../logic/settings/controls.ts';
import type { Device } from '../../platform/input/signal.ts';

/** What some actions do on this screen. The bar finds the keys or buttons that they are bound to. */
export interface Hint {
  readonly actions: readonly Slot['action'][];
  readonly label: string;
  readonly layout?: Layout;
  /** For a hint about one player's device. Otherwise it is about whichever was used last. */
  readonly device?: Device;
  readonly colour?: string;
}

export interface ShownHint {
  readonly keys: string;
  readonly colour?: string;
  readonly label: string;
}

export function menuHints({ common }: Strings, adjustable = false): Hint[] {
  const moving: Hint[] = adjustable
    ? [
        { actions: ['up', 'down'], label: common.move },
        { actions: ['left', 'right'], label: common.change },
      ]
    : [{ actions: ['left', 'up', 'down', 'right'], label: common.move }];
  return [...moving, { actions: ['confirm'], label: common.select }, { actions: ['back'], label: common.back }];
}

/** A pad's Back opens a game's menu too, but in Tetris it turns the piece. Start does it in every game, so that is the one shown. */
export function gameMenuHint(device: Device | 'mouse', label: string): Hint {
  return { actions: [device.startsWith('pad') ? 'menu' : 'back'], label };
}
