import { gameWithId, namesOfVariant } from '../../config/games.ts';
import { clock, minute, number, stopwatch } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Profiles } from '../../logic/players/profiles.ts';
import { kindOf, type Summary } from '../../logic/players/summary.ts';
import { isRace, MODES } from '../../logic/tetris/modes.ts';
import { playerPortrait, rivalOf } from '../players/portrait.ts';

export interface RowWords {
  readonly title: string;
  readonly details: string;
  /** How it ended, or that it waits. */
  readonly result: string;
  readonly tag: string;
}

export function wordsOf(summary: Summary, profiles: Profiles, strings: Strings): RowWords {
  const { history } = strings;
  const { difficulty = 'normal', opponent, practice, time, title, wholeFile } = summary;
  const game = gameWithId(summary.game);
  const other = profiles.opponentIn(summary);
  const name = other && playerPortrait(other, strings).name;
  const against = opponent === 'solo' || opponent === 'file' ? title : (name ?? opponentName(summary, strings));
  const isScored = summary.game === 'tetris' || summary.game === 'rush';
  const progress = summary.game === 'versus' ? clock(summary.seconds ?? 0) : game.progress(summary, strings);
  const level = difficulty !== 'normal' && strings.common.difficulties[difficulty];
  return {
    title: [game.text(strings).title, ...(wholeFile ? [] : namesOfVariant(game, summary, strings)), level, against]
      .filter(Boolean)
      .join(' · '),
    details: [minute(time), ...(isScored && summary.status === 'finished' ? [] : [progress])].join(' · '),
    result: resultOf(summary, Boolean(name), strings),
    tag: kindOf(summary) === 'file' ? history.opponents.file : practice ? history.practice : '',
  };
}

export function opponentName(summary: Summary, strings: Strings): string {
  const { opponent, online } = summary;
  if (typeof opponent !== 'number') return online ?? strings.history.opponents[opponent];
  return rivalOf(summary, strings)?.name ?? strings.common.cpu(opponent);
}

function resultOf(summary: Summary, isAgainstProfile: boolean, strings: Strings): string {
  const { common, history, tetris, turns, versus } = strings;
  const { game, status, outcome, opponent, colour = 0, mode, lines = 0, seconds = 0 } = summary;
  if (summary.wholeFile) return history.file;
  if (summary.study) return strings.menu.study.label;
  if (status === 'waiting') return history.statuses.waiting;
  if (game === 'trainer') return history.solved;
  const goal = mode && isRace(mode) && MODES[mode].goal.lines;
  if (goal) return lines >= goal ? stopwatch(seconds) : `${number(lines)} / ${goal}`;
  if (game === 'tetris' || game === 'rush') return gameWithId(game).progress(summary, strings);
  if (!outcome) return tetris.endings.quit;
  if (outcome === 'drawn') return common.draw;
  if (typeof opponent === 'number' || summary.online || isAgainstProfile) return history.outcomes[outcome];
  const winner = outcome === 'won' ? colour : 1 - colour;
  return turns.wins((game === 'versus' ? versus.players : strings[game].colours)[winner] ?? '');
}
