import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Portrait } from '../players/portrait.ts';
import { focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

export interface Badge extends Portrait {
  readonly id: string;
  readonly detail: string;
  /** Room that is left at its right. */
  readonly spare?: number;
  confirm(): void;
}

/** A button with a picture and two lines, for a corner of the menu. Gives the spare room. */
export function drawBadge(layer: Layer, box: Box, { id, name, face, font, detail, spare = 0, confirm }: Badge): Box {
  const show = focusFrame(layer, box, PANELS.plain);
  const inside = box.inset(box.height / 6, box.height / 7);
  const [picture, words, rest] = inside.columns([inside.height, 'fill', spare], 8);
  const [top, bottom] = words.rows(['fill', words.height * 0.42]);
  layer.emoji(face, picture);
  layer.text(name, top, { size: 20, align: 'left', font });
  layer.text(detail, bottom, { size: 15, align: 'left', colour: COLOURS.quiet });
  layer.focus.add({ id, label: name, value: detail, box, area: 'corners', show, confirm });
  return rest;
}
