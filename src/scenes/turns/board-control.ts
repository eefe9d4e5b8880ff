import type { Screen } from '../screen.ts';
import type { Control } from '../widgets/focus.ts';
import type { Layer } from '../widgets/layer.ts';

type Gestures = Required<Pick<Control, 'box' | 'show' | 'steer' | 'point' | 'confirm' | 'click'>>;

/** Makes a board the control `board`. `describe` says what is under its cursor, for a screen reader. */
export function addBoardControl(screen: Screen, layer: Layer, describe: () => string, gestures: Gestures): void {
  layer.focus.add({
    id: 'board',
    label: screen.strings.turns.board,
    area: 'board',
    silent: true,
    ...gestures,
    get value() {
      return describe();
    },
    steer(direction) {
      screen.refresh();
      return gestures.steer(direction);
    },
  });
}
