import { chessRules } from '../../config/strings/chess-rules.ts';
import type { ChessPosition, ChessRefusal } from '../../logic/chess/position.ts';
import { Square } from '../../logic/chess/rules/square.ts';
import { boardLines, endingLine, MISTAKES, SIDES, statusLines } from './messages.ts';

/** Chess as a conversation: a line in, some lines out. A mistake changes nothing. */
export class ConsoleGame {
  private started = false;

  constructor(private position: ChessPosition) {}

  /** The lines to print, or null when the player has ended the game. */
  answer(line: string): readonly string[] | null {
    const [command = '', ...words] = line.trim().toLowerCase().split(/\s+/);
    if (command === '') return [];
    if (command === 'end') return null;
    if (command === 'status') return this.started ? statusLines(this.position) : mistake(MISTAKES.notStarted);
    if (this.started && this.position.outcome) return mistake(MISTAKES.gameOver);
    if (command === 'start') return this.started ? mistake(MISTAKES.alreadyStarted) : this.start();
    if (command === 'move') return this.started ? this.move(words) : mistake(MISTAKES.notStarted);
    return mistake(MISTAKES.unknownCommand(line.trim()));
  }

  private start(): string[] {
    this.started = true;
    return this.show();
  }

  private move(words: readonly string[]): string[] {
    if (words.length < 2 || words.length > 3) return mistake(MISTAKES.moveForm);
    const stray = words.slice(0, 2).find((word) => !Square.parse(word));
    if (stray) {
      return /^[a-z]\d$/.test(stray)
        ? this.refuse({ cause: 'offBoard', text: stray })
        : mistake(MISTAKES.notASquare(stray));
    }
    if (!/^[qrbn]$/.test(words[2] ?? 'q')) return this.refuse({ cause: 'badPromotion' });
    const next = this.position.play(words.join(''));
    if (!next.ok) return this.refuse(next.error);
    this.position = next.value;
    return this.show();
  }

  /** The board does not show whose turn it is, so the slip that comes of forgetting it gets a reminder. */
  private refuse(refusal: ChessRefusal): string[] {
    const reminder = refusal.cause === 'notYourPiece' ? ` 지금은 ${SIDES[this.position.turn]} 차례예요.` : '';
    return mistake(chessRules.ko.refusal(refusal) + reminder);
  }

  private show(): string[] {
    const ending = endingLine(this.position);
    return [...boardLines(this.position), ...(ending ? [ending] : []), ''];
  }
}

function mistake(message: string): string[] {
  return [`[ERROR] ${message}`];
}
