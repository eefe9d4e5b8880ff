import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import { focusFrame } from './button.ts';
import { type Control, cycle } from './focus.ts';
import type { Layer } from './layer.ts';
import type { Box } from './layout.ts';

export interface Choice<Value> extends Pick<Control, 'id' | 'label' | 'help' | 'spoken' | 'area' | 'confirm'> {
  readonly values: readonly Value[];
  readonly chosen: Value;
  /** For an amount, whose ends do not meet: one more step must not take silence to full volume. */
  readonly bounded?: boolean;
  name(value: Value): string;
  choose(value: Value): void;
}

const ARROW = 40;
const ARROW_REACH = 12;

/** A row that steps through its values with left and right. Confirm steps too, unless it is given another job. */
export function choice<Value>(layer: Layer, box: Box, spec: Choice<Value>): void {
  const { values, chosen, bounded, name, choose } = spec;
  const canStep = (step: 1 | -1): boolean =>
    bounded ? values[values.indexOf(chosen) + step] !== undefined : values.length > 1;
  const adjust = (step: 1 | -1): boolean => {
    if (canStep(step)) choose(cycle(values, chosen, step));
    return canStep(step);
  };

  const glow = focusFrame(layer, box, PANELS.row);
  // The middle of the row falls on the value, so that a click there steps forward.
  const [, labelBox, less, valueBox, more] = box.columns([18, 'fill', ARROW, box.width / 2 - 20, ARROW]);
  const label = layer.text(spec.label, labelBox, { align: 'left', colour: COLOURS.quiet });
  layer.text(name(chosen), valueBox);
  layer.icon('left', less.centre(20, 20), canStep(-1) ? COLOURS.text : COLOURS.frame);
  layer.icon('right', more.centre(20, 20), canStep(1) ? COLOURS.text : COLOURS.frame);
  layer.focus.add({
    confirm: () => choose(cycle(values, chosen, 1)),
    ...spec,
    box,
    value: name(chosen),
    adjust,
    // A finger on the name only asks for the line that explains it.
    click: (x) => x >= less.x - ARROW_REACH && adjust(x < less.right + ARROW_REACH ? -1 : 1),
    show(focused) {
      glow(focused);
      label.paint(focused ? COLOURS.focus : COLOURS.quiet);
    },
  });
}
