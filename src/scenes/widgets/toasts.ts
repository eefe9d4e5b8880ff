import { COLOURS } from '../../config/theme.ts';
import type { Notice } from '../../platform/notices.ts';
import type { LabelStyle } from './label.ts';
import { Box } from './layout.ts';
import { type LaidOutScene, Stage } from './stage.ts';

const WIDTH = 380;
const MARGIN = 12;
const PADDING = 14;
const TEXT: LabelStyle = { size: 16, wrap: true, align: 'left' };

/** Shows the notices in the top right corner, clear of any board. */
export class Toasts {
  private readonly stage: Stage;
  private shown: readonly Notice[] = [];

  constructor(scene: LaidOutScene) {
    this.stage = new Stage(scene);
    this.stage.root.setDepth(101);
  }

  show(notices: readonly Notice[]): void {
    if (notices === this.shown) return;
    const { stage } = this;
    const { screen, upright } = stage.layout;
    const width = upright ? screen.width - 2 * MARGIN : WIDTH;
    this.clear();
    this.shown = notices;
    let y = MARGIN;
    for (const { text, tone } of notices) {
      const { height } = stage.measure(text, width - 2 * PADDING, TEXT);
      const box = new Box(screen.right - MARGIN - width, y, width, height + 2 * PADDING);
      stage.panel(box, { fill: COLOURS.panel, stroke: tone === 'good' ? COLOURS.right : COLOURS.wrong, radius: 12 });
      stage.text(text, box.inset(PADDING), TEXT);
      y = box.bottom + MARGIN / 2;
    }
  }

  clear(): void {
    this.stage.clear();
    this.shown = [];
  }
}
