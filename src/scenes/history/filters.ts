import { ALL_GAMES, gameWithId } from '../../config/games.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Filter } from '../../logic/players/summary.ts';
import { ENGINE_LEVELS } from '../../logic/shared/levels.ts';
import { chipRow } from '../widgets/chips.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

const FILTERS: { readonly [Part in keyof Filter]-?: readonly NonNullable<Filter[Part]>[] } = {
  game: ALL_GAMES.map(({ id }) => id),
  status: ['waiting', 'finished', 'falseStart'],
  outcome: ['won', 'lost', 'drawn'],
  opponent: ['engine', 'human', 'solo', 'file', 'study', ...ENGINE_LEVELS],
};
const PARTS = Object.keys(FILTERS) as (keyof Filter)[];

export interface FiltersConfig {
  readonly strings: Strings;
  readonly filter: Filter;
  /** How many games pass, for a screen reader. */
  readonly spoken: string;
  choose(filter: Filter): void;
}

export function drawFilters(layer: Layer, box: Box, { strings, filter, spoken, choose }: FiltersConfig): void {
  const columns = layer.layout.low
    ? { game: 7, status: 4, outcome: 4, opponent: 7 }
    : { game: 4, status: 4, outcome: 4, opponent: 5 };
  const rows = PARTS.map((part) => Math.ceil((FILTERS[part].length + 1) / columns[part]));
  const height = (box.height - 10 * (PARTS.length - 1)) / rows.reduce((sum, count) => sum + count);
  const boxes = box.rows(
    rows.map((count) => count * height),
    10,
  );
  for (const [index, part] of PARTS.entries()) {
    chipRow<Filter[typeof part]>(layer, boxes[index] ?? box, {
      id: part,
      label: strings.history.filters[part],
      area: 'filters',
      values: [undefined, ...FILTERS[part]],
      chosen: filter[part],
      columns: columns[part],
      spoken,
      idOf: (value) => String(value ?? 'all'),
      name: (value) => (value ? nameOf({ [part]: value }, strings) : strings.scores.all),
      choose: (value) => choose({ ...filter, [part]: value }),
    });
  }
}

/** Empty if it lets everything through. */
export function filterInWords(filter: Filter, strings: Strings): string {
  return PARTS.flatMap((part) => (filter[part] ? nameOf({ [part]: filter[part] }, strings) : [])).join(' · ');
}

function nameOf({ game, status, outcome = 'drawn', opponent }: Filter, strings: Strings): string {
  const { history, players } = strings;
  if (game) return gameWithId(game).text(strings).title;
  if (opponent === 'study') return strings.menu.study.label;
  if (opponent) return typeof opponent === 'number' ? players.level(opponent) : history.opponents[opponent];
  return status ? history.statuses[status] : history.outcomes[outcome];
}
