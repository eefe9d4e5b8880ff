import { MEDAL_PICTURES } from '../../assets/medals.ts';
import { PANELS } from '../../assets/panels.ts';
import { GAMES, type Game, gameWithId, namesOfVariant } from '../../config/games.ts';
import { meritText } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS, GAME_LOOKS } from '../../config/theme.ts';
import { OMOK_RUSH_TABLE } from '../../logic/learn/records.ts';
import { TABLES } from '../../logic/players/score-tables.ts';
import type { Scoreboard } from '../../logic/players/scores/scoreboard.ts';
import type { ScoreTable, Table } from '../../logic/players/scores/table.ts';
import type { GameId } from '../../logic/players/summary.ts';
import { targetsOf } from '../../logic/players/targets.ts';
import { focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { rivalOfScore } from './table.ts';

interface OverviewConfig {
  readonly strings: Strings;
  readonly scoreboard: Scoreboard;
  open?(table: ScoreTable): void;
}

/** The tables of each cabinet that has any, with those of the games that it leads to. Its races are a group of their own. */
export const CABINET_TABLES = GAMES.flatMap((game) => {
  const ids: string[] = [game, ...(game.leadsTo ?? [])].map(({ id }) => id);
  return [false, true].flatMap((races) => {
    const tables = TABLES.filter(
      (table) =>
        ids.includes(table === OMOK_RUSH_TABLE ? 'omok' : table.game) && (table.rankedBy === 'duration') === races,
    );
    const title = (strings: Strings): string => (races ? strings.tetris.races : game.text(strings).title);
    return tables.length > 0 ? [{ game, tables, title }] : [];
  });
});

const GAP = 8;

export function idOf({ game, rules, mode }: Table): string {
  return `${game}-${rules}-${mode}`;
}

export function gameOf(table: Table): Game {
  return gameWithId(table.game as GameId);
}

/** What tells a table from the others of its cabinet. */
export function variantOf(table: Table, strings: Strings): string {
  return namesOfVariant(gameOf(table), table, strings).join(' · ') || gameOf(table).text(strings).title;
}

/** Every table's leader, with a strip for each cabinet. */
export function drawOverview(layer: Layer, box: Box, config: OverviewConfig): void {
  const { upright, low } = layer.layout;
  const strips = CABINET_TABLES.map((each) => ({
    ...each,
    rows: upright ? Math.ceil(each.tables.length / 4) : 1,
  }));
  const [heading, gap] = upright ? [28, GAP] : [0, low ? GAP : 16];
  const rowHeight =
    (box.height + gap - strips.length * (heading + gap)) / strips.reduce((sum, { rows }) => sum + rows, 0);
  const boxes = box.rows(
    strips.map(({ rows }) => heading + rows * rowHeight),
    gap,
  );
  for (const [index, { game, tables, title, rows }] of strips.entries()) {
    const [strip, { colour }] = [boxes[index] as Box, GAME_LOOKS[game.id]];
    const [name, cards] = upright ? strip.rows([heading - 4, 'fill'], 4) : strip.columns([low ? 84 : 128, 'fill'], GAP);
    layer.panel(name, { fill: colour, radius: 12 });
    layer.text(title(config.strings), name.inset(6, 0), {
      font: 'title',
      size: upright ? 19 : 30,
      colour: COLOURS.ink,
    });
    for (const [table, cell] of cards.spread(tables, Math.ceil(tables.length / rows), GAP))
      drawLeader(layer, cell, table, colour, config);
  }
}

/** An empty table shows its first target, if it has any. */
function drawLeader(layer: Layer, box: Box, table: ScoreTable, colour: string, config: OverviewConfig): void {
  const { strings, scoreboard, open } = config;
  const leader = scoreboard.rows(table)[0]?.data;
  const targets = targetsOf(table, leader);
  const target = targets.findLast(({ reached }) => reached) ?? (leader ? undefined : targets[0]);
  const shown = leader ?? (target && { ...table, ...target.merit });
  const merit = shown ? meritText(shown) : '–';
  const name =
    leader?.name ?? (target ? strings.scores.target(strings.players.metals[target.metal]) : strings.scores.noWins);
  const picture = target ? MEDAL_PICTURES[target.metal] : leader && rivalOfScore(table, leader, strings)?.face;
  const variant = variantOf(table, strings);
  const show = focusFrame(layer, box, PANELS.plain);
  const inside = box.centre(box.width - 14, Math.min(120, box.height - 10));
  const [top, middle, bottom] = inside.rows(['fill', inside.height * 0.38, inside.height * 0.3]);
  const isLarge = inside.height > 110;
  layer.text(variant, top, { size: isLarge ? 17 : 15, colour, wrap: true });
  layer.text(merit, middle, {
    font: 'title',
    size: isLarge ? 32 : Math.min(26, 0.95 * middle.height),
    colour: leader ? COLOURS.text : COLOURS.quiet,
  });
  if (leader) layer.caption(picture, name, bottom, { font: 'system', size: 19 });
  else layer.caption(box.width > 120 ? picture : undefined, name, bottom, { size: 15, colour: COLOURS.quiet });
  show(false);
  if (!open) return;
  const label = [...new Set([gameOf(table).text(strings).title, variant])].join(' · ');
  const value = shown ? `${name}, ${merit}` : name;
  layer.focus.add({ id: `table-${idOf(table)}`, label, value, box, area: 'tables', show, confirm: () => open(table) });
}
