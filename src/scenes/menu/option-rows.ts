import { type Game, type OptionRow, tableOf } from '../../config/games.ts';
import { isRatedGame } from '../../logic/players/rivals.ts';
import { TABLES } from '../../logic/players/score-tables.ts';
import type { Difficulty } from '../../logic/shared/difficulty.ts';
import { playerPortrait } from '../players/portrait.ts';
import type { Screen } from '../screen.ts';
import type { Chips } from '../widgets/chips.ts';
import type { Layer } from '../widgets/layer.ts';
import { type Card, drawCard, modeCard, opponentCard } from './cards.ts';
import { choicesOf } from './choices.ts';
import { askForClock } from './custom-clock.ts';

const GUEST = 'guest';
const FIRST_CUSTOM_CLOCK = '20+10';

export function optionChips(screen: Screen, game: Game, { key, setting, dependent, text }: OptionRow): Chips<string> {
  const { services, strings } = screen;
  const choices = choicesOf(game, services);
  const { label, values: words, other } = text(strings);
  const row: Chips<string> = {
    id: game.options[key]?.name ?? key,
    label,
    values: dependent ? choices.offered(key) : choices.values(key),
    chosen: choices.chosen(key),
    name: (value) => (words[value] ?? other?.(value))?.[0] ?? value,
    helpOf: (value) => (words[value] ?? other?.(value))?.[1],
    choose(value) {
      // A change of a setting draws the screen again by itself.
      if (setting) return services.settings.change({ [setting]: value as Difficulty });
      choices.choose(key, value);
      screen.redraw();
    },
  };
  return key === 'time' ? withCustomClock(screen, row, choices.custom(key) ?? FIRST_CUSTOM_CLOCK) : row;
}

/** Numbers from the smallest up, wherever the default falls among them. */
export function inOrder(row: Chips<string>): Chips<string> {
  return { ...row, values: row.values.toSorted((a, b) => Number(a) - Number(b) || 0) };
}

/** How many chips go on a line that has room for `most` short names. A long word takes the room of two. */
export function columnsOf({ values, name }: Chips<string>, most: number): number {
  const hasLongWord = values.some((value) => /\S{10}/.test(name(value)));
  return Math.min(values.length, hasLongWord ? most >> 1 : most);
}

/** One more chip, which stands for the last clock that was made up, and lets it be changed. */
function withCustomClock(screen: Screen, row: Chips<string>, last: string): Chips<string> {
  const { custom: name, customHelp } = screen.strings.chess.clock;
  const custom = row.values.includes(row.chosen) ? last : row.chosen;
  return {
    ...row,
    values: [...row.values, custom],
    idOf: (value) => (value === custom ? 'custom' : value),
    name: (value) => (value === custom && value !== row.chosen ? name : row.name(value)),
    helpOf: (value) => (value === custom ? customHelp : row.helpOf?.(value)),
    opener: { value: custom, open: () => askForClock(screen, custom, row.choose) },
  };
}

/** The same as cards: opponents, or solo modes. Any other option keeps its plain chips. */
export function asCards(screen: Screen, layer: Layer, game: Game, row: Chips<string>): Chips<string> {
  const { services, strings } = screen;
  const { options } = choicesOf(game, services);
  const cardOf = (value: string): Card => {
    if (isRatedGame(game.id)) return opponentCard(game.id, value, services, strings);
    const { rules, mode } = tableOf(game, { ...options, mode: value });
    const tables = TABLES.filter((table) => table.game === game.id && table.mode === mode);
    const table = tables.find((each) => each.rules === rules) ?? tables[0];
    return modeCard(row.name(value), value, table, services, strings);
  };
  const cards = new Map(row.values.map((value) => [value, cardOf(value)]));
  const of = (value: string): Card => cards.get(value) as Card;
  const isExtra = (value: string): number => Number(isRatedGame(game.id) && !Number(value));
  return {
    ...row,
    values: row.values.toSorted((a, b) => isExtra(a) - isExtra(b) || Number(a === 'human') - Number(b === 'human')),
    name: (value) => [of(value).name, ...of(value).lines].join(' · '),
    drawInside: (value, box, colour) => drawCard(layer, box, of(value), colour),
  };
}

/** Who takes the second seat. Null if nobody else has a profile. */
export function partnerChips(screen: Screen, layer: Layer): Chips<string> | null {
  const { services, strings } = screen;
  const { profiles } = services;
  const others = profiles.all.filter(({ id }) => id !== profiles.current.id);
  if (others.length === 0) return null;
  const portraits = new Map(others.map((profile) => [profile.id, playerPortrait(profile, strings)]));
  const name = (id: string): string => portraits.get(id)?.name ?? strings.players.guest;
  return {
    id: 'partner',
    label: strings.players.secondSeat,
    values: [GUEST, ...portraits.keys()],
    chosen: profiles.partner?.id ?? GUEST,
    name,
    helpOf: (id) => (id === GUEST ? strings.players.guestHelp : strings.players.partnerHelp),
    drawInside: (id, box, colour) =>
      layer.caption(portraits.get(id)?.face, name(id), box.inset(4), {
        size: 17,
        colour,
        font: portraits.get(id)?.font,
      }),
    choose: (id) => profiles.choosePartner(id === GUEST ? undefined : id),
  };
}
