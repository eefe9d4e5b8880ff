import { OMOK_LESSONS } from '../../config/lessons/omok.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { omokStartOf } from '../../logic/learn/omok/start.ts';
import { type AnyPuzzle, parseProblems } from '../../logic/learn/problem.ts';
import { PASS } from '../../logic/omok/moves.ts';
import type { OmokPosition } from '../../logic/omok/position.ts';
import { COLOUR_NUMBERS } from '../../logic/shared/position.ts';
import { OMOK_ADAPTER } from '../omok/adapter.ts';
import { OmokBoard } from '../omok/board.ts';
import { choicesIn, instructionIn } from '../omok/opening.ts';
import { boardConfig } from '../turns/board-view.ts';
import type { Message } from '../turns/status-line.ts';
import { CHOICE_PANEL, moveButton } from '../turns/turn-controls.ts';
import { button } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { PuzzleHost, Subject } from './subject.ts';
import { TurnBoard } from './turn-board.ts';

export const OMOK: Subject = {
  lessons: OMOK_LESSONS,
  puzzles: async () => parseProblems('omok', (await import('../../assets/puzzles/omok.txt?raw')).default),
  accepts: (puzzle) => omokStartOf(puzzle) !== null,
  makeBoard: (host, puzzle, reached) => new OmokPuzzleBoard(host, puzzle, reached),
};

class OmokPuzzleBoard extends TurnBoard<OmokPosition, OmokBoard> {
  protected readonly view: OmokBoard;
  private drawnChoices = '';

  constructor(host: PuzzleHost, puzzle: AnyPuzzle, reached: readonly string[]) {
    super(host, OMOK_ADAPTER, puzzle, omokStartOf(puzzle) as OmokPosition, reached);
    this.view = new OmokBoard(boardConfig(host), this, this.attempt.position.size, false);
  }

  get spoken(): string {
    const { turns: moves } = this.attempt.position;
    return sentences(
      COLOUR_NUMBERS.map(
        (colour) =>
          `${this.colours[colour]}: ${moves.filter((move, ply) => ply % 2 === colour && move !== PASS).join(', ')}`,
      ),
    );
  }

  override get goal(): string {
    const {
      attempt: { checkpoint, puzzle },
      host,
    } = this;
    if (checkpoint.phase && 'goal' in puzzle) return this.words.goals[puzzle.goal] ?? '';
    const goal = super.goal;
    return checkpoint.rule === 'freestyle' ? goal : `${goal} (${host.strings.omok.rule.values[checkpoint.rule][0]})`;
  }

  /** Under an opening rule it says what to do next, once the lesson's own sentence has been seen. */
  override get message(): Message | null {
    const { checkpoint, puzzle, reached, verdict } = this.attempt;
    const isFirst = reached.length === 0 && OMOK_LESSONS.some(({ steps }) => steps[0]?.id === puzzle.id);
    const text = !isFirst && verdict !== 'solved' && checkpoint.phase && instructionIn(checkpoint, this.language);
    return super.message ?? (text ? { text, colour: COLOURS.text } : null);
  }

  /** An opening rule's choices have a row under the board. */
  override draw(layer: Layer, box: Box): void {
    const { checkpoint } = this.attempt;
    const [above, foot] = box.rows(['fill', 50], 8);
    const choices = this.choiceMoves ? choicesIn(checkpoint, this.language) : [];
    super.draw(layer, checkpoint.variant.opening ? above.square : box);
    this.drawnChoices = this.choiceMoves;
    for (const [choice, cell] of foot.centre(above.height).grid(choices, choices.length, 8))
      button(layer, cell, { ...moveButton(this.host, this, choice), area: 'choices', panel: CHOICE_PANEL });
  }

  override sync(): void {
    super.sync();
    if (this.drawnChoices !== this.choiceMoves) this.host.redraw();
  }

  protected get advice(): string {
    return this.words.hints[this.attempt.checkpoint.phase ? 'opening' : 'omok'];
  }

  private get choiceMoves(): string {
    const { checkpoint, verdict } = this.attempt;
    return (verdict !== 'solved' && checkpoint.phase?.choices.join()) || '';
  }
}
