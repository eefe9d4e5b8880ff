import { COLOURS } from '../../../config/theme.ts';
import { ownId } from '../../../logic/players/profiles.ts';
import type { EditAction } from '../../../logic/settings/controls.ts';
import { FreeBoard, type FreeChange, newFreeRecord } from '../../../logic/tetris/free/board.ts';
import { emptyPosition, mirrored } from '../../../logic/tetris/free/position.ts';
import { FREE_BOARD, type Positions } from '../../../logic/tetris/free/record.ts';
import type { Piece } from '../../../logic/tetris/piece.ts';
import { newSeed } from '../../../platform/entropy.ts';
import type { Press } from '../../../platform/input/input.ts';
import { listenForUndo } from '../../../platform/input/undo-keys.ts';
import type { PageState } from '../../page-state.ts';
import type { Routes } from '../../routes.ts';
import type { Services } from '../../services.ts';
import { type Button, button } from '../../widgets/button.ts';
import type { Hint } from '../../widgets/hints.ts';
import type { Label } from '../../widgets/label.ts';
import type { Layer } from '../../widgets/layer.ts';
import { Box } from '../../widgets/layout.ts';
import { pieceHints } from '../hints.ts';
import { figuresPanel, holdPanel, nextPanel } from '../panels.ts';
import { type Places, place } from '../places.ts';
import { PlaygroundScreen } from '../playground-screen.ts';
import { GLASS, KEY } from '../styles.ts';
import { lookOf, type Sync } from '../view.ts';
import { Adviser } from './adviser.ts';
import { askForFumen, askForHold, askForQueue, loadFumen } from './dialogs.ts';
import { PaintPage } from './paint.ts';
import { FREE_OPTIONS } from './route.ts';

function idOf({ profiles }: Services): string {
  return ownId(profiles.current.id, 'free');
}

export class FreeScene extends PlaygroundScreen<FreeBoard> {
  toolsBox!: Box;
  private readonly adviser: Adviser;
  private readonly painting = new PaintPage(this, () => this.endPainting());
  private isPainting = false;
  /** What the route brings. */
  private given?: Positions;
  private problem: string | null = null;
  private labelled: Adviser['asked'] = null;
  private message = '';
  private messageLabel?: Label;

  constructor(services: Services, route: Routes['Tetris']) {
    const stored = services.records.get(FREE_BOARD, idOf(services));
    const seed = route.options?.seed;
    super(
      services,
      'free',
      route,
      new FreeBoard(stored ?? newFreeRecord(seed ?? newSeed()), services.settings.handlingOf()),
    );
    this.given = route.positions ?? (stored && seed !== undefined ? [emptyPosition(seed)] : undefined);
    this.adviser = new Adviser(this, (message) => this.advise(message));
  }

  override get badLink(): string | null {
    return this.problem;
  }

  /** The board itself is stored. */
  override get place(): Routes['Tetris'] {
    return { options: FREE_OPTIONS, positions: undefined };
  }

  protected get line(): readonly Piece[] {
    return this.adviser.line;
  }

  protected get menuButtons(): Button[] {
    const { board, adviser, words } = this;
    const { on, off } = this.strings.common;
    const actions = {
      undo: () => this.takeBack('undo'),
      redo: () => this.takeBack('redo'),
      perfectClear: () => adviser.ask('perfectClear'),
      advice: () => adviser.ask('advice'),
      paint: () => this.paint(),
      queue: () => askForQueue(this),
      setHold: () => askForHold(this),
      mirror: () => board.edit(mirrored(board.position)),
      gravity: () => this.toggleGravity(),
      fumen: () => void askForFumen(this, (positions) => this.bringIn(positions)),
      clear: () => this.restart(),
    };
    return (Object.keys(actions) as (keyof typeof actions)[]).map((id) => {
      const [{ label, help }, value] = [words.tools[id === adviser.asked ? 'stop' : id], board.gravity ? on : off];
      return { id, label, help, confirm: actions[id], ...(id === 'gravity' && { value, text: `${label}: ${value}` }) };
    });
  }

  /** An address reads `+` as a space. */
  override async prepare(): Promise<void> {
    const { fumen, seed = newSeed() } = this.route.options ?? {};
    if (fumen === undefined) return;
    const read = (await loadFumen().catch(() => null))?.parseFumen(fumen.replaceAll(' ', '+'), seed);
    if (read?.ok) this.given = read.value;
    else this.problem = read ? this.words.fumen[read.error] : this.strings.common.loadFailed;
  }

  override create(): void {
    const { records } = this.services;
    this.message = this.words.welcome;
    super.create();
    this.board.changes.on((change) => this.follow(change));
    this.board.simulation.events.on(({ type }) => type === 'hold' && this.followHold());
    this.own(listenForUndo((action) => (!this.dialogOpen || this.isPainting) && this.takeBack(action)));
    this.own(records.changesElsewhere.on((kind) => kind === FREE_BOARD && this.takeUpStored()));
    if (this.given) this.bringIn(this.given);
    else this.store();
  }

