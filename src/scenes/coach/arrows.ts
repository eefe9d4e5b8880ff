import type { Squares } from '../chess/squares.ts';
import type { Stage } from '../widgets/stage.ts';

/** Besides its colour, a wrong move is dark and crossed through, a better one light with an edge, and a reply broken. */
const COLOURS = { played: '#1f5fe0', wrong: '#c8103f', better: '#3ddc84', reply: '#3a2a6e' };
const EDGE = '#0d1021';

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
  const shaft = new Path2D(`M0.25 0H${neck}`);
  const head = new Path2D(`M${neck} -0.24L${length - 0.05} 0L${neck} 0.24z`);
  if (kind === 'better') {
    Object.assign(context, { strokeStyle: EDGE, lineWidth: 0.21 }).stroke(shaft);
    Object.assign(context, { lineWidth: 0.06, lineJoin: 'round' }).stroke(head);
  }
  Object.assign(context, { fillStyle: COLOURS[kind], strokeStyle: COLOURS[kind], lineWidth: 0.15 });
  context.globalAlpha = kind === 'better' ? 1 : 0.85;
  context.setLineDash(kind === 'reply' ? [0.2, 0.08] : []);
  context.stroke(shaft);
  context.fill(head);
  context.lineWidth = 0.07;
  if (kind === 'wrong' && length > 1.5)
    context.stroke(new Path2D(`M${(neck + 0.25) / 2 - 0.13} -0.2l0.26 0.4m0 -0.4l-0.26 0.4`));
}
