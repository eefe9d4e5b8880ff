import palette from 'emoji:artist-palette';
import bomb from 'emoji:bomb';
import bullseye from 'emoji:bullseye';
import pick from 'emoji:pick';
import shoe from 'emoji:running-shoe';
import star from 'emoji:star';
import wave from 'emoji:water-wave';
import type { Emoji } from '../../assets/emoji.ts';
import { FACES } from '../../assets/faces.ts';
import { MEDAL_PICTURES } from '../../assets/medals.ts';
import { meritText } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { MOST_STARS } from '../../logic/players/achievements.ts';
import { cpuRating } from '../../logic/players/rating.ts';
import type { RatedGame } from '../../logic/players/rivals.ts';
import type { ScoreTable } from '../../logic/players/scores/table.ts';
import { targetsOf } from '../../logic/players/targets.ts';
import { ratingText, rivalPortrait } from '../players/portrait.ts';
import type { Services } from '../services.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { bestIn, nextTarget } from './status.ts';

/** What is on the large chips at the top of a game's options. */
export interface Card {
  readonly name: string;
  readonly pictures: readonly Emoji[];
  readonly lines: readonly string[];
  /** What a narrow card shows in place of its lines. */
  readonly brief?: readonly [emoji: Emoji, text: string];
  /** Stars or medals. */
  readonly prizes?: readonly (readonly [emoji: Emoji, earned: boolean])[];
}

const MODE_PICTURES: Record<string, Emoji> = {
  normal: MEDAL_PICTURES.tetris,
  item: bomb,
  timed: MEDAL_PICTURES.chessClock,
  sprint: MEDAL_PICTURES.sprint,
  dig: pick,
  survival: wave,
  marathon: shoe,
  free: palette,
  finesse: bullseye,
};

/** `opponent` is spelt as in a link. */
export function opponentCard(game: RatedGame, opponent: string, { careers }: Services, strings: Strings): Card {
  const { players } = strings;
  if (opponent === 'human') return { name: players.twoPlayers, pictures: [FACES.cat, FACES.penguin], lines: [] };
  const career = careers.current;
  if (opponent === 'match')
    return {
      name: players.yourMatch,
      pictures: [FACES.match],
      lines: [ratingText(game, career.rating(game).rating, strings)],
    };
  const level = Number(opponent);
  const { name, face } = rivalPortrait(game, level, strings);
  const rating = ratingText(game, Math.round(cpuRating(game, level).rating / 10) * 10, strings);
  return {
    name,
    pictures: [face],
    lines: [`${players.level(level)} · ${rating}`],
    prizes: Array.from({ length: MOST_STARS }, (_, index) => [star, index < career.stars(game, level)]),
  };
}

/** A solo mode, with the player's best and its targets if it has a table. */
export function modeCard(
  name: string,
  mode: string,
  table: ScoreTable | undefined,
  services: Services,
  strings: Strings,
): Card {
  const picture = MODE_PICTURES[mode];
  const pictures = picture ? [picture] : [];
  if (!table) return { name, pictures, lines: picture ? [strings.history.practice] : [] };
  const best = bestIn(table, services);
  const [first] = best ? [] : targetsOf(table);
  return {
    name,
    pictures,
    lines: [best ? strings.menu.best(meritText(best)) : nextTarget(table, best, strings)],
    brief: first && [MEDAL_PICTURES[first.metal], meritText({ ...table, ...first.merit })],
    prizes: targetsOf(table, best).map(({ metal, reached }) => [MEDAL_PICTURES[metal], reached]),
  };
}

export function drawCard(stage: Stage, box: Box, card: Card, colour: string): void {
  const { name, pictures, lines, brief, prizes = [] } = card;
  const unit = Math.min(1.1, Math.max(0.8, box.height / 140));
  const [top, title, line, bottom] = box.inset(4, 7 * unit).rows(['fill', 26 * unit, 19 * unit, 21 * unit]);
  const side = Math.min(top.height, top.width / pictures.length, 84);
  for (const [emoji, cell] of top.centre(side * pictures.length, side).grid(pictures, pictures.length))
    stage.emoji(emoji, cell);
  stage.text(name, title, { size: 19 * unit, colour });
  const [picture, words] = brief && box.width < 160 ? brief : [undefined, lines.join(' · ')];
  stage.caption(picture, words, line, { size: 14 * Math.max(0.9, unit), colour });
  for (const [[emoji, earned], cell] of bottom.centre(bottom.height * prizes.length).grid(prizes, prizes.length))
    stage.emoji(emoji, cell, !earned);
}
