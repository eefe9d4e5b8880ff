import globe from 'emoji:globe-with-meridians';
import { MEDAL_PICTURES } from '../../assets/medals.ts';
import { PANELS } from '../../assets/panels.ts';
import { gameWithId, namesOfVariant } from '../../config/games.ts';
import type { CareerWords } from '../../config/strings/career.ts';
import { day, meritText, sentences } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { learn } from '../../config/strings/learn.ts';
import { COLOURS, GAME_LOOKS } from '../../config/theme.ts';
import type { Theme } from '../../logic/coach/themes.ts';
import { PUZZLE_THEMES } from '../../logic/learn/mistakes.ts';
import { LEARNED_GAMES } from '../../logic/learn/problem.ts';
import { Progress } from '../../logic/learn/progress.ts';
import type { Opponent, Tally } from '../../logic/players/career.ts';
import { onlineTallies } from '../../logic/players/friends.ts';
import { MEDAL_IDS } from '../../logic/players/medals.ts';
import { NEW_RATING } from '../../logic/players/rating.ts';
import { type RatedGame, RIVALS } from '../../logic/players/rivals.ts';
import { TABLES } from '../../logic/players/score-tables.ts';
import type { ScoreTable } from '../../logic/players/scores/table.ts';
import { commonMistakes, type GameId } from '../../logic/players/summary.ts';
import { bestIn, nextTarget } from '../menu/status.ts';
import type { Services } from '../services.ts';
import { button, focusFrame } from '../widgets/button.ts';
import { chips } from '../widgets/chips.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { drawGraph } from './graph.ts';
import { type Portrait, playerPortrait, ratingText, rivalPortrait } from './portrait.ts';
import { drawStars } from './stars.ts';

export const SOLO_TABLES = TABLES.filter(({ targets }) => targets);

/** The latest people met in a room take whatever places are left. */
const MOST_OPPONENTS = 18;
const IN_TWO_COLUMNS = 12;

export interface TabConfig {
  readonly services: Services;
  readonly strings: Strings;
  readonly words: CareerWords;
}

function halves(layer: Layer, box: Box): readonly [Box, Box] {
  return layer.layout.upright ? box.rows([box.height * 0.42, 'fill'], 8) : box.columns(['fill', box.width * 0.46], 12);
}

/** A rating over time, and the record against each rival, other player and friend online. Gives it in words. */
export function drawRatedTab(layer: Layer, box: Box, game: RatedGame, { services, strings, words }: TabConfig): string {
  const { careers, history, profiles } = services;
  const career = careers.current;
  const [left, right] = halves(layer, box);
  const games = career.ratingHistory(game);
  const points = [...games.slice(0, 1).map(({ time }) => ({ ...NEW_RATING, time })), ...games].map(
    ({ rating, time }) => ({ value: rating, text: ratingText(game, rating, strings), time }),
  );
  const headline = points.at(-1)?.text ?? '';
  const note =
    points.length === 0 ? words.unrated : game === 'omok' ? words.ownGrades : strings.history.gameCount(games.length);
  const graph = drawPractice(layer, left, game, { services, strings, words });
  drawGraph(layer, graph, { headline, note, points, colour: GAME_LOOKS[game].colour });

  const rivals: Opponent[] = [
    ...RIVALS[game].map((_, index) => index + 1),
    ...(game === 'versus' ? [] : ['match' as const]),
  ];
  const others = profiles.all.flatMap(({ id }) => (id === profiles.current.id ? [] : { player: id }));
  const portraitOf = (opponent: Opponent): Portrait =>
    typeof opponent === 'object'
      ? playerPortrait(profiles.owner(opponent.player), strings)
      : rivalPortrait(game, opponent, strings);
  const everyone: (Portrait & Tally & { opponent?: Opponent })[] = [
    ...[...rivals, ...others].map((opponent) => ({
      opponent,
      ...portraitOf(opponent),
      ...career.tally(game, opponent),
    })),
    ...onlineTallies(history.own, game).map(([name, tally]) => ({
      name,
      face: globe,
      font: 'system' as const,
      ...tally,
    })),
  ];
  // A third column is hard to read, so first the last of those who were never played give way.
  const unplayed = everyone.filter(({ won, drawn, lost }) => won + drawn + lost === 0).reverse();
  const leftOut = unplayed.slice(0, Math.max(0, everyone.length - IN_TWO_COLUMNS));
  const opponents = everyone.filter((each) => !leftOut.includes(each)).slice(0, MOST_OPPONENTS);
  const rows = right.grid(opponents, opponents.length > IN_TWO_COLUMNS ? 3 : 2, 5).map(([each, cell]) => {
    const { opponent, face, name, font, won, drawn, lost } = each;
    const inside = cell.inset(8, 2).centre(cell.width, 48);
    const [picture, text] = inside.columns([Math.min(44, inside.height), 'fill'], 8);
    const [top, bottom] = text.rows(['fill', 'fill']);
    const [label, stars] = top.columns(['fill', typeof opponent === 'number' ? 48 : 0], 2);
    const tally = words.tally(won, drawn, lost);
    layer.panel(cell, PANELS.row);
    layer.emoji(face, picture);
    layer.text(name, label, { size: Math.min(17, top.height * 0.9), align: 'left', font });
    layer.text(tally, bottom, { size: Math.min(14, top.height * 0.8), align: 'left', colour: COLOURS.quiet });
    if (typeof opponent === 'number') drawStars(layer, stars.centre(48, 16), career.stars(game, opponent));
    return won + drawn + lost > 0 && `${name}: ${tally}`;
  });
  return sentences([headline, note, puzzleRating(game, { services, strings, words }), ...rows]);
}

