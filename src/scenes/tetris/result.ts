import { signed } from '../../config/strings/format.ts';
import type { GameSlot } from '../../logic/players/game-slot.ts';
import { type Target, targetsOf } from '../../logic/players/targets.ts';
import { soloTable } from '../../logic/players/tetris-recorder.ts';
import type { TetrisRecord } from '../../logic/players/tetris-records.ts';
import type { SoloGame } from '../../logic/tetris/game.ts';
import { leadOver, progressOf } from '../../logic/tetris/ghost/ghost.ts';
import { isRace, isTraining } from '../../logic/tetris/modes.ts';
import { playerPortrait } from '../players/portrait.ts';
import { Rewards } from '../players/rewards.ts';
import { targetsSection } from '../players/targets.ts';
import type { Route } from '../routes.ts';
import { type Ranking, rankingOf } from '../scoreboard/ranking.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { ResultSpec } from '../widgets/result.ts';
import type { PersonalBest } from './arena.ts';
import { type Result, resultWithSummary } from './result-page.ts';
import { duelSection, meritSection, splitsSection, tableSection } from './result-sections.ts';
import { soloSummary } from './summary.ts';
import { lookOf } from './view.ts';

interface ResultConfig extends PersonalBest {
  readonly slot: GameSlot<TetrisRecord>;
  readonly again: Route;
  readonly lookingBack: readonly Button[];
}

type Headline = Pick<ResultSpec, 'title' | 'mood' | 'sections'>;

export function soloResult(screen: Screen, game: SoloGame, config: ResultConfig): Result {
  const { slot, again, lookingBack } = config;
  const { common, scores } = screen.strings;
  const ranking = rankingOf(screen, slot);
  const toMenu = (): void => screen.go('Menu', { focus: 'tetris' });
  const playAgain = { id: 'playAgain', label: scores.playAgain, confirm: () => screen.visit(again) };
  const name = ranking?.nameButton(again);
  const asksName = name && !ranking?.named && !isTraining(game.options.mode);
  const [main, others] = asksName
    ? [name, [playAgain]]
    : [playAgain, name ? [{ ...name, text: ranking?.named ? undefined : scores.columns.name }] : []];
  const restart: Hint = { actions: ['restart'], label: scores.playAgain, layout: 'solo' };
  const buttons = [...others, ...lookingBack, { id: 'menu', label: common.menu, confirm: toMenu }];
  const headline = againstGhost(screen, game, config) ?? onTheTable(screen, game, config, ranking);
  const medals = slot.copy ? new Rewards(screen, slot.copy.record).medals() : [];
  const spec = {
    ...headline,
    sections: [...headline.sections, ...splitsSection(game, config.pace, screen.strings), ...medals],
    main,
    buttons,
    back: toMenu,
    hints: () => [...menuHints(screen.strings), ...(isRace(game.options.mode) ? [restart] : [])],
  };
  const result = resultWithSummary(screen, spec, soloSummary(game, lookOf(screen)));
  return headline.mood === 'quiet' && game.simulation.ending === 'time' ? { ...result, sound: 'timeUp' } : result;
}

function meritOf({ simulation }: SoloGame): Target['merit'] {
  return { score: simulation.stats.score, duration: simulation.rankedTime };
}

function againstGhost({ strings }: Screen, game: SoloGame, { ghost, slot }: ResultConfig): Headline | undefined {
  if (!ghost) return undefined;
  const lead = leadOver(ghost, progressOf(game.simulation));
  const { common, tetris } = strings;
  return {
    title: lead > 0 ? tetris.youWin : lead < 0 ? tetris.ghost.won : common.draw,
    mood: lead > 0 ? 'win' : 'quiet',
    sections: [
      duelSection(game, playerPortrait(slot.players[0], strings), ghost, lead, strings),
      targetsSection(soloTable(game.options), meritOf(game), strings),
    ],
  };
}

/** The first row of an empty table is a record only if it reaches a target. */
function onTheTable(screen: Screen, game: SoloGame, { best }: ResultConfig, ranking: Ranking | null): Headline {
  const { strings, services } = screen;
  const { common, tetris } = strings;
  const { ending, rankedTime } = game.simulation;
  const reached = targetsOf(soloTable(game.options), meritOf(game)).filter((target) => target.reached);
  const isRecord = ranking?.rank === 1 && (best !== undefined || reached.length > 0);
  const unranked = game.options.practice ? common.practice : common.unranked;
  const against = rankedTime && best?.duration && `${tetris.pace} ${signed(rankedTime - best.duration, 2)}`;
  const standing = [ranking ? common.ranked(ranking.rank) : unranked, against].filter(Boolean).join(' · ');
  const rows = services.scoreboard.rows(soloTable(game.options)).map(({ data }) => data);
  return {
    title: isRecord ? tetris.newRecord : tetris.endings[ending ?? 'quit'],
    mood: isRecord ? 'record' : ending === 'goal' ? 'win' : 'quiet',
    sections: [
      meritSection(game, standing, ranking !== null),
      targetsSection(soloTable(game.options), meritOf(game), strings),
      ...(ranking ? [tableSection(rows, ranking.rank)] : []),
    ],
  };
}
