import { PANELS } from '../../assets/panels.ts';
import { clock } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { isSolved } from '../../logic/learn/attempt.ts';
import { filtered } from '../../logic/learn/choice.ts';
import { gradeOf, lengthOf } from '../../logic/learn/problem.ts';
import { Rush } from '../../logic/learn/rush.ts';
import type { RecordOf } from '../../logic/players/game-record.ts';
import { GameSlot } from '../../logic/players/game-slot.ts';
import type { Copy } from '../../logic/players/history.ts';
import { recordRush } from '../../logic/players/rush-recorder.ts';
import { PlayClock, type Status } from '../../logic/shared/play-clock.ts';
import { newSeed } from '../../platform/entropy.ts';
import { followOtherTabs } from '../other-tabs.ts';
import type { PageState } from '../page-state.ts';
import type { Launch, Routes } from '../routes.ts';
import { signatureOf } from '../scoreboard/ranking.ts';
import type { Services } from '../services.ts';
import { LOW_TIME_MS } from '../turns/clock-face.ts';
import { listDialog } from '../turns/dialogs.ts';
import type { Button } from '../widgets/button.ts';
import { gameMenuHint, type Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import { drawList, type Row } from './list.ts';
import { type Places, place } from './places.ts';
import { leaveRush, showRushResult } from './rush-result.ts';
import { type PanelWords, SolvingScreen } from './solving-screen.ts';

/** How long a finished puzzle stays on the board. */
const LINGER_MS = { right: 450, wrong: 900 };

export class RushScene extends SolvingScreen {
  protected override readonly titleSize = 40;
  private rush!: Rush;
  private clock!: PlayClock;
  private readonly slot: GameSlot<RecordOf<'rush'>>;
  /** Milliseconds until the next puzzle, once this one has been answered. */
  private lingering: number | null = null;
  private ended = false;
  private syncCover = (): void => {};
  private lastSecond = 0;

  constructor(
    services: Services,
    private readonly launch: Routes['Rush'],
    private readonly copy?: Copy<RecordOf<'rush'>>,
  ) {
    super(services);
    this.slot = new GameSlot(services.history, services.scoreboard, copy);
  }

  override get place(): Launch {
    return { key: this.slot.copy?.key, paused: true, options: { rules: this.rush.table.rules } };
  }

  override create(): void {
    super.create();
    this.own(followOtherTabs(this, this.slot, (key) => this.go('Rush', { key, paused: true })));
    if (this.launch.paused) this.suspend();
  }

  hints(): Hint[] {
    return this.usualHints(gameMenuHint(this.services.input.lastDevice, this.strings.controls.actions.pause));
  }

  protected override advance(now: number): void {
    const elapsed = this.clock.advance(now);
    if (!this.ended) this.pass(this.worker.stalled ? 0 : elapsed);
    this.syncCover();
  }

  /** The board is covered whenever the clock is stopped, or that would be free time to think. */
  override draw(layer: Layer): void {
    super.draw(layer);
    const { board } = place(this.layout);
    const cover = layer.group();
    cover.panel(board.inset(-2), { ...PANELS.plain, radius: 4 });
    const count = cover.text('', board, { font: 'title', size: 120, colour: COLOURS.focus });
    this.syncCover = () => {
      cover.root.setVisible(this.status === 'ready' || this.status === 'paused');
      count.show(this.status === 'ready' ? String(this.clock.count) : '');
    };
    this.syncCover();
  }

  override interrupt(): void {
    this.suspend();
  }

  override suspend(): () => void {
    if (this.status === 'paused' || this.status === 'over') return () => {};
    this.closeAll();
    this.openMenu();
    return () => this.resume();
  }

  override get isLive(): boolean {
    return super.isLive && this.lingering === null;
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    return {
      ...state,
      game: game && { ...game, solved: this.rush.solved, millisecondsLeft: this.rush.millisecondsLeft },
    };
  }

  protected override get status(): Status {
    return this.rush.over ? 'over' : this.clock.status;
  }

  protected override get verdictLine(): string {
    return this.attempt.verdict === 'wrong' ? this.strings.rush.penalty : super.verdictLine;
  }

  protected async begin(): Promise<void> {
    const { copy, launch, slot } = this;
    const rules = (copy?.record ?? launch).options?.rules === 'omok' ? 'omok' : undefined;
    const subject = await this.study(rules ?? 'chess');
    const pool = rules
      ? filtered(await subject.puzzles(), { theme: 'vcf' })
      : (await import('../../assets/puzzles.ts')).MINED;
    this.rush = copy ? new Rush(pool, copy.record) : Rush.start(pool, newSeed(), rules);
    this.clock = new PlayClock(performance.now());
    recordRush(this.rush, slot, signatureOf(this, slot));
    this.present(this.rush.puzzle);
  }

  protected panelWords(): PanelWords {
    const { millisecondsLeft } = this.rush;
    return {
      title: clock(Math.ceil(millisecondsLeft / 1000)),
      titleColour: millisecondsLeft <= LOW_TIME_MS ? COLOURS.wrong : COLOURS.text,
      words: 'mateIn' in this.attempt.puzzle ? this.strings.trainer.findIt : this.learnWords.anyFours,
    };
  }

  protected buttons(): Button[] {
    return [{ id: 'gameMenu', label: this.strings.controls.actions.menu, confirm: () => this.openMenu() }];
  }

  protected drawSide(layer: Layer, { list }: Places): void {
    const { rush, trainer } = this.strings;
    const { dealt, answers } = this.rush;
    const row = (index: number): Row => ({
      label: trainer.puzzle(index + 1),
      detail:
        this.rush.table.rules === 'omok'
          ? this.learnWords.graded(gradeOf(dealt[index] ?? this.rush.puzzle) ?? 0)
          : trainer.mateIn(lengthOf(dealt[index] ?? this.rush.puzzle)),
      marks: [{ state: index < answers.length ? (answers[index] ? 'solved' : 'missed') : 'open' }],
    });
    drawList(
      layer,
      list,
      {
        caption: `${rush.title} · ${rush.solved(this.rush.solved)}`,
        length: dealt.length,
        current: answers.length,
        row,
      },
      false,
    );
  }

  protected judged(): void {
    const isRight = isSolved(this.attempt);
    if (this.ended || (!isRight && this.attempt.verdict !== 'wrong')) return;
    this.rush.answer(isRight);
    this.lingering = LINGER_MS[isRight ? 'right' : 'wrong'];
  }

  protected openMenu(): void {
    const { common } = this.strings;
    const resume = (): void => this.resume();
    const quit = (): void => this.rush.spend(Infinity);
    const buttons = [
      { id: 'resume', label: common.resume, confirm: resume },
      { id: 'menu', label: common.menu, confirm: () => leaveRush(this, this.rush) },
      { id: 'quit', label: common.quit, confirm: quit },
    ];
    this.clock.pause();
    this.rush.pause();
    this.open(listDialog('pause', common.paused, buttons, resume));
  }

  private resume(): void {
    this.close();
    this.clock.resume();
  }

  private pass(milliseconds: number): void {
    const { rush, services } = this;
    rush.spend(milliseconds);
    this.attempt.pass(milliseconds);
    if (this.lingering !== null) this.lingering -= milliseconds;
    const second = rush.millisecondsLeft <= LOW_TIME_MS ? Math.ceil(rush.millisecondsLeft / 1000) : 0;
    if (second > 0 && second !== this.lastSecond) services.audio.play('warning');
    this.lastSecond = second;
    if (rush.over) this.end();
    else if (this.lingering !== null && this.lingering <= 0) {
      this.lingering = null;
      this.present(rush.puzzle);
    }
  }

  private end(): void {
    this.ended = true;
    this.closeAll();
    showRushResult(this, this.rush, this.slot);
  }
}