/** In words, for a game that has puzzles. */
export function puzzleRating(played: string, { services, strings }: TabConfig): string {
  const { profiles, records, settings } = services;
  const game = LEARNED_GAMES.find((each) => each === played);
  if (!game) return '';
  const rating = new Progress(records, profiles.current.id).rating(game);
  return `${gameWithId(game).text(strings).title} · ${learn[settings.current.language].rating(rating)}`;
}

/** The puzzle rating and the commonest mistakes, along the bottom of a box. Gives the room that is left. */
function drawPractice(layer: Layer, room: Box, played: GameId, config: TabConfig): Box {
  const { services, strings, words } = config;
  const mistakes = commonMistakes(services.history.own, played).slice(0, 3);
  const rating = puzzleRating(played, config);
  if (mistakes.length === 0 && !rating) return room;
  const [rest, box] = room.rows(['fill', mistakes.length > 0 ? 66 : 26], 6);
  const game = played === 'omok' || played === 'chess' ? played : 'tetris';
  const practise = (kind: Theme): unknown =>
    services.router.go([
      'Trainer',
      { learn: { game, set: 'puzzles', filter: { theme: PUZZLE_THEMES[kind] ?? kind } } },
    ]);
  const [title, row] = box.rows([24, 'fill'], 2);
  const [left, right] = title.columns(['fill', 'fill'], 8);
  if (mistakes.length > 0) layer.text(words.commonMistakes, left, { size: 15, colour: COLOURS.quiet, align: 'left' });
  layer.text(rating, right, { size: 15, align: 'right' });
  for (const [[kind, count], cell] of row.grid(mistakes, 3, 5))
    button(layer, cell, {
      id: `mistake-${kind}`,
      label: words.times(strings.coach.themes[kind as Theme] ?? words.faults[kind] ?? kind, count),
      help: words.commonMistakesHelp,
      size: 16,
      area: 'mistakes',
      confirm: () => practise(kind as Theme),
    });
  return rest;
}

/** The best in one of the solo modes, over time. */
export function drawBestsTab(
  layer: Layer,
  box: Box,
  table: ScoreTable,
  show: (table: ScoreTable) => void,
  config: TabConfig,
): void {
  const { services, strings, words } = config;
  const { careers, profiles, scoreboard } = services;
  const [left, right] = halves(layer, box);
  const points = careers.bests(profiles.current.id, scoreboard.scoresIn(table)).map((score) => ({
    value: table.rankedBy === 'score' ? score.score : (score.duration ?? 0) * (table.rankedBy === 'duration' ? -1 : 1),
    text: meritText(score),
    time: score.time,
  }));
  const target = nextTarget(table, bestIn(table, services), strings);
  const note = points.length > 0 ? target : `${words.noScores}\n${target}`;
  drawGraph(layer, drawPractice(layer, left, table.game as GameId, config), {
    headline: points.at(-1)?.text ?? '',
    note,
    points,
    colour: GAME_LOOKS[table.game as GameId].colour,
  });
  const titleOf = (each: ScoreTable): string => {
    const game = gameWithId(each.game as GameId);
    return namesOfVariant(game, each, strings).join(' · ') || game.text(strings).title;
  };
  const bestText = (each: ScoreTable): string => {
    const best = bestIn(each, services);
    return best ? meritText(best) : '–';
  };
  chips(layer, right, {
    id: 'table',
    label: strings.scores.table,
    values: SOLO_TABLES,
    chosen: table,
    columns: layer.layout.compact ? 3 : 2,
    idOf: ({ game, rules, mode }) => [game, rules, mode].join('-'),
    name: (each) => `${titleOf(each)} ${bestText(each)}`,
    choose: show,
    drawInside(each, cell, colour) {
      const inside = cell.inset(8, 3);
      const [title, best] = inside.rows(['fill', 'fill']);
      layer.text(titleOf(each), title, { size: Math.min(16, 0.85 * title.height), align: 'left', colour });
      layer.text(bestText(each), best, { font: 'title', size: Math.min(22, best.height), align: 'right', colour });
    },
  });
}

export function drawMedalsTab(layer: Layer, box: Box, { services, words }: TabConfig): void {
  const { medals } = services.careers.current;
  for (const [medal, cell] of box.grid(MEDAL_IDS, layer.layout.upright ? 4 : 8, 5)) {
    const [[label, task], earned] = [words.medals[medal], medals.get(medal)];
    const show = focusFrame(layer, cell, PANELS.row);
    const [picture, name] = cell.inset(4, Math.min(8, cell.height / 14)).rows(['fill', 18], 2);
    layer.emoji(MEDAL_PICTURES[medal], picture, !earned);
    layer.text(label, name, { size: 14, colour: earned ? COLOURS.text : COLOURS.quiet });
    const help = `${task} ${earned ? words.earned(day(earned.time)) : words.notEarned}`;
    layer.focus.add({ id: `medal-${medal}`, label, help, box: cell, area: 'medals', show });
  }
}
