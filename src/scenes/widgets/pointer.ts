import Phaser from 'phaser';
import type { Undo } from '../../logic/shared/emitter.ts';
import type { Screen } from '../screen.ts';
import type { Layer } from './layer.ts';
import type { LaidOutScene } from './stage.ts';

const { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_WHEEL } = Phaser.Input.Events;

export function pointAt({ layout }: LaidOutScene, pointer: Phaser.Input.Pointer): [x: number, y: number] {
  return [pointer.x / layout.scale, pointer.y / layout.scale];
}

/** Lets a mouse or a finger work the top layer's controls. A click begins and ends on the same one. */
export function followPointer(scene: LaidOutScene, top: () => Layer): void {
  let pressed: { layer: Layer; id: string } | null = null;

  scene.input.on(POINTER_MOVE, (pointer: Phaser.Input.Pointer) => {
    const control = top().focus.at(...pointAt(scene, pointer));
    scene.game.canvas.style.cursor = control ? 'pointer' : '';
    if (control) top().hover(control);
    const dragged = pressed && top().focus.controls.find(({ id }) => id === pressed?.id);
    (dragged ?? control)?.point?.(...pointAt(scene, pointer), dragged ? 'drag' : 'over');
  });

  scene.input.on(POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
    const control = top().focus.at(...pointAt(scene, pointer));
    pressed = control && pointer.button === 0 && !top().deaf ? { layer: top(), id: control.id } : null;
    if (pressed) control?.point?.(...pointAt(scene, pointer), 'down');
  });

  scene.input.on(POINTER_UP, (pointer: Phaser.Input.Pointer) => {
    const [began, point] = [pressed, pointAt(scene, pointer)];
    const control = top().focus.at(...point);
    pressed = null;
    if (control && !pointer.wasCanceled && began?.layer === top() && began.id === control.id)
      top().click(control, ...point);
  });
}

/** Any press, click, tap or movement of the mouse. */
export function onAnyUse(screen: Screen, listener: () => void): Undo {
  screen.input.on(POINTER_MOVE, listener).on(POINTER_WHEEL, listener);
  return screen.cabinet.input.gestures.on(listener);
}