  override receive(press: Press): void {
    if (press.edit && press.down && !this.dialogOpen) this.takeBack(press.edit, press.repeat);
    else super.receive(press);
  }

  hints(): Hint[] {
    const { tools } = this.words;
    return [
      ...pieceHints(this.strings, this.board.simulation.rules),
      { actions: ['undo'], label: tools.undo.label, layout: 'solo' },
      { actions: ['redo'], label: tools.redo.label, layout: 'solo' },
      { actions: ['pause'], label: tools.title, layout: 'solo' },
      { actions: ['restart'], label: this.strings.controls.actions.restart, layout: 'solo' },
    ];
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    const free = { message: this.message, gravity: this.board.gravity, thinking: this.adviser.asked !== null };
    return { ...state, game: game && { ...game, ...free } };
  }

  protected placeThings(): Places {
    const places = place(this.layout, this.board.simulation.rules, 3, true);
    if (!this.fillsScreen) return places;
    const { x, y, width, height } = places.caption;
    const [ghost, rest] = new Box(x, y, width, this.layout.footer.bottom - y - 8).columns([116, 'fill'], 6);
    const [caption, board] = rest.rows([height, 'fill']);
    return { ...places, caption, board, ghost };
  }

  protected drawPanels(layer: Layer, { score, goal, hold, next, figures, ghost }: Places): (Sync | undefined)[] {
    const [{ simulation }, look, { words }] = [this.board, lookOf(this), this];
    const labels = { lines: this.strings.tetris.lines, pieces: words.pieces, attack: words.attack };
    const counts = (['lines', 'pieces', 'attack'] as const).map((key) => ({
      label: labels[key],
      value: () => String(simulation.stats[key]),
    }));
    const speech = new Box(score.x, score.y, goal.right - score.x, goal.bottom - score.y);
    layer.panel(speech, GLASS);
    this.messageLabel = layer.text(this.message, speech.inset(10, 6), { size: 18, wrap: true, colour: COLOURS.text });
    this.toolsBox = ghost as Box;
    if (this.fillsScreen) return [];
    for (const [tool, box] of this.toolsBox.grid(this.menuButtons, 1, this.layout.compact ? 4 : 8))
      button(layer, box, { ...tool, panel: KEY, size: 17, pointerOnly: true });
    this.labelled = this.adviser.asked;
    return [
      hold && holdPanel(layer, hold, simulation, look),
      nextPanel(layer, next, simulation, look),
      figuresPanel(layer, figures, counts),
    ];
  }

  protected restart(): void {
    this.board.edit(emptyPosition(newSeed()));
  }

  /** A finger needs large cells, so on an upright phone the board takes the room of the panels and the thumbs. */
  private get fillsScreen(): boolean {
    return this.isPainting && this.layout.upright;
  }

  private bringIn(positions: Positions): void {
    this.board.edit(...positions);
    this.tell(positions.length > 1 ? this.words.pages(positions.length) : this.words.opened);
  }

  private takeBack(action: EditAction, repeat = false): void {
    const changed = this.board[action]();
    if (repeat && !changed) return;
    this.services.audio.play(changed ? 'takeBack' : 'refuse');
    if (!changed) this.tell(this.words.nothingTo[action]);
  }

  private paint(): void {
    this.isPainting = true;
    this.adviser.follow(null);
    this.tell(this.words.paintHelp);
    this.redraw();
    this.open(this.painting);
  }

  private endPainting(): void {
    this.isPainting = false;
    this.show(this.words.welcome);
    this.redraw();
  }

  private toggleGravity(): void {
    this.board.gravity = !this.board.gravity;
    this.redraw();
  }

  private follow(change: FreeChange): void {
    this.store();
    if (change.type === 'noRoom') this.tell(this.words.noRoom);
    else this.show(this.isPainting ? this.words.paintHelp : this.words.welcome);
    this.adviser.follow(change.type === 'lock' ? change.piece : null);
    this.showLine();
  }

  private followHold(): void {
    if (this.adviser.next) this.show(this.words.welcome);
    this.adviser.held();
    this.showLine();
  }

  private advise(message: string): void {
    this.tell(message);
    this.showLine();
    this.labelTools();
  }

  private showLine(): void {
    this.showOutline();
    if (!this.isPainting) this.say(this.spokenBoard);
  }

  /** Drawing again lets go of the buttons under the thumbs, so it is done only when a label has changed. */
  private labelTools(): void {
    if (this.labelled !== this.adviser.asked) this.redraw();
  }

  private store(): void {
    this.services.records.put(FREE_BOARD, idOf(this.services), this.board.record);
  }

  /** Another tab has played on, and this one must not write its older board over that. */
  private takeUpStored(): void {
    this.board.restore(this.services.records.get(FREE_BOARD, idOf(this.services)) ?? this.board.record);
    this.adviser.follow(null);
    this.redraw();
  }

  private tell(message: string): void {
    this.show(message);
    this.say(message);
  }

  private show(message: string): void {
    this.message = message;
    this.messageLabel?.show(message);
  }
}
