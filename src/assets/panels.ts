import { COLOURS } from '../config/theme.ts';
import { fillRounded, type Paint } from './textures.ts';

/** Lengths are in layout units. */
export interface PanelStyle {
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly radius?: number;
  /** How far the stroke's colour shines beyond the edge. */
  readonly glow?: number;
}

export const PANELS = {
  plain: { fill: COLOURS.panel, stroke: COLOURS.lines, radius: 14 },
  dialog: { fill: COLOURS.panel, stroke: COLOURS.frame, strokeWidth: 3, radius: 18 },
  well: { fill: COLOURS.well, radius: 10 },
  button: { fill: COLOURS.lines, radius: 10 },
  row: { fill: COLOURS.panel, stroke: COLOURS.lines, radius: 10 },
  focus: { fill: '#2f3256', stroke: COLOURS.focus, strokeWidth: 3, radius: 10, glow: 10 },
} as const satisfies Record<string, PanelStyle>;

/** The texture is larger than the panel by its glow on every side. */
export function paintPanel({ fill, stroke, strokeWidth = 2, radius = 0, glow = 0 }: PanelStyle, scale: number): Paint {
  return (context, outerWidth, outerHeight) => {
    const margin = Math.round(glow * scale);
    const [width, height] = [outerWidth - 2 * margin, outerHeight - 2 * margin];
    const line = Math.max(1, Math.round(strokeWidth * scale));
    context.translate(margin, margin);
    Object.assign(context, { shadowColor: stroke ?? 'transparent', shadowBlur: margin * 0.9 });
    if (fill) fillRounded(context, fill, 0, 0, width, height, radius * scale);
    if (!stroke) return;
    Object.assign(context, { shadowBlur: 0, shadowColor: 'transparent', strokeStyle: stroke, lineWidth: line });
    context.beginPath();
    context.roundRect(line / 2, line / 2, width - line, height - line, Math.max(0, radius * scale - line / 2));
    context.stroke();
  };
}

/** The arcade at night: one lamp overhead. */
export const paintBackdrop: Paint = (context, width, height) => {
  const lamp = context.createRadialGradient(
    width / 2,
    height * 0.15,
    0,
    width / 2,
    height * 0.15,
    Math.max(width, height) * 0.7,
  );
  lamp.addColorStop(0, COLOURS.glow);
  lamp.addColorStop(1, COLOURS.background);
  context.fillStyle = lamp;
  context.fillRect(0, 0, width, height);
};
paintBackdrop.opaque = true;
