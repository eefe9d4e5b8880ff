import { COLOURS } from '../config/theme.ts';
import { downward, fillRounded, type Paint, pool } from './textures.ts';

/** A cabinet's body, with a neon tube down each side. */
export function paintCabinet(colour: string): Paint {
  return (context, width, height) => {
    const tubes = context.createLinearGradient(0, 0, width, 0);
    const stops = { 0: colour, 0.012: colour, 0.02: `${colour}70`, 0.06: `${colour}00` };
    for (const [at, shade] of Object.entries(stops))
      for (const place of [+at, 1 - +at]) tubes.addColorStop(place, shade);
    fillRounded(context, downward(context, height, '#261f48', '#120e28'), 0, 0, width, height, width / 18);
    Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: tubes });
    const glow = Math.ceil(0.06 * width);
    for (const x of [0, width - glow]) context.fillRect(x, 0, glow, height);
  };
}

/** The sloping panel with a stick and three buttons. The stick stands in its top quarter. */
export const paintDeck: Paint = (context, width, height) => {
  const [top, slope, unit] = [height / 4, width / 28, Math.min(height / 56, width / 200)];
  context.fillStyle = downward(context, height, '#413a78', '#272150');
  context.fill(new Path2D(`M${slope} ${top}H${width - slope}L${width} ${height}H0z`));
  fillRounded(context, '#c9c9dc', width * 0.28 - 2.5 * unit, 14 * unit, 5 * unit, height * 0.68 - 14 * unit, unit);
  const ball = pool(context, width * 0.28 - 4 * unit, 8 * unit, 16 * unit, '#ffb3bd', '#e8435c');
  fillRounded(context, ball, width * 0.28 - 12 * unit, 0, 24 * unit, 24 * unit, 12 * unit);
  for (const [index, colour] of [COLOURS.focus, COLOURS.playerOne, COLOURS.right].entries()) {
    for (const [shade, drop] of [
      ['#00000070', 3],
      [colour, 0],
    ] as const) {
      context.fillStyle = shade;
      context.beginPath();
      context.ellipse(
        width * 0.54 + index * 28 * unit,
        height * 0.6 + drop * unit,
        11 * unit,
        7 * unit,
        0,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
};

/** What a cabinet's light leaves on the floor. */
export function paintFloorGlow(colour: string): Paint {
  return (context, width, height) => {
    context.scale(width / 2, height / 2);
    context.fillStyle = pool(context, 1, 1, 1, `${colour}a0`, `${colour}00`);
    context.fillRect(0, 0, 2, 2);
  };
}
