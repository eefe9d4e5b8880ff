import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

/** The arcade's sign, with its name in the other language below. */
export function drawLogo(stage: Stage, box: Box, { name, otherName }: Strings['menu']): void {
  const unit = Math.min(12, (box.height - 8) / 12);
  const [sign, below] = box.centre(box.width, 12 * unit).rows([9 * unit, 'fill']);
  stage.text(name, sign.moved(unit / 3, unit / 3), { font: 'title', size: 7 * unit, colour: COLOURS.wrong });
  stage.text(name, sign, { font: 'title', size: 7 * unit, colour: COLOURS.focus });
  stage.text([...otherName].join(' '), below, { font: 'title', size: 2 * unit, colour: COLOURS.quiet });
}
