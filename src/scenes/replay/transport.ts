import { PANELS } from '../../assets/panels.ts';
import { clock } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { type Projector, SPEEDS } from '../../logic/tetris/replay/projector.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
import type { Screen } from '../screen.ts';
import { type Button, button, focusFrame } from '../widgets/button.ts';
import { cycle } from '../widgets/focus.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

export const TRANSPORT_FOOTER = { wide: 94, low: 96, upright: 158 };
export const LEAP = 10 * STEPS_PER_SECOND;

/** The timeline and the buttons under a replay. Gives what updates them. */
export function drawTransport(
  screen: Screen,
  layer: Layer,
  projector: Projector,
  { save, back }: Record<'save' | 'back', () => void>,
): () => void {
  const { common, replays } = screen.strings;
  const { footer, upright } = layer.layout;
  const [line, row] = footer.inset(10, 4).centre(900).rows([38, 'fill'], 6);
  const speedUp = (): void => {
    projector.speed = cycle(SPEEDS, projector.speed, 1);
    layer.redraw();
  };
  const syncTimeline = drawTimeline(screen, layer, line, projector);
  const buttons: Button[] = [
    { id: 'rewind', label: replays.rewind, icon: 'rewind', confirm: () => projector.seek(projector.step - LEAP) },
    { id: 'previousPiece', label: replays.previousPiece, icon: 'left', confirm: () => projector.stepPiece(-1) },
    {
      id: 'play',
      label: `${replays.play} · ${replays.pause}`,
      text: '',
      confirm: () => projector.toggle(),
      preferred: true,
    },
    { id: 'nextPiece', label: replays.nextPiece, icon: 'right', confirm: () => projector.stepPiece(1) },
    { id: 'forward', label: replays.forward, icon: 'forward', confirm: () => projector.seek(projector.step + LEAP) },
    { id: 'speed', label: replays.speed, value: `×${projector.speed}`, text: `×${projector.speed}`, confirm: speedUp },
    { id: 'save', label: replays.save, confirm: save },
    { id: 'back', label: common.back, confirm: back },
  ];
  const cells = row.spread(buttons, upright ? 5 : buttons.length, 6);
  for (const [each, box] of cells) button(layer, box, { ...each, area: 'buttons' });
  const middle = (cells[2] as [Button, Box])[1].centre(24, 24);
  const [play, pause] = [layer.icon('play', middle), layer.icon('pause', middle)];
  return () => {
    play.setVisible(!projector.playing);
    pause.setVisible(projector.playing);
    syncTimeline();
  };
}

function drawTimeline(screen: Screen, layer: Layer, box: Box, projector: Projector): () => void {
  const show = focusFrame(layer, box, PANELS.row);
  const [track, time] = box.inset(16, 0).columns(['fill', 110], 10);
  const position = (): string =>
    [projector.step, projector.length].map((steps) => clock(steps / STEPS_PER_SECOND)).join(' / ');
  const label = layer.text('', time, { size: 16, align: 'right' });
  layer.fill(track.centre(track.width, 8), COLOURS.frame);
  const played = layer.fill(track.centre(track.width, 8), COLOURS.playerOne);
  const seek = (x: number): void => projector.seek(((x - track.x) / track.width) * projector.length);
  const act = (action: () => void): boolean => {
    action();
    screen.refresh();
    return true;
  };
  layer.focus.add({
    id: 'timeline',
    label: screen.strings.replays.timeline,
    area: 'timeline',
    box,
    show,
    click: seek,
    get value() {
      return position();
    },
    adjust: (step) => act(() => projector.stepPiece(step)),
    confirm: () => act(() => projector.toggle()),
    point: (x, _y, phase) => phase === 'drag' && seek(x),
  });
  return () => {
    label.show(position());
    played.setScale(projector.step / (projector.length || 1), 1);
  };
}
