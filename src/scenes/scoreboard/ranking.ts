import { SCORE, type Score } from '../../logic/scores/score.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { NameEntry } from './name-entry.ts';

export interface Ranking {
  /** Its id on the scoreboard. */
  readonly row: string;
  /** Its place in the table, from 1. */
  readonly rank: number;
  readonly points: number;
  /** Asks for the name, then opens the table on that row. */
  nameButton(playAgain: () => void, extra?: Button): Button;
}

/** Stores a finished game's score at once, under the last name, so that closing the tab cannot lose it. */
export function rank(screen: Screen, scoreOf: (name: string, now: number) => Score | null): Ranking | null {
  const { scoreboard } = screen.cabinet;
  const score = scoreOf(scoreboard.lastName ?? screen.strings.scores.player, Date.now());
  return rankingOf(screen, score && scoreboard.add(score));
}

export function rankingOf(screen: Screen, id: string | null): Ranking | null {
  const { archive, scoreboard } = screen.cabinet;
  const score = id && archive.get(SCORE, id);
  if (!score || !id) return null;
  return {
    row: id,
    rank: scoreboard.rows(score).findIndex((row) => row.id === id) + 1,
    points: score.score,
    nameButton(playAgain, extra) {
      const named = (name: string): void => {
        scoreboard.rename(id, name);
        screen.cabinet.audio.play('record');
        screen.go('Scoreboard', { table: score, highlight: id, playAgain, extra });
      };
      const confirm = (): void => new NameEntry(screen, score.name, named).open();
      return { id: 'enterName', label: screen.strings.scores.enterName, confirm };
    },
  };
}
