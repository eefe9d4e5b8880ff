import { encode } from 'uqr';
import { PANELS } from '../../assets/panels.ts';
import type { Paint } from '../../assets/textures.ts';
import type { OnlineWords } from '../../config/strings/online.ts';
import { COLOURS } from '../../config/theme.ts';
import { type Button, button } from '../widgets/button.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Layer, Page } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

export interface Invitation {
  readonly code: string;
  readonly link: string;
  /** False if the server listens only on this machine. */
  readonly reachable: boolean;
  readonly words: OnlineWords;
  readonly copy: Button;
}

/** A room's code, its link as a QR code, and the button that copies it. */
export function drawInvitation(layer: Layer, box: Box, { code, link, reachable, words, copy }: Invitation): void {
  const inside = box.inset(12, 10);
  const isWide = box.width > box.height;
  const [left, right] = inside.columns(['fill', isWide ? inside.height : 0], isWide ? 10 : 0);
  const [caption, letters, middle, address, bottom] = left.rows(
    [20, Math.min(64, inside.height / 3.4), 'fill', 20, 42],
    2,
  );
  const picture = isWide ? right : middle;
  layer.panel(box, PANELS.plain);
  layer.text(words.code, caption, { size: 15, colour: COLOURS.quiet });
  layer.text(code, letters, { font: 'title', size: letters.height * 0.85, colour: COLOURS.cream, glow: COLOURS.neon });
  if (reachable) layer.picture(`qr-${link}`, picture.square, paintQr(link));
  else layer.text(words.thisMachine, picture, { size: 16, wrap: true });
  layer.text(new URL(link).host, address, { size: 15, colour: COLOURS.quiet });
  button(layer, bottom, { ...copy, area: 'invitation' });
}

/** Letter by letter. */
export function spokenCode({ code, words }: Invitation): string {
  return `${words.code} ${[...code].join(' ')}`;
}

export function invitationDialog(invitation: Invitation, closeLabel: string, back: () => void): Page {
  return dialog({
    id: 'invite',
    title: invitation.words.invite,
    spoken: `${invitation.words.invite}. ${spokenCode(invitation)}`,
    content: { height: 190, draw: (layer, box) => drawInvitation(layer, box, invitation) },
    buttons: [{ id: 'close', label: closeLabel, confirm: back }],
    back,
  });
}

/** Its squares are whole pixels, which a camera needs. */
function paintQr(text: string): Paint {
  return (context, side) => {
    const { data, size } = encode(text, { border: 2 });
    const cell = Math.floor(side / size);
    const margin = (side - cell * size) >> 1;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, side, side);
    context.fillStyle = '#000';
    for (const [y, row] of data.entries())
      for (const [x, isDark] of row.entries())
        if (isDark) context.fillRect(margin + x * cell, margin + y * cell, cell, cell);
  };
}
