import { type DailyWords, daily } from '../../config/strings/daily.ts';
import { clock, number } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import {
  firstTryIn,
  type Goal,
  recordFirstTry,
  standingOf,
  tetrisChallenge,
} from '../../logic/daily/tetris-challenge.ts';
import { Tries } from '../../logic/daily/tries.ts';
import type { SoloGame } from '../../logic/tetris/game.ts';
import type { TetrisSession } from '../../logic/tetris/session.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { Counter } from '../widgets/counter.ts';
import type { Box } from '../widgets/layout.ts';
import { type Section, textSection } from '../widgets/result.ts';
import type { Stage } from '../widgets/stage.ts';
import { type Result, resultWithSummary } from './result-page.ts';
import { GLASS } from './styles.ts';
import { soloSummary } from './summary.ts';
import { lookOf, type Sync } from './view.ts';

/** What a game has when it is a day's challenge: a goal, a result of its own, and perhaps a first try to report to. */
export class DailyTetris {
  private readonly goal: Goal;
  private readonly game: SoloGame;

  private constructor(
    private readonly screen: Screen,
    session: TetrisSession<SoloGame>,
    readonly date: string,
    /** Only in a first try. */
    private readonly tries?: Tries,
  ) {
    [this.goal, this.game] = [tetrisChallenge(date).goal, session.game];
    if (tries) recordFirstTry(session, tries, date);
  }

  /** A first try is known by its game's id, wherever it is continued from. */
  static of(screen: Screen, session: TetrisSession<SoloGame>, date?: string, gameId?: string): DailyTetris | undefined {
    const { records } = screen.services;
    const first = gameId ? firstTryIn(records, gameId) : undefined;
    if (first) return new DailyTetris(screen, session, first.date, new Tries(records, first.player));
    return date ? new DailyTetris(screen, session, date) : undefined;
  }

  get isFirstTry(): boolean {
    return this.tries !== undefined;
  }

  get caption(): string {
    return `${this.date} · ${this.tries ? this.words.firstTry : this.words.practice}`;
  }

  /** The goal, and how much of it is done. A race shows its lines. */
  drawGoal(stage: Stage, box: Box, tell: (news: string) => void): Sync {
    const { goal, game } = this;
    const { stats, rules } = game.simulation;
    const [top, middle, track] = box.inset(12, 9).rows(['fill', 'fill', 6], 3);
    stage.panel(box, GLASS);
    stage.text(this.goalText, top, { size: 17, colour: COLOURS.focus });
    stage.panel(track, { fill: '#ffffff2e', radius: 3 });
    const [counter, bar] = [new Counter(stage, middle, 22, 'center'), stage.fill(track.inset(1), COLOURS.focus)];
    let hadPassed = standingOf(goal, game).outcome === 'passed';
    return () => {
      const { value = 0, outcome } = standingOf(goal, game);
      const [done, all] = goal.of === 'time' ? [stats.lines, rules.goal.lines ?? 1] : [value, goal.target];
      const passed = outcome === 'passed';
      const isLate = goal.of === 'time' && 100 * game.simulation.seconds > goal.target;
      counter.show(
        goal.of === 'survival' ? clock(done / 100) : number(done),
        passed ? COLOURS.right : isLate ? COLOURS.wrong : COLOURS.text,
      );
      bar.setScale(Math.min(1, done / all), 1);
      if (passed && !hadPassed && !game.over) {
        tell(this.words.goalReached);
        this.screen.services.audio.play('correct');
      }
      hadPassed = passed;
    };
  }

  result(again: () => void, lookingBack: readonly Button[]): Result {
    const { screen, game, goal, words } = this;
    const { value, outcome } = standingOf(goal, game);
    const passed = outcome === 'passed';
    // Another tab may have ended the same first try otherwise.
    const first = this.tries?.get(this.date, 'tetris');
    const counted = first !== undefined && first.value === value;
    const back = (): void => screen.go('Daily', { date: this.date });
    const reached =
      value === undefined ? words.values.lines(game.simulation.stats.lines) : words.values[goal.of](value);
    const figure: Section = {
      height: 64,
      priority: 10,
      spoken: reached,
      draw: (layer, box, show) => show.pop(layer.text(reached, box, { font: 'title', size: 52 }), 400),
    };
    const spec = {
      title: passed ? words.goalReached : words.notThisTime,
      mood: passed ? 'win' : 'quiet',
      sections: [
        figure,
        textSection(words.goal(this.goalText), 9, passed ? COLOURS.right : COLOURS.text),
        textSection(counted ? words.counted : words.notCounted, 9),
      ],
      main: { id: 'day', label: words.toDay, confirm: back },
      buttons: [{ id: 'playAgain', label: words.practise, confirm: again }, ...lookingBack],
      back,
    } as const;
    return resultWithSummary(screen, spec, soloSummary(game, lookOf(screen)));
  }

  private get words(): DailyWords {
    return daily[this.screen.services.settings.current.language];
  }

  private get goalText(): string {
    return this.words.goals[this.goal.of](this.goal.target);
  }
}
