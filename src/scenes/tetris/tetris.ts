import { TETRIS, withDefaults } from '../../config/games.ts';
import { SavedGames } from '../../logic/shared/saved-games.ts';
import { Pace } from '../../logic/tetris/replay/pace.ts';
import { SAVED_TETRIS, type SavedTetris, soloOptions } from '../../logic/tetris/saved.ts';
import { SoloGame } from '../../logic/tetris/solo.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Seat } from '../../platform/input/meaning.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Launch } from '../index.ts';
import type { PageState } from '../page-state.ts';
import { rank, rankingOf } from '../scoreboard/ranking.ts';
import type { Button } from '../widgets/button.ts';
import type { Hint } from '../widgets/hint-bar.ts';
import type { Layer, Page } from '../widgets/layer.ts';
import type { Needs } from '../widgets/layout.ts';
import { type Arena, drawSolo, type Rival } from './arena.ts';
import { soloHints } from './hints.ts';
import { PlayScreen } from './play-screen.ts';
import { resultDialog } from './result.ts';
import { THUMB_FOOTER } from './touch-buttons.ts';

export class TetrisScene extends PlayScreen<SavedTetris, SoloGame> {
  override seats: readonly Seat[] = [{ layout: 'solo' }];
  protected override readonly needs: Needs = { width: 1024, thumbs: true, footer: THUMB_FOOTER };
  private readonly rival: Rival;

  constructor(cabinet: Cabinet, launch: Launch) {
    const { archive, settings } = cabinet;
    const game = launch.saved
      ? SoloGame.load(launch.saved.data as SavedTetris)
      : new SoloGame(soloOptions(withDefaults(TETRIS, launch.choices, settings.current), newSeed()));
    game.players[0].setHandling(settings.handling);
    super(cabinet, launch, game, new SavedGames(archive, SAVED_TETRIS));
    const best = cabinet.scoreboard
      .rows(game.table, game.options.difficulty)
      .find(({ id }) => id !== launch.ended?.row)?.data;
    const racing = best?.duration && game.simulation.rules.lineGoal;
    this.rival = racing ? { best, pace: new Pace(game.simulation, best.duration, cabinet.replays.of(best)) } : { best };
  }

  override create(): void {
    super.create();
    const { simulation } = this.contest;
    const speak = (): void =>
      this.cabinet.announcer.say(this.strings.tetris.spoken(simulation.piece?.kind ?? '', simulation.tally.score));
    this.own(simulation.events.on((event) => event.type === 'appear' && speak()));
  }

  hints(): Hint[] {
    return soloHints(this.strings, this.rules);
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    return { ...state, game: game && { ...game, lag: this.rival.pace?.lag ?? null } };
  }

  protected drawArena(layer: Layer): Arena {
    return drawSolo(layer, this.contest, this.rival, this.look);
  }

  protected conclude(now: number): string | null {
    const { ending } = this.contest.simulation;
    this.cabinet.audio.play(ending === 'time' ? 'timeUp' : ending === 'goal' ? 'record' : 'gameOver');
    return rank(this, (name) => this.contest.score(name, now))?.row ?? null;
  }

  protected resultDialog(row: string | null, lookingBack: readonly Button[]): Page {
    return resultDialog(
      this,
      this.contest,
      { ranking: rankingOf(this, row), best: this.rival.best },
      () => this.restart(),
      lookingBack,
    );
  }

  protected relaunch(launch: Launch): void {
    this.go('Tetris', launch);
  }
}
