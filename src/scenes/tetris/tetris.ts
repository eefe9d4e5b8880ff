import { sentences, signed } from '../../config/strings/format.ts';
import type { Copy } from '../../logic/players/history.ts';
import { gameOfScore } from '../../logic/players/score-games.ts';
import { soloTable } from '../../logic/players/tetris-recorder.ts';
import { replayOfRecord, type TetrisRecord } from '../../logic/players/tetris-records.ts';
import { withDefaults } from '../../logic/settings/options.ts';
import { loadReplay, SoloGame } from '../../logic/tetris/game.ts';
import { type GhostProblem, readGhostCode } from '../../logic/tetris/ghost/code.ts';
import { clearsOf, type Ghost, isFinished } from '../../logic/tetris/ghost/ghost.ts';
import { isRace } from '../../logic/tetris/modes.ts';
import { TETRIS_OPTIONS, type TetrisOptions } from '../../logic/tetris/options.ts';
import { describeGhost } from '../../logic/tetris/page-state.ts';
import { Pace, splitsOf } from '../../logic/tetris/replay/pace.ts';
import { optionsOf, soloSetup } from '../../logic/tetris/saved.ts';
import type { TetrisSession } from '../../logic/tetris/session.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Seat } from '../../platform/input/meaning.ts';
import type { PageState } from '../page-state.ts';
import type { Launch, Route, Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import type { Button } from '../widgets/button.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Needs } from '../widgets/layout.ts';
import { type Arena, drawSolo, type PersonalBest } from './arena.ts';
import { DailyTetris } from './daily.ts';
import { progressText } from './ghost-view.ts';
import { soloHints } from './hints.ts';
import { PlayScreen } from './play-screen.ts';
import { soloResult } from './result.ts';
import type { Result } from './result-page.ts';
import { sendButton } from './send.ts';
import { THUMB_FOOTER } from './touch-buttons.ts';

export class TetrisScene extends PlayScreen<SoloGame, TetrisOptions> {
  override seats: readonly Seat[] = [{ layout: 'solo' }];
  protected override readonly needs: Needs;
  private readonly ghost?: Ghost;
  private readonly problem?: GhostProblem;
  private readonly daily?: DailyTetris;
  private personalBest: PersonalBest = {};

  constructor(services: Services, launch: Routes['Tetris'], copy?: Copy<TetrisRecord>) {
    const code = copy?.record.game === 'tetris' ? copy.record.ghost : launch.ghost;
    const read = code === undefined ? undefined : readGhostCode(code);
    const ghost = read?.ok ? read.value : undefined;
    const game = copy
      ? (loadReplay(replayOfRecord(copy.record)) as SoloGame)
      : new SoloGame(
          ghost
            ? { ...ghost.options, practice: true }
            : soloSetup(launch.options ?? withDefaults(TETRIS_OPTIONS), newSeed()),
        );
    game.ghost = code;
    game.players[0].setHandling(services.settings.handlingOf());
    super(services, launch, copy, game);
    this.ghost = ghost;
    this.daily = DailyTetris.of(this, this.session as TetrisSession<SoloGame>, launch.daily, copy?.record.id);
    this.problem = read && !read.ok && !copy ? read.error : undefined;
    this.needs = { width: ghost ? undefined : 1024, thumbs: true, footer: THUMB_FOOTER };
  }

  /** A day's first try cannot be had again, so it is not ended by a stray tap. Nor is the typing of a name. */
  get restartsAtOnce(): boolean {
    const isAsking = ![undefined, 'pause', 'result'].includes(this.top.page.id);
    return isRace(this.tetris.options.mode) && !this.daily?.isFirstTry && !isAsking;
  }

  override get badLink(): string | null {
    return this.problem ? this.strings.tetris.ghost[this.problem] : null;
  }

  /** A race is run against the ghost, or else the replay of the best one. */
  override async prepare(): Promise<void> {
    const { tetris, services, slot, ghost } = this;
    const { history, scoreboard } = services;
    const row = scoreboard
      .rows(soloTable(tetris.options), tetris.options.difficulty)
      .find(({ id }) => id !== slot.scoreId);
    this.personalBest = { best: row?.data, ghost };
    if (ghost && isFinished(ghost.options.mode, ghost.result))
      this.personalBest = {
        ...this.personalBest,
        pace: new Pace(tetris, ghost.result.steps / STEPS_PER_SECOND, clearsOf(ghost)),
      };
    if (ghost || !row?.data.duration || !isRace(tetris.options.mode)) return;
    const best = await history.read(gameOfScore(history, row)?.key ?? '');
    const clears = best?.game === 'tetris' ? splitsOf(replayOfRecord(best)) : [];
    this.personalBest = { best: row.data, pace: new Pace(tetris, row.data.duration, clears) };
  }

  override create(): void {
    super.create();
    this.own(this.tetris.simulation.events.on((event) => event.type === 'spawn' && this.sayPiece()));
  }

  hints(): Hint[] {
    return soloHints(this.strings, this.rules, this.restartsAtOnce);
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    const ghost = this.ghost ? describeGhost(this.ghost, this.tetris.steps) : null;
    return { ...state, game: game && { ...game, lag: this.personalBest.pace?.lag ?? null, ghost } };
  }

  protected get options(): TetrisOptions {
    return optionsOf(this.tetris.options);
  }

  protected drawArena(layer: Layer): Arena {
    return drawSolo(layer, this.tetris, { ...this.personalBest, daily: this.daily }, this.look);
  }

  protected result(viewers: readonly Button[]): Result {
    const lookingBack = [...viewers, sendButton(this, this.slot.players[0], () => this.tetris)];
    if (this.daily) return this.daily.result(() => this.relaunch({ options: this.options }), lookingBack);
    const again: Route = ['Tetris', { options: this.options, ghost: this.tetris.ghost }];
    return soloResult(this, this.tetris, { ...this.personalBest, slot: this.slot, again, lookingBack });
  }

  protected relaunch(launch: Launch<TetrisOptions>): void {
    this.go('Tetris', { ...launch, daily: this.daily?.date, ghost: this.tetris.ghost });
  }

  /** Beside a ghost, also how the race stands. */
  private sayPiece(): void {
    const {
      ghost,
      personalBest: { pace },
      strings,
    } = this;
    const { piece, stats } = this.tetris.simulation;
    const words = strings.tetris.ghost;
    const race =
      ghost &&
      (pace
        ? `${words.pace} ${signed(pace.lag, 1)}`
        : `${words.toBeat} ${progressText(ghost.options.mode, ghost.result, strings)}`);
    this.services.announcer.say(sentences([strings.tetris.spoken(piece?.kind ?? '', stats.score), race]));
  }
}
