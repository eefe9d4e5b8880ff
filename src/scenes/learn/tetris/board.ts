import { sentences } from '../../../config/strings/format.ts';
import { type LearnTetrisWords, learnTetris } from '../../../config/strings/learn-tetris.ts';
import { practice } from '../../../config/strings/practice.ts';
import { COLOURS } from '../../../config/theme.ts';
import { type AttemptEvent, isSolved } from '../../../logic/learn/attempt.ts';
import type { Problem } from '../../../logic/learn/problem.ts';
import { TetrisAttempt } from '../../../logic/learn/tetris/attempt.ts';
import { moveText } from '../../../logic/learn/tetris/start.ts';
import type { MenuAction } from '../../../logic/settings/controls.ts';
import { bitboardOf, heightsOf } from '../../../logic/tetris/cpu/bitboard.ts';
import type { Action } from '../../../logic/tetris/input.ts';
import { describePlayer } from '../../../logic/tetris/page-state.ts';
import type { Piece } from '../../../logic/tetris/piece.ts';
import type { Press } from '../../../platform/input/input.ts';
import { soundsOf } from '../../tetris/feedback.ts';
import { soloHints } from '../../tetris/hints.ts';
import { spokenOutline } from '../../tetris/outlines.ts';
import { type TouchControls, touchControls } from '../../tetris/touch-buttons.ts';
import { lookOf } from '../../tetris/view.ts';
import { type Message, StatusLine } from '../../turns/status-line.ts';
import { focusEdge } from '../../widgets/button.ts';
import { gameMenuHint, type Hint } from '../../widgets/hints.ts';
import type { Layer } from '../../widgets/layer.ts';
import type { Box } from '../../widgets/layout.ts';
import type { PuzzleBoard, PuzzleHost } from '../subject.ts';
import { keyFor, usesPointer } from './keys.ts';
import { PuzzleWell } from './view.ts';

/** Where one button has two meanings, these come before moving the piece. */
const SCREEN_ACTIONS: readonly (MenuAction | null)[] = ['takeBack', 'hint', 'menu'];
const THUMBS_HEIGHT = 128;

export class TetrisPuzzleBoard implements PuzzleBoard {
  readonly attempt: TetrisAttempt;
  readonly holding = false;
  readonly hasOwnHints = true;
  private readonly statusLine: StatusLine;
  private drawn?: { well: PuzzleWell; touch?: TouchControls };
  private advice: { piece?: Piece | null; hint?: unknown; way?: readonly Action[] | null } = {};

  constructor(
    private readonly host: PuzzleHost,
    puzzle: Problem,
    reached: readonly string[],
  ) {
    const { audio, settings } = host.services;
    host.seats = [{ layout: 'solo' }];
    this.attempt = new TetrisAttempt(puzzle, settings.handlingOf(), host.solver, reached);
    this.statusLine = new StatusLine(host, () => false);
    this.attempt.simulation.events.on((event) => {
      for (const effect of soundsOf(event, true)) audio.play(effect);
    });
  }

  get goal(): string {
    const { goal, count } = this.attempt.start;
    return this.words.goals[goal](count);
  }

  get spoken(): string {
    const { current, held, next } = this.attempt.pieces;
    const [outline] = this.attempt.outlines;
    return sentences([
      current !== null && this.words.pieces([current.kind, ...next].join(', ')),
      held !== null && `${this.host.strings.tetris.hold}: ${held.kind}`,
      this.words.heights(heightsOf(bitboardOf(this.attempt.simulation.board.stackText)).join(', ')),
      outline && spokenOutline(outline.end, practice[this.host.services.settings.current.language]),
    ]);
  }

  get verdictLine(): string {
    const { verdict, why } = this.attempt;
    return verdict === 'wrong' && why ? this.words.whys[why] : '';
  }

  get message(): Message | null {
    const text = this.hintText();
    return text ? { text, colour: COLOURS.right } : this.statusLine.note;
  }

  get buttons(): TouchControls['shown'] {
    return this.drawn?.touch?.shown ?? [];
  }

  withKeys(text: string): string {
    const kind = this.words.with[this.host.services.input.lastDevice === 'keys' ? 'key' : 'button'];
    return text.replace(/\{(\w+)\}/g, (_, action) => (action === 'with' ? kind : keyFor(this.host, action)));
  }

