import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Choice } from './choice.ts';
import { cycle } from './focus.ts';
import type { Layer } from './layer.ts';
import type { Box } from './layout.ts';

export interface Chips<Value> extends Omit<Choice<Value>, 'bounded'> {
  /** All on one row by default. */
  readonly columns?: number;
  /** What follows the group's id in a chip's own. */
  idOf?(value: Value): string;
  helpOf?(value: Value): string | undefined;
  /** A chip that opens something when it is clicked, or confirmed while it is the chosen one. */
  readonly opener?: { readonly value: Value; open(): void };
  /** In place of its name. `colour` is for text. */
  drawInside?(value: Value, box: Box, colour: string): void;
}

const GAP = 6;

/** Values that are all in view, each one tap away. To keys and pads it is one control, which left and right change. */
export function chips<Value>(layer: Layer, box: Box, spec: Chips<Value>, whole = box): void {
  const { id, area, values, chosen, name, helpOf, opener, idOf = String, columns = values.length } = spec;
  const choose = (value: Value): void => {
    layer.focus.set(id);
    if (value !== chosen) spec.choose(value);
  };
  const adjust = (step: 1 | -1): boolean => {
    choose(cycle(values, chosen, step));
    return values.length > 1;
  };
  const confirm = opener && chosen === opener.value ? opener.open : spec.confirm;
  let showChosen = (_focused: boolean): void => {};
  for (const [value, cell] of box.grid(values, columns, GAP)) {
    const isChosen = value === chosen;
    const colour = isChosen ? COLOURS.ink : COLOURS.text;
    const ring = layer.group();
    layer.panel(cell, isChosen ? PANELS.chosen : PANELS.row);
    if (spec.drawInside) spec.drawInside(value, cell, colour);
    else
      layer.text(
        cell.width < 130 ? name(value).replace(' (', '\n(') : name(value),
        cell.inset(Math.min(8, cell.width / 16), 1),
        {
          size: 17,
          colour,
          wrap: name(value).includes(' '),
        },
      );
    const show = (focused: boolean): void => {
      if (focused && ring.root.length === 0)
        ring.panel(cell.inset(-4), { ...PANELS.focus, strokeWidth: 4, radius: 15 });
      ring.root.setVisible(focused);
    };
    if (isChosen) showChosen = show;
    const click = (): void => {
      layer.focus.set(id);
      if (opener && value === opener.value) opener.open();
      else choose(value);
    };
    const chip = {
      id: `${id}-${idOf(value)}`,
      label: name(value),
      help: helpOf?.(value),
      box: cell,
      pointerOnly: true,
    };
    layer.focus.add({ ...chip, area, show, adjust, click, confirm: (isChosen && confirm) || click });
  }
  layer.focus.add({
    help: helpOf?.(chosen),
    ...spec,
    confirm,
    box: whole,
    value: name(chosen),
    adjust,
    click: () => {},
    show: showChosen,
  });
}

/** The same, after their label. A finger on that only asks for the line that explains them. */
export function chipRow<Value>(layer: Layer, box: Box, spec: Chips<Value>, labelWidth = box.width / 6): void {
  const [label, values] = box.columns([labelWidth, 'fill'], 8);
  layer.text(spec.label, label, { size: 17, colour: COLOURS.quiet, align: 'left', wrap: true });
  chips(layer, values, spec, box);
}
