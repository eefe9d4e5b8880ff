import type { Emoji } from '../../assets/emoji.ts';
import type { Icon } from '../../assets/icons.ts';
import { PANELS, type PanelStyle } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Control } from './focus.ts';
import type { LabelStyle } from './label.ts';
import type { Layer } from './layer.ts';
import type { Box } from './layout.ts';

export interface Button extends Omit<Control, 'box' | 'show'> {
  /** What it shows, if that is not its label. */
  readonly text?: string;
  readonly icon?: Icon;
  readonly emoji?: Emoji;
  /** The one thing that most people do next. */
  readonly main?: boolean;
  readonly size?: number;
  readonly font?: LabelStyle['font'];
  readonly panel?: PanelStyle;
}

/** Of a label's size. */
const LEAST_SHRUNK = 0.78;

export function button(layer: Layer, box: Box, spec: Button): void {
  const { main, icon, emoji, font, size = main ? 22 : undefined } = spec;
  const glow = main
    ? focusFrame(layer, box, PANELS.main, PANELS.mainFocus)
    : focusFrame(layer, box, spec.panel ?? PANELS.button);
  if (icon) layer.icon(icon, box.centre(22, 22));
  const colour = main ? COLOURS.ink : COLOURS.text;
  const inside = box.inset(Math.min(10, box.width / 12), 3).moved(0, -1);
  const text = spec.text ?? (icon ? '' : spec.label);
  // On a phone, words take a second line before they shrink too far to be read.
  const mayWrap = layer.layout.compact && box.height > 40 && text.includes(' ');
  const room = inside.width - (emoji ? inside.height : 0);
  const wrap = mayWrap && layer.measure(text, Infinity, { size, font }).width * LEAST_SHRUNK > room;
  const label = layer.caption(emoji, text, inside, { size, font, colour, wrap });
  layer.focus.add({
    ...spec,
    box,
    show(focused) {
      glow(focused);
      label.paint(focused && !main ? COLOURS.focus : colour);
    },
  });
}

/** Draws a control's panel, and gives the switch for its look with the focus. That is painted only when it is needed. */
export function focusFrame(
  layer: Layer,
  box: Box,
  style: PanelStyle,
  focusStyle: PanelStyle = PANELS.focus,
): (focused: boolean) => void {
  const [plain, lit] = [layer.panel(box, style), layer.group()];
  return (focused) => {
    if (focused && lit.root.length === 0) lit.panel(box, focusStyle);
    plain.setVisible(!focused);
    lit.root.setVisible(focused);
  };
}

/** The same for a control that draws its own inside. */
export function focusEdge(layer: Layer, box: Box): (focused: boolean) => void {
  const lit = layer.panel(box, { stroke: COLOURS.focus, radius: PANELS.focus.radius });
  return (focused) => lit.setVisible(focused);
}

/** Shows the line that explains whichever control has the focus. */
export function helpLine(layer: Layer, box: Box): void {
  const label = layer.text('', box, { size: 17, colour: COLOURS.quiet, wrap: true });
  layer.own(layer.focus.changes.on(() => label.show(layer.focus.current?.help ?? '')));
}

export function heading(layer: Layer, box: Box, text: string): void {
  layer.text(text, box, { font: 'title', size: 36, colour: COLOURS.cream, glow: COLOURS.neon });
}
