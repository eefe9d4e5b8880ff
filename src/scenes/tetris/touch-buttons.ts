import Phaser from 'phaser';
import type { Icon } from '../../assets/icons.ts';
import { PANELS } from '../../assets/panels.ts';
import type { PlayAction } from '../../logic/settings/controls.ts';
import type { Input } from '../../platform/input/input.ts';
import { Box, type Layout } from '../widgets/layout.ts';
import { pointAt } from '../widgets/pointer.ts';
import type { Stage } from '../widgets/stage.ts';

const { POINTER_DOWN, POINTER_UP, POINTER_UP_OUTSIDE } = Phaser.Input.Events;
const GAP = 10;

export interface TouchButton {
  readonly action: PlayAction & Icon;
  readonly box: Box;
}

/** In the margins of a sideways screen. */
export function besideArena({ screen }: Layout, arena: Box): TouchButton[] {
  const [left, , right] = new Box(0, arena.y, screen.width, arena.height).columns(['fill', arena.width, 'fill']);
  const thumb = (margin: Box): Box => margin.inset(8, 0).centre(260).rows(['fill', 220])[1];
  return placeTouchButtons(thumb(left), thumb(right), right.rows([56, 'fill'])[0].centre(56));
}

/** Along the bottom of an upright screen. */
export function belowArena(room: Box, pause: Box): TouchButton[] {
  return placeTouchButtons(...room.columns(['fill', 'fill'], 24), pause);
}

/** One thumb moves and the other turns. */
function placeTouchButtons(left: Box, right: Box, pause: Box): TouchButton[] {
  const [[sideways, down], [turns, drop]] = [left.rows(['fill', 'fill'], GAP), right.rows(['fill', 'fill'], GAP)];
  const placed = [
    ...sideways.grid(['left', 'right'] as const, 2, GAP),
    ...turns.grid(['anticlockwise', 'clockwise'] as const, 2, GAP),
    ...([
      ['down', down],
      ['hardDrop', drop],
      ['pause', pause],
    ] as const),
  ];
  return placed.map(([action, box]) => ({ action, box }));
}

/** On-screen buttons, each held for as long as a finger or the mouse is down on it. */
export function drawTouchButtons(stage: Stage, buttons: readonly TouchButton[], input: Input): void {
  const { scene } = stage;
  const held = new Map<number, () => void>();
  const drawn = buttons.map(({ action, box }) => {
    const side = Math.min(36, box.height * 0.6);
    stage.panel(box, { ...PANELS.button, radius: 16 });
    const lit = stage.panel(box, { ...PANELS.focus, radius: 16 }).setVisible(false);
    stage.icon(action, box.centre(side, side));
    return { action, box, lit };
  });

  const release = ({ id }: Phaser.Input.Pointer): void => {
    held.get(id)?.();
    held.delete(id);
  };
  const press = (pointer: Phaser.Input.Pointer): void => {
    const button = drawn.find(({ box }) => box.inset(-GAP / 2).contains(...pointAt(scene, pointer)));
    if (!button || !stage.root.visible) return;
    const set = (down: boolean): void => {
      button.lit.setVisible(down);
      input.touch(button.action, down);
    };
    held.set(pointer.id, () => set(false));
    set(true);
  };

  scene.input.on(POINTER_DOWN, press).on(POINTER_UP, release).on(POINTER_UP_OUTSIDE, release);
  stage.own(() => {
    scene.input.off(POINTER_DOWN, press).off(POINTER_UP, release).off(POINTER_UP_OUTSIDE, release);
    for (const letGo of held.values()) letGo();
  });
}
