import { number } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { isBackToBack, repeatsIn } from '../../logic/tetris/lock.ts';
import { isPerfect } from '../../logic/tetris/notable-clears.ts';
import type { TetrisEvent } from '../../logic/tetris/simulation.ts';
import type { Label } from '../widgets/label.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Callout } from './callout.ts';
import type { Look } from './view.ts';

/** What a board says: the countdown over it, and the name of a clear, its points and a new level beside it. */
export class Banner {
  /** The last clear as it was announced. */
  words = '';
  private readonly count: Label;
  private readonly warning: Label;

  constructor(
    private readonly stage: Stage,
    board: Box,
    private readonly look: Look,
    private readonly callout?: Callout,
  ) {
    const unit = board.width / 10;
    const [, count] = board.rows([3 * unit, 4 * unit]);
    const warning = count.centre(count.width, 2.5 * unit);
    this.warning = stage.text('', warning, { font: 'title', outline: true, size: 2 * unit, colour: COLOURS.wrong });
    this.count = stage.text('', count, { font: 'title', size: 3.2 * unit, colour: COLOURS.cream, glow: COLOURS.neon });
  }

  announce(event: TetrisEvent): void {
    const { tetris } = this.look.strings;
    if (event.type === 'levelUp') this.tell(tetris.levelUp(event.level));
    if (event.type !== 'lock' || (event.points === 0 && !event.piece.item)) return;
    const { piece, clear, landing, points, cancelled } = event;
    const perfect = isPerfect(event);
    const kind = clear.spin ? tetris.spins[clear.spin] : perfect ? tetris.perfect : '';
    const name = piece.item ? tetris.items[piece.item] : tetris.clears[landing.lines - 1];
    const runs = [
      perfect && clear.spin && tetris.perfect,
      isBackToBack(clear) && tetris.backToBack(repeatsIn(clear.backToBack)),
      clear.combo > 1 && tetris.combo(repeatsIn(clear.combo)),
    ].filter(Boolean);
    this.words = [kind, name, ...runs].filter(Boolean).join(' ');
    this.callout?.show(
      {
        kind,
        name,
        runs: [...runs, ...(cancelled > 0 ? [tetris.cancelled(cancelled)] : [])].join('\n'),
        points: points > 0 ? `+${number(points)}` : '',
      },
      perfect ? 2200 : kind || runs.length > 0 ? 1400 : 900,
    );
  }

  tell(news: string): void {
    this.callout?.tell(news);
  }

  /** High on the board, where it hides nothing. */
  warn(text: string): void {
    this.flash(this.warning.show(text), 500);
  }

  countDown(text: string): void {
    this.flash(this.count.show(text), 250);
  }

  private flash(label: Label, stay: number): void {
    const { tweens } = this.stage.scene;
    tweens.killTweensOf(label);
    tweens.add({ targets: label.setAlpha(1), alpha: 0, delay: stay, duration: 220 });
  }
}
