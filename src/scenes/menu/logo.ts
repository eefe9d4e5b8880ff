import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

/** The arcade's sign, with its name in the other language below. */
export function drawLogo(stage: Stage, box: Box, { name, otherName }: Strings['menu']): void {
  const [sign, below] = box.centre(box.width, 144).rows([108, 'fill']);
  stage.text(name, sign.moved(4, 4), { font: 'title', size: 84, colour: COLOURS.wrong });
  stage.text(name, sign, { font: 'title', size: 84, colour: COLOURS.focus });
  stage.text([...otherName].join(' '), below, { font: 'title', size: 24, colour: COLOURS.quiet });
}
