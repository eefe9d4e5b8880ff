import { sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import type { FinesseStep } from '../../logic/tetris/finesse.ts';
import { FinesseDrill, newTally } from '../../logic/tetris/finesse-drill.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import type { Button } from '../widgets/button.ts';
import type { Hint } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { bigNumber } from './arena.ts';
import { soloHints } from './hints.ts';
import { captioned, figuresPanel } from './panels.ts';
import { type Places, place } from './places.ts';
import { PlaygroundScreen } from './playground-screen.ts';
import { GLASS } from './styles.ts';
import type { Sync } from './view.ts';

const ICONS = { leftWall: 'rewind', rightWall: 'forward' } as const;

export class FinesseScene extends PlaygroundScreen<FinesseDrill> {
  private showResult = (): void => {};

  constructor(services: Services, route: Routes['Tetris']) {
    const tally = route.tally ?? newTally(route.options?.seed ?? newSeed());
    super(services, 'finesse', route, new FinesseDrill(tally, services.settings.handlingOf()));
  }

  override get place(): Routes['Tetris'] {
    return { tally: this.board.tally };
  }

  protected get line(): readonly Piece[] {
    return [this.board.target];
  }

  protected get menuButtons(): Button[] {
    return [{ id: 'restart', label: this.words.finesse.restart, confirm: () => this.restart() }];
  }

  override create(): void {
    super.create();
    this.board.results.on(({ kind }) => {
      this.services.audio.play(kind === 'right' ? 'correct' : 'wrong');
      this.showResult();
      this.showOutline();
      this.say(sentences([this.message, ...this.way.map((step) => this.words.finesse.steps[step]), this.spokenBoard]));
    });
  }

  hints(): Hint[] {
    return soloHints(this.strings, this.board.simulation.rules);
  }

  override describe(): PageState {
    const { game, ...state } = super.describe();
    const { result, tally } = this.board;
    const drill = { verdict: result?.kind ?? null, way: this.way, streak: tally.streak, message: this.message };
    return { ...state, game: game && { ...game, ...drill } };
  }

  protected placeThings(): Places {
    return place(this.layout, this.board.simulation.rules, 3, false);
  }

  protected drawPanels(layer: Layer, places: Places): Sync[] {
    const { board } = this;
    const { finesse } = this.words;
    const figures = [
      { label: finesse.placed, value: () => String(board.tally.done) },
      {
        label: finesse.accuracy,
        value: () => (board.tally.tries ? String(Math.round((100 * board.tally.done) / board.tally.tries)) : '–'),
      },
      { label: finesse.best, value: () => String(board.tally.best) },
    ];
    layer.panel(places.goal, GLASS);
    const message = layer.text('', places.goal.inset(10, 6), { size: 17, wrap: true });
    const [list, way] = [captioned(layer, places.next, finesse.way), layer.group()];
    this.showResult = () => {
      const kind = board.result?.kind;
      message.show(this.message, kind === 'right' ? COLOURS.right : kind ? COLOURS.wrong : COLOURS.text);
      this.drawWay(way, list);
    };
    this.showResult();
    return [
      bigNumber(layer, places.score, { label: finesse.streak, value: () => String(board.tally.streak) }),
      figuresPanel(layer, places.figures, figures),
    ];
  }

  protected restart(): void {
    this.go('Tetris', { options: this.route.options });
  }

  private get message(): string {
    const [{ result }, { finesse }] = [this.board, this.words];
    return result?.kind === 'extra' ? finesse.extra(result.used, result.way.length) : finesse[result?.kind ?? 'begin'];
  }

  /** Empty until the piece has had to come back. */
  private get way(): (FinesseStep | 'hardDrop')[] {
    const { result } = this.board;
    return result && result.kind !== 'right' ? [...result.way, 'hardDrop'] : [];
  }

  private drawWay(stage: Stage, box: Box): void {
    const { way, words } = this;
    stage.clear();
    if (way.length === 0) stage.text(words.finesse.hidden, box, { size: 15, colour: COLOURS.quiet, wrap: true });
    for (const [step, cell] of box.list(way, 64, 4)) {
      const [icon, name] = cell.inset(0, 4).rows(['fill', 20]);
      stage.icon(step === 'leftWall' || step === 'rightWall' ? ICONS[step] : step, icon.square, COLOURS.focus);
      stage.text(words.finesse.steps[step], name, { size: 16 });
    }
  }
}
