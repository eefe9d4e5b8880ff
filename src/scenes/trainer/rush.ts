import { PANELS } from '../../assets/panels.ts';
import { MINED } from '../../assets/puzzles.ts';
import { clock } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { PlayClock, type Status } from '../../logic/shared/play-clock.ts';
import { SaveSlot } from '../../logic/shared/save-slot.ts';
import { SavedGames } from '../../logic/shared/saved-games.ts';
import { SAVED_RUSH, type SavedRush } from '../../logic/trainer/records.ts';
import { Rush } from '../../logic/trainer/rush.ts';
import { newId, newSeed } from '../../platform/entropy.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Launch } from '../index.ts';
import type { PageState } from '../page-state.ts';
import { rank } from '../scoreboard/ranking.ts';
import { listDialog } from '../turns/dialogs.ts';
import { LOW_TIME_MS } from '../turns/player-card.ts';
import type { Button } from '../widgets/button.ts';
import { type Hint, menuHints } from '../widgets/hint-bar.ts';
import type { Layer } from '../widgets/layer.ts';
import { drawList, type Row } from './list.ts';
import { type Places, place } from './places.ts';
import { rushResult } from './rush-result.ts';
import { type PanelWords, SolvingScreen } from './solving-screen.ts';

/** How long a finished puzzle stays on the board. */
const LINGER_MS = { checkmate: 450, wrong: 900 };

export class RushScene extends SolvingScreen {
  protected override readonly titleSize = 40;
  private readonly rush: Rush;
  private readonly clock = new PlayClock(performance.now());
  private readonly slot: SaveSlot<SavedRush>;
  /** Milliseconds until the next puzzle, once this one has been answered. */
  private lingering: number | null = null;
  private ended = false;
  private syncCover = (): void => {};
  private lastSecond = 0;

  constructor(cabinet: Cabinet, { saved }: Launch) {
    super(cabinet);
    this.rush = saved ? new Rush(MINED, saved.data as SavedRush) : Rush.start(MINED, newSeed());
    this.slot = new SaveSlot(new SavedGames(cabinet.archive, SAVED_RUSH), saved?.id ?? newId());
    this.present(this.rush.puzzle);
  }

  hints(): Hint[] {
    const { chess, controls } = this.strings;
    const [moving, selecting] = menuHints(this.strings) as [Hint, Hint];
    return [moving, { ...selecting, label: chess.liftOrPut }, this.backHint(controls.actions.pause)];
  }

  override update(now: number): void {
    if (!this.ended) this.pass(this.clock.advance(now));
    this.syncCover();
    super.update(now);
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
    if (this.status === 'paused' || this.status === 'over') return;
    this.close();
    this.openMenu();
  }

  /** A file must not interrupt a game. */
  override async openFile(): Promise<void> {}

  override mayMove(): boolean {
    return super.mayMove() && this.lingering === null;
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    return {
      ...state,
      game: game && { ...game, solved: this.rush.solved, millisecondsLeft: this.rush.millisecondsLeft },
    };
  }

  protected get status(): Status {
    return this.rush.over ? 'over' : this.clock.status;
  }

  protected get missed(): string {
    return this.strings.rush.penalty;
  }

  protected panelWords(): PanelWords {
    const { millisecondsLeft } = this.rush;
    return {
      title: clock(Math.ceil(millisecondsLeft / 1000)),
      titleColour: millisecondsLeft <= LOW_TIME_MS ? COLOURS.wrong : COLOURS.text,
      words: this.strings.trainer.findIt,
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
      detail: trainer.mateIn(dealt[index]?.mateIn ?? 1),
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
    const { verdict } = this.attempt;
    if (this.ended || (verdict !== 'checkmate' && verdict !== 'wrong')) return;
    this.rush.answer(verdict === 'checkmate');
    this.lingering = LINGER_MS[verdict];
    this.save();
  }

  protected openMenu(): void {
    const { common } = this.strings;
    const resume = (): void => {
      this.close();
      this.clock.resume();
    };
    const quit = (): void => this.rush.spend(Infinity);
    const buttons = [
      { id: 'resume', label: common.resume, confirm: resume },
      { id: 'menu', label: common.menu, confirm: () => this.go('Menu', { focus: 'chess' }) },
      { id: 'quit', label: common.quit, confirm: quit },
    ];
    this.clock.pause();
    this.save();
    this.open(listDialog('pause', common.paused, buttons, resume));
  }

  private pass(milliseconds: number): void {
    const { rush, cabinet } = this;
    rush.spend(milliseconds);
    this.attempt.pass(milliseconds);
    if (this.lingering !== null) this.lingering -= milliseconds;
    const second = rush.millisecondsLeft <= LOW_TIME_MS ? Math.ceil(rush.millisecondsLeft / 1000) : 0;
    if (second > 0 && second !== this.lastSecond) cabinet.audio.play('warning');
    this.lastSecond = second;
    if (rush.over) this.end();
    else if (this.lingering !== null && this.lingering <= 0) {
      this.lingering = null;
      this.present(rush.puzzle);
    }
  }

  private save(): void {
    if (!this.slot.overtaken) this.slot.put(this.rush.save(Date.now()));
  }

  /** A run that another tab has played on is not ranked. */
  private end(): void {
    const { overtaken } = this.slot;
    this.ended = true;
    if (!overtaken) this.slot.empty();
    const ranking = overtaken ? null : rank(this, (name, now) => this.rush.score(name, now));
    this.cabinet.audio.play('timeUp');
    this.close();
    this.open(rushResult(this, this.rush, ranking));
  }
}