  /** A finger or the mouse gets buttons under the well. */
  draw(layer: Layer, box: Box): void {
    const { attempt, host } = this;
    const hasButtons = usesPointer(host);
    const [top, thumbs] = box.inset(6).rows(['fill', hasButtons ? THUMBS_HEIGHT : 0], hasButtons ? 8 : 0);
    layer.focus.add({
      id: 'board',
      label: host.strings.turns.board,
      box,
      area: 'board',
      silent: true,
      show: focusEdge(layer, box),
    });
    const well = new PuzzleWell(layer, top, attempt, lookOf(host));
    const [left, right] = thumbs.columns(['fill', 'fill'], 24);
    const actions = attempt.simulation.rules.actions.filter((action) => action !== 'halfTurn');
    this.drawn = {
      well,
      touch: hasButtons
        ? touchControls(host, layer, { ...attempt.simulation.rules, actions }, { left, right })
        : undefined,
    };
  }

  sync(): void {
    const { drawn, host } = this;
    drawn?.well.sync();
    drawn?.touch?.sync();
    if (drawn && Boolean(drawn.touch) !== usesPointer(host)) host.redraw();
  }

  answer(event: AttemptEvent): void {
    const { attempt, host } = this;
    this.statusLine.clearNote();
    if (event === 'move') host.say(this.spoken);
    if (event === 'hint') host.say(this.withKeys(this.hintText() ?? ''));
    if (event === 'hint') host.focusOn('board');
    // The direction that placed the last piece must not run on through the buttons.
    if (isSolved(attempt)) host.services.input.stopRepeating();
  }

  press({ play, menu, down, device }: Press): boolean {
    const { attempt, host } = this;
    const action = play[0]?.action;
    if (!down && action) attempt.release(action as Action);
    if (action === 'pause') return down && !menu && host.base.act('back');
    if (!down || !host.isLive || SCREEN_ACTIONS.includes(menu)) return false;
    if (host.top.focus.current?.id !== 'board' && menu && device !== 'touch') return false;
    if (action === 'hold' && !this.canHold) return false;
    if (action === 'restart') attempt.startOver();
    else if (action && action !== 'quit') attempt.press(action);
    // Where the bumpers hold, the triggers leave the board.
    else if (menu === 'earlier' || menu === 'later') host.base.act(menu === 'later' ? 'next' : 'previous');
    else return menu !== null && ['up', 'down', 'left', 'right'].includes(menu);
    return true;
  }

  hints(): Hint[] {
    const { services, strings } = this.host;
    const { rules } = this.attempt.simulation;
    const { lastDevice } = services.input;
    return [
      ...soloHints(strings, rules).filter(
        ({ actions: [action] }) => action !== 'halfTurn' && rules.actions.includes(action as Action),
      ),
      { actions: [this.canHold && lastDevice.startsWith('pad') ? 'later' : 'next'], label: strings.turns.nextArea },
      gameMenuHint(lastDevice, strings.controls.actions.menu),
      { actions: ['takeBack'], label: strings.trainer.previous },
      { actions: ['hint'], label: strings.turns.hint },
    ];
  }

  letGo(): void {}

  tell(text: string, bad?: boolean): void {
    this.statusLine.tell(text, bad);
  }

  describe(): object {
    const { simulation, hint, pieces } = this.attempt;
    const player = describePlayer(simulation);
    const shown = {
      piece: pieces.current && player.piece,
      hold: pieces.held && player.hold,
      next: pieces.next.map((kind) => ({ kind })),
    };
    return { players: [{ ...player, ...shown }], hint: hint && (hint === 'none' ? '' : moveText(hint)) };
  }

  private get canHold(): boolean {
    return this.attempt.simulation.rules.actions.includes('hold');
  }

  private get words(): LearnTetrisWords {
    return learnTetris[this.host.services.settings.current.language];
  }

  /** It follows the piece, so that it always names the presses that are left. */
  private hintText(): string | null {
    const { attempt, words } = this;
    const {
      hint,
      simulation: { piece },
    } = attempt;
    if (!hint || attempt.waiting) return null;
    if (hint === 'none') return words.noWay;
    if (piece !== this.advice.piece || hint !== this.advice.hint)
      this.advice = { piece, hint, way: attempt.wayTo(hint) };
    const { way } = this.advice;
    if (!way) return words.astray;
    if (way[0] === 'hold') return words.holdFirst;
    const presses = way.map((action) => (action === 'down' ? words.allTheWay('{down}') : `{${action}}`)).join(' ');
    return words.way(presses.replace(/(\{\w+\})(?: \1)+/g, (run, key) => `${key}×${run.split(' ').length}`));
  }
}
