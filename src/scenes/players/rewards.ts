import { MEDAL_PICTURES } from '../../assets/medals.ts';
import { PANELS } from '../../assets/panels.ts';
import { career as CAREER, type CareerWords } from '../../config/strings/career.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { starsOf } from '../../logic/players/achievements.ts';
import type { Career } from '../../logic/players/career.ts';
import type { GameRecord } from '../../logic/players/game-record.ts';
import type { Profile } from '../../logic/players/profiles.ts';
import { isNewRank } from '../../logic/players/ranks.ts';
import { type RatedGame, RIVALS } from '../../logic/players/rivals.ts';
import type { Ranking } from '../scoreboard/ranking.ts';
import type { Screen } from '../screen.ts';
import { drawBubble } from '../widgets/bubble.ts';
import type { Button } from '../widgets/button.ts';
import type { Mood, Section } from '../widgets/result.ts';
import type { Stage } from '../widgets/stage.ts';
import { type Portrait, playerPortrait, rivalPortrait } from './portrait.ts';
import { ratingSection } from './rating-section.ts';
import { drawStars } from './stars.ts';

/** What a finished game did for its players, as sections of its result page. */
export class Rewards {
  private readonly players: readonly Profile[];
  private readonly career: Career;
  private readonly words: CareerWords;

  constructor(
    private readonly screen: Screen,
    private readonly record: GameRecord,
  ) {
    const { careers, profiles, settings } = screen.services;
    const [first, second] = profiles.inSeats(record.seats);
    this.players = second ? [first, second] : [first];
    this.career = careers.of(first.id);
    this.words = CAREER[settings.current.language];
  }

  moodOfWin(game: RatedGame, isBest = false): Mood {
    if (isNewRank(this.career, game, this.record.id)) return 'rank';
    return isBest ? 'record' : 'win';
  }

  /** The button to the rival after this one, unless it was the last or has not been beaten. */
  nextRival(game: RatedGame, play: (level: number) => void): Button | null {
    const { level } = this;
    if (starsOf(this.record) === 0 || level >= RIVALS[game].length) return null;
    const { strings } = this.screen;
    const { name, face } = rivalPortrait(game, level + 1, strings);
    return { id: 'nextRival', label: strings.players.next(name), emoji: face, confirm: () => play(level + 1) };
  }

  /** Whoever loses to the first rival is offered the game's lessons. */
  lessons(game: RatedGame): Button[] {
    const { level, record, screen } = this;
    const learn = { game: game === 'versus' ? 'tetris' : game, set: 'lessons' } as const;
    const button = { id: 'learn', label: screen.strings.menu.learn, confirm: () => screen.go('Trainer', { learn }) };
    return level === 1 && record.result?.winner === 1 ? [button] : [];
  }

  /** `second` names the side that moves second, in a board game. */
  stars(game: RatedGame, second?: string): Section[] {
    const { words, level } = this;
    const earned = starsOf(this.record);
    if (earned === 0) return [];
    const held = Math.max(earned, this.career.stars(game, level));
    const task = (second ? words.boardStars(second) : words.versusStars)[held];
    const line = task ? words.nextStar(held, task) : words.allStars;
    const draw: Section['draw'] = (layer, box, show) => {
      const [row, below] = box.rows(['fill', 22]);
      for (const [index, star] of drawStars(layer, row, earned).entries()) {
        show.pop(centred(star), 350 + 220 * index);
        show.sound('star', 350 + 220 * index);
      }
      layer.text(line, below, { size: 15, colour: COLOURS.quiet });
    };
    return [{ height: 66, priority: 8, spoken: sentences([this.screen.strings.players.stars(earned), line]), draw }];
  }

  /** One for each player whose rating has changed. */
  rating(game: RatedGame, ranking?: Ranking | null): Section[] {
    const { services, strings } = this.screen;
    const { players, words } = this;
    return players.flatMap((profile) => {
      const change = services.careers.of(profile.id).ratingChange(game, this.record.id);
      const portrait = players.length > 1 ? playerPortrait(profile, strings) : undefined;
      return change ? ratingSection({ game, ...change, portrait, ranking, strings, words }) : [];
    });
  }

  /** Every rival in a row, with the stars that each has given. */
  ladder(game: RatedGame): Section[] {
    if (starsOf(this.record) === 0) return [];
    const { career } = this;
    const levels = RIVALS[game].map((_, index) => index + 1);
    const draw: Section['draw'] = (layer, box) => {
      layer.panel(box, PANELS.plain);
      for (const [level, cell] of box.inset(8, 6).grid(levels, levels.length, 4)) {
        const [top, below] = cell.rows(['fill', 16], 2);
        const [stars, isNext] = [career.stars(game, level), level === this.level + 1];
        const stroke = stars > 0 ? COLOURS.focus : isNext ? COLOURS.text : '#ffffff2e';
        layer.panel(top.square, { stroke, radius: top.square.width / 2 });
        layer
          .emoji(rivalPortrait(game, level, this.screen.strings).face, top.square.inset(8))
          .setAlpha(stars > 0 || isNext ? 1 : 0.4);
        if (stars > 0) drawStars(layer, below, stars);
        else layer.text(String(level), below, { size: 14, colour: COLOURS.quiet });
      }
    };
    return [{ height: 84, priority: 1, draw }];
  }

  medals(): Section[] {
    const { careers } = this.screen.services;
    const medals = [...new Set(this.players.flatMap(({ id }) => careers.of(id).medalsFrom(this.record.id)))];
    if (medals.length === 0) return [];
    const text = `${this.words.newMedal}: ${medals.map((medal) => this.words.medals[medal][0]).join(' · ')}`;
    const draw: Section['draw'] = (layer, box, show) => {
      layer.panel(box, { ...PANELS.plain, stroke: COLOURS.right });
      const [pictures, words] = box.inset(12, 5).columns([34 * medals.length, 'fill'], 8);
      for (const [index, [medal, cell]] of pictures.grid(medals, medals.length).entries())
        show.pop(centred(layer.emoji(MEDAL_PICTURES[medal], cell)), 1000 + 150 * index);
      show.sound('medal', 1000);
      layer.text(text, words, { size: 16, colour: COLOURS.right, align: 'left', wrap: true });
    };
    return [{ height: 40, priority: 6, spoken: text, draw }];
  }

  private get level(): number {
    const [, other] = this.record.seats;
    return other?.kind === 'engine' ? other.level : 0;
  }
}

/** For a headline that names the winner. Beyond ASCII, the title font has only the letters of the arcade's own words. */
export function headlineFont({ name = '', font }: Partial<Portrait> = {}): Portrait['font'] {
  return font === 'system' && /[^ -~]/.test(name) ? font : 'title';
}

/** A rival's last word. */
export function remarkSection({ face, name }: Partial<Portrait>, words: string): Section {
  const draw: Section['draw'] = (layer, box) => {
    layer.panel(box, PANELS.plain);
    const [picture, bubble] = box.inset(14, 9).columns([box.height - 14, 'fill'], 12);
    if (face) layer.emoji(face, picture);
    drawBubble(layer, bubble, words);
  };
  return { height: 72, priority: 4, spoken: `${name}: ${words}`, draw };
}

/** The same picture in the same place, but growing from its middle. */
function centred(image: ReturnType<Stage['emoji']>): ReturnType<Stage['emoji']> {
  const [x, y] = [image.width >> 1, image.height >> 1];
  return image.setDisplayOrigin(x, y).setPosition(image.x + x, image.y + y);
}
