import { paintBlocks } from '../../assets/block-picture.ts';
import { FACES } from '../../assets/faces.ts';
import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import { RIVALS } from '../../logic/players/rivals.ts';
import { SIZES, type Values } from '../../logic/settings/settings.ts';
import { DIFFICULTIES } from '../../logic/shared/difficulty.ts';
import { LANGUAGES } from '../../logic/shared/language.ts';
import type { Handling } from '../../logic/tetris/input.ts';
import { forgetLinkedLanguage } from '../../platform/address.ts';
import { drawLogo } from '../menu/logo.ts';
import type { Screen } from '../screen.ts';
import { chipRow } from '../widgets/chips.ts';
import { choice } from '../widgets/choice.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

export const GROUPS = ['screen', 'colour', 'game', 'controls', 'rivals', 'sound', 'language', 'data'] as const;
export type Group = (typeof GROUPS)[number];

type ListGroup = Exclude<Group, 'controls' | 'data'>;
type Row = { readonly help: string; draw(layer: Layer, box: Box): void };
type Key = Exclude<keyof Values, 'bindings' | keyof Handling>;
type Switch = { [Each in Key]: Values[Each] extends boolean ? Each : never }[Key];

/** Lighter than the chips on it. */
const CARD = { ...PANELS.plain, fill: '#ffffff14' };
const VOLUMES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const LANGUAGE_NAMES = { ko: '한국어', en: 'English' };
const SAMPLE = [
  '.....................',
  '.IIII.OO..T...SS.ZZ..',
  '......OO.TTT.SS...ZZ.',
  '.....................',
  '..J.....L..WW...###..',
  '..JJJ.LLL.WWWW..###..',
  '.....................',
];

/** Draws the rows of any group that is a list of settings. */
export function drawGroup(screen: Screen, layer: Layer, box: Box, group: ListGroup): void {
  for (const [row, cell] of box.list(rowsOf(screen)[group], 54, 10)) row.draw(layer, cell);
}

/** The same for a group that has a page to itself: each row with its explanation, and a picture in any room that is left. */
export function drawCards(screen: Screen, layer: Layer, box: Box, group: ListGroup): void {
  const { low } = layer.layout;
  const rows = rowsOf(screen)[group];
  const cards = box.list(rows, rows.length > 2 ? 150 : low ? 92 : 124, low ? 4 : 10);
  for (const [row, card] of cards) {
    const inside = card.inset(12, low ? 5 : 10).centre(card.width, 104);
    const [control, help] = inside.rows([Math.min(54, inside.height * 0.64), 'fill'], 4);
    layer.panel(card, CARD);
    row.draw(layer, control);
    layer.text(row.help, help, { size: 16, colour: COLOURS.quiet, align: 'left', wrap: true });
  }
  const [, rest] = box.rows([(cards.at(-1)?.[1].bottom ?? 0) - box.y, 'fill'], 10);
  drawPicture(screen, layer, rest, group);
}

function drawPicture({ services, strings }: Screen, layer: Layer, box: Box, group: ListGroup): void {
  if (group === 'colour') {
    const { colourBlind } = services.settings.current;
    const sample = box.centre(3 * box.height, box.width / 3);
    layer.picture(`sample-${colourBlind}`, sample, paintBlocks(colourBlind, SAMPLE));
  } else if (group === 'rivals') {
    for (const [animal, cell] of box.grid(RIVALS.omok, layer.layout.upright ? 4 : 8, 14))
      layer.emoji(FACES[animal], cell);
  } else if (group === 'language') drawLogo(layer, box.centre(box.width, 160), strings.menu);
}

function rowsOf(screen: Screen): Record<ListGroup, Row[]> {
  const { settings } = screen.services;
  const { common, settings: words } = screen.strings;

  function setting<Each extends Key>(
    key: Each,
    values: readonly Values[Each][],
    name: (value: Values[Each]) => string,
    then?: () => void,
  ): Row {
    const choose = (value: Values[Each]): void => {
      settings.change({ [key]: value });
      then?.();
    };
    const chosen = settings.current[key];
    const spec = { id: key, ...words[key], values, chosen, name, choose };
    const draw: Row['draw'] = (layer, box) =>
      typeof chosen === 'number'
        ? choice(layer, box, { ...spec, bounded: true })
        : chipRow(layer, box, spec, box.width / (layer.layout.upright && values.length > 3 ? 8 : 3));
    return { help: words[key].help, draw };
  }
  const toggle = (key: Switch, then?: () => void): Row =>
    setting(key, [false, true], (on) => (on ? common.on : common.off), then);
  const percent = (value: number): string => `${value}%`;

  return {
    screen: [
      setting('size', SIZES, (size) => words.sizes[size]),
      ...(screen.services.display.hasFullScreen ? [toggle('fullScreen', () => applyFullScreen(screen))] : []),
      toggle('reducedMotion'),
    ],
    colour: [toggle('colourBlind')],
    game: [setting('difficulty', DIFFICULTIES, (difficulty) => common.difficulties[difficulty]), toggle('ghost')],
    rivals: [toggle('warnings'), toggle('remarks')],
    sound: [
      setting('music', VOLUMES, percent),
      setting('effects', VOLUMES, percent),
      toggle('mute'),
      toggle('rumble', () => screen.services.input.rumble(0.6)),
    ],
    language: [setting('language', LANGUAGES, (language) => LANGUAGE_NAMES[language], forgetLinkedLanguage)],
  };
}

async function applyFullScreen({ services, strings }: Screen): Promise<void> {
  if (await services.display.syncFullScreen()) return;
  services.settings.change({ fullScreen: false });
  services.notices.show(strings.settings.fullScreenRefused);
}
