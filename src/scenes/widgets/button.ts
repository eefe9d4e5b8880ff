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
  readonly size?: number;
  readonly font?: LabelStyle['font'];
  readonly panel?: PanelStyle;
}

export function button(layer: Layer, box: Box, spec: Button): void {
  const glow = focusFrame(layer, box, spec.panel ?? PANELS.button);
  if (spec.icon) layer.icon(spec.icon, box.centre(22, 22));
  const label = layer.text(spec.text ?? (spec.icon ? '' : spec.label), box.inset(Math.min(10, box.width / 12), 0), {
    size: spec.size,
    font: spec.font,
  });
  layer.focus.add({
    ...spec,
    box,
    show(focused) {
      glow(focused);
      label.paint(focused ? COLOURS.focus : COLOURS.text);
    },
  });
}

/** Draws a control's panel, and gives the switch for its look with the focus. */
export function focusFrame(layer: Layer, box: Box, style: PanelStyle): (focused: boolean) => void {
  layer.panel(box, style);
  const lit = layer.panel(box, PANELS.focus);
  return (focused) => lit.setVisible(focused);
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
  layer.text(text, box, { font: 'title', size: 36, colour: COLOURS.focus });
}
