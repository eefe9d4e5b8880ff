import { PANELS } from '../../assets/panels.ts';
import { joinKeyNames, keyName } from '../../config/key-names.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { slotsOf } from '../../logic/settings/controls.ts';
import { SIDES, type Side } from '../../logic/tetris/game.ts';
import type { Press } from '../../platform/input/input.ts';
import { kindOf, type Seat } from '../../platform/input/meaning.ts';
import type { Device } from '../../platform/input/signal.ts';
import type { Screen } from '../screen.ts';
import { focusFrame } from '../widgets/button.ts';
import { dialog } from '../widgets/dialog.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { SIDE_COLOURS } from './arena.ts';
import type { Portraits } from './seat.ts';

const LAYOUTS = ['left', 'right'] as const;

function seatsOn(devices: readonly (Device | undefined)[]): Seat[] {
  return SIDES.map((side) => ({ layout: LAYOUTS[side], device: devices[side] }));
}

export const ONE_KEYBOARD = seatsOn(['keys', 'keys']);

/** Each player takes a side by pressing on their own device. Someone who turns out to be `alone` can play the CPU. */
export function takeSides(
  screen: Screen,
  portraits: Portraits,
  taken: (seats: readonly Seat[]) => void,
  alone: () => void,
): void {
  const { common, versus } = screen.strings;
  // Someone whose device is still there keeps their side.
  const devices = SIDES.map((side) => screen.seats[side]?.device).map((device) =>
    device && screen.services.input.isConnected(device) ? device : undefined,
  );
  const back = (): void => screen.go('Menu', { focus: 'versus' });

  /** Keys take the side that they belong to. A pad takes the side that it points to, or else the first that is free. */
  const sideFor = ({ device, play, menu }: Press): Side | undefined => {
    const free = SIDES.filter((side) => devices[side] === undefined);
    if (device === 'keys')
      return free.find((side) => play.some(({ player, action }) => player === side && action !== 'pause'));
    return devices.includes(device) ? undefined : (free.find((side) => LAYOUTS[side] === menu) ?? free[0]);
  };

  const isSeatedPad = (device: Device | 'mouse'): boolean => device !== 'keys' && devices.includes(device as Device);

  // The arrows and Enter are a player's keys. They work the buttons only after Tab, and not for a mouse left over one.
  let tabbed = false;
  const onButtons = (): boolean => tabbed && screen.top.focus.current?.area === 'buttons';

  const press = (pressed: Press): boolean => {
    const { device, menu } = pressed;
    const tab = device === 'keys' && (menu === 'next' || menu === 'previous');
    tabbed ||= tab;
    if (menu === 'back' || tab || (device === 'keys' && menu && onButtons())) return false;
    const side = sideFor(pressed);
    if (menu === 'hint' && isSeatedPad(device)) alone();
    if (side === undefined) return true;
    devices[side] = device;
    tabbed = false;
    screen.services.audio.play('confirm');
    screen.say(sentences([versus.players[side], versus.ready, deviceName(screen, device)]));
    if (devices.includes(undefined)) screen.top.redraw();
    else taken(seatsOn(devices));
    return true;
  };

  const draw = (layer: Layer, box: Box): void => {
    for (const [side, card] of box.grid(SIDES, 2, 16)) {
      const device = devices[side];
      const [name, who, status] = card.inset(12).rows([42, 32, 'fill']);
      const show = focusFrame(layer, card, {
        ...PANELS.well,
        stroke: device ? COLOURS.right : COLOURS.lines,
        strokeWidth: 3,
      });
      layer.text(versus.players[side] ?? '', name, { font: 'title', size: 36, colour: SIDE_COLOURS[side] });
      const portrait = portraits[side];
      layer.caption(portrait.face, portrait.name, who, { font: portrait.font });
      const text = device ? `${versus.ready}\n${deviceName(screen, device)}` : versus.press(moveKeys(screen, side));
      layer.text(text, status, { wrap: true, colour: device ? COLOURS.right : COLOURS.text });
      if (device) show(false);
      else layer.focus.add({ id: LAYOUTS[side], label: versus.players[side] ?? '', value: text, box: card, show });
    }
  };

  const seatingHints = (): Hint[] => {
    const { lastDevice } = screen.services.input;
    return [
      ...(isSeatedPad(lastDevice) ? [{ actions: ['hint'] as const, label: versus.alone }] : []),
      ...SIDES.filter((side) => !devices[side]).map((side) => ({
        actions: ['left', 'right'] as const,
        layout: LAYOUTS[side],
        label: versus.players[side] ?? '',
      })),
      ...(lastDevice.startsWith('pad') ? [] : [{ actions: ['next'] as const, label: versus.alone }]),
      { actions: ['back'], label: common.back },
    ];
  };

  screen.seats = seatsOn(devices);
  screen.open(
    dialog({
      id: 'sides',
      title: versus.takeSides,
      paragraphs: [versus.takeSidesHelp],
      width: 640,
      press,
      back,
      content: { height: 170, draw },
      buttons: [
        { id: 'oneKeyboard', label: versus.oneKeyboard, confirm: () => taken(ONE_KEYBOARD) },
        { id: 'alone', label: versus.alone, confirm: alone, preferred: true },
        { id: 'back', label: common.back, confirm: back },
      ].map((button) => ({ ...button, area: 'buttons' })),
      hints: () => (onButtons() ? menuHints(screen.strings) : seatingHints()),
    }),
  );
}

function deviceName({ strings }: Screen, device: Device): string {
  return kindOf(device) === 'pad'
    ? strings.versus.gamepad(Number(device.slice('pad'.length)) + 1)
    : strings.controls.devices.keys;
}

function moveKeys({ services, strings }: Screen, side: Side): string {
  const slots = slotsOf('keys', LAYOUTS[side]).filter(({ action }) => action === 'left' || action === 'right');
  return joinKeyNames(
    slots.map((slot) => keyName(services.settings.bindings.codes(slot)[0] ?? '', services.input.legends, strings)),
  );
}
