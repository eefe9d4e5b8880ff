import { PANELS } from '../../assets/panels.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS, GAME_LOOKS } from '../../config/theme.ts';
import type { Summary } from '../../logic/players/summary.ts';
import { rivalOf } from '../players/portrait.ts';
import type { Screen } from '../screen.ts';
import { focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { wordsOf } from './words.ts';

export const ROW = 56;
export const GAP = 5;

const RESULT_COLOURS = { won: COLOURS.right, lost: COLOURS.wrong, drawn: COLOURS.text };

/** One game as the control `game-N`. */
export function drawRow(
  layer: Layer,
  box: Box,
  { services, strings }: Pick<Screen, 'services' | 'strings'>,
  summary: Summary,
  control: { index: number; preferred: boolean; confirm(): void },
): void {
  const { title, details, result, tag } = wordsOf(summary, services.profiles, strings);
  const { status, outcome, opponent } = summary;
  const show = focusFrame(layer, box, PANELS.row);
  const rival = rivalOf(summary, strings);
  const [stripe, left, face, right] = box
    .inset(10, 6)
    .columns([5, 'fill', rival ? 36 : 0, Math.min(120, box.width * 0.22)], 8);
  if (rival) layer.emoji(rival.face, face);
  const [[name, below], [verdict, note]] = [left.rows(['fill', 18]), right.rows(['fill', tag ? 18 : 0])];
  const own = typeof opponent === 'number' && outcome ? RESULT_COLOURS[outcome] : COLOURS.text;
  layer.fill(stripe.inset(0, 3), GAME_LOOKS[summary.game].colour);
  layer.text(title, name, {
    size: 18,
    align: 'left',
    font: summary.title || summary.online || summary.partner ? 'system' : 'body',
  });
  layer.text(details, below, { size: 14, align: 'left', colour: COLOURS.quiet });
  layer.text(result, verdict, { size: 18, align: 'right', colour: status === 'waiting' ? COLOURS.focus : own });
  if (tag) layer.text(tag, note, { size: 14, align: 'right', colour: COLOURS.quiet });
  layer.focus.add({
    id: `game-${control.index}`,
    label: sentences([title, details, result, tag]),
    area: 'rows',
    preferred: control.preferred,
    box,
    show,
    confirm: control.confirm,
  });
}
