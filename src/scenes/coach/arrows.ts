import type { Squares } from '../chess/squares.ts';
import type { Stage } from '../widgets/stage.ts';

/** Besides its colour, a wrong move is crossed through, where there is room, and a reply is broken. */
const COLOURS = { played: '#1f5fe0', wrong: '#e01b3c', better: '#128a3e', reply: '#3a2a6e' };

/** A move as UCI writes it, if there is one. */
export type Arrow = readonly [move: string | undefined, kind: keyof typeof COLOURS];

export function drawArrows(stage: Stage, squares: Squares, arrows: readonly Arrow[]): void {
  stage.drawing(squares.box, (context) => {
    for (const [move, kind] of arrows) {
      if (!move) continue;
      const [from, to] = [squares.boxOf(move.slice(0, 2)), squares.boxOf(move.slice(2, 4))];
      const [right, down] = [to.centreX - from.centreX, to.centreY - from.centreY];
      context.save();
      context.translate(from.centreX, from.centreY);
      context.rotate(Math.atan2(down, right));
      context.scale(squares.side, squares.side);
      paintArrow(context, Math.hypot(right, down) / squares.side, kind);
      context.restore();
    }
  });
}

/** Along the x axis, in squares. */
function paintArrow(context: CanvasRenderingContext2D, length: number, kind: Arrow[1]): void {
  const neck = length - 0.42;
  Object.assign(context, { fillStyle: COLOURS[kind], strokeStyle: COLOURS[kind], lineWidth: 0.15, globalAlpha: 0.85 });
  context.setLineDash(kind === 'reply' ? [0.2, 0.08] : []);
  context.stroke(new Path2D(`M0.25 0H${neck}`));
  context.fill(new Path2D(`M${neck} -0.24L${length - 0.05} 0L${neck} 0.24z`));
  context.lineWidth = 0.07;
  if (kind === 'wrong' && length > 1.5)
    context.stroke(new Path2D(`M${(neck + 0.25) / 2 - 0.13} -0.2l0.26 0.4m0 -0.4l-0.26 0.4`));
}
