import sparkles from 'emoji:sparkles';
import { downward, fillRounded, opaque, type Paint, pool } from '../../assets/textures.ts';
import { COLOURS } from '../../config/theme.ts';
import { VISIBLE_ROWS, WIDTH } from '../../logic/tetris/board.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import type { Grid } from './grid.ts';

export const FRAME = 6;
const GLOW = 16;
const DANGER = '#ff3b30';
const RAYS = 12;

/** The glowing frame round a grid's twenty rows, and the dark inside it. */
export class Well {
  readonly inside: Box;
  readonly box: Box;
  private readonly calm: Stage;
  private readonly danger: Stage;
  private readonly light: Stage;

  constructor(
    stage: Stage,
    private readonly grid: Grid,
    colour: string,
  ) {
    const { layout } = stage;
    this.inside = grid.box.rows(['fill', (VISIBLE_ROWS * grid.size) / layout.scale])[1];
    this.box = this.inside.inset(-layout.pixels(FRAME) / layout.scale);
    [this.calm, this.danger, this.light] = [stage.group(), stage.group(), stage.group()];
    this.draw(this.calm, colour);
    // Painting it only when it is needed would cost a slow phone some frames at the worst moment.
    this.draw(this.danger, DANGER);
    this.showDanger(false);
  }

  showDanger(inDanger: boolean): void {
    this.calm.root.setVisible(!inDanger);
    this.danger.root.setVisible(inDanger);
  }

  /** For a perfect clear. It is behind the blocks, so play goes on in plain view. */
  shine(still: boolean): void {
    const { light, inside } = this;
    const { tweens } = light.scene;
    tweens.killTweensOf([light.root, ...light.root.list]);
    light.clear();
    light.picture('perfect', inside, paintRays);
    const star = light.emoji(sparkles, inside.centre(inside.width * 0.55));
    star.setPosition(star.x + star.width / 2, star.y + star.height / 2).setOrigin(0.5);
    if (!still) tweens.add({ targets: star.setScale(0), scale: 1, duration: 420, ease: 'Back.Out' });
    tweens.add({ targets: light.root.setAlpha(1), alpha: 0, delay: 1100, duration: 500 });
  }

  private draw(stage: Stage, colour: string): void {
    const { layout } = stage;
    const [frame, glow] = [layout.pixels(FRAME), layout.pixels(GLOW)];
    // But for its glow and its round corners.
    const paint = opaque(paintWell(colour, this.grid.size, frame, glow), glow + Math.ceil(frame / 2));
    stage.picture(`well-${colour}`, this.box, paint, glow);
  }
}

function paintWell(colour: string, size: number, frame: number, glow: number): Paint {
  return (context, outerWidth, outerHeight) => {
    const [width, height, line] = [outerWidth - 2 * glow, outerHeight - 2 * glow, Math.ceil(frame / 2.5)];
    const inner = [line, line, width - 2 * line, height - 2 * line, 1.5 * frame - line] as const;
    context.translate(glow, glow);
    Object.assign(context, { shadowColor: colour, shadowBlur: 0.9 * glow });
    fillRounded(context, colour, 0, 0, width, height, 1.5 * frame);
    context.shadowColor = 'transparent';
    fillRounded(context, COLOURS.well, ...inner);
    // Its light gathers on the floor, and danger's at the top, where the room is running out.
    const tint =
      colour === DANGER
        ? downward(context, height / 3, `${colour}70`, `${colour}00`)
        : downward(context, height, `${colour}00`, `${colour}1c`);
    fillRounded(context, tint, ...inner);
    context.fillStyle = '#ffffff0b';
    for (let x = 1; x < WIDTH; x++) context.fillRect(frame + x * size, frame, 1, VISIBLE_ROWS * size);
    for (let y = 1; y < VISIBLE_ROWS; y++) context.fillRect(frame, frame + y * size, WIDTH * size, 1);
  };
}

const paintRays: Paint = (context, width, height) => {
  context.translate(width / 2, height / 2);
  context.fillStyle = pool(context, 0, 0, 0.56 * height, `${COLOURS.focus}b0`, `${COLOURS.neon}00`);
  for (let ray = 0; ray < RAYS; ray++) {
    context.moveTo(0, 0);
    context.arc(0, 0, height, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.5)) / RAYS);
  }
  context.fill();
};
