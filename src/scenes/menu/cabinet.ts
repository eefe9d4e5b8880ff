import { paintCabinet, paintDeck, paintFloorGlow } from '../../assets/cabinet.ts';
import type { Emoji } from '../../assets/emoji.ts';
import { COLOURS, GAME_LOOKS } from '../../config/theme.ts';
import type { GameId } from '../../logic/players/summary.ts';
import type { Values } from '../../logic/settings/settings.ts';
import type { Layer } from '../widgets/layer.ts';
import { Box } from '../widgets/layout.ts';
import { drawPreview } from './previews.ts';

const LIFT = 16;

export interface CabinetSpec {
  readonly id: string;
  /** Whose colour and screen it has. */
  readonly look: GameId;
  readonly title: string;
  /** The two lines under its controls. */
  readonly status: Status;
  readonly settings: Pick<Values, 'colourBlind' | 'reducedMotion'>;
  confirm(): void;
}

export interface Status {
  readonly face?: Emoji;
  readonly headline: string;
  readonly detail: string;
}

/** One game's machine, as a control. Gives what plays its screen. */
export function drawCabinet(layer: Layer, box: Box, spec: CabinetSpec): (now: number) => void {
  const { id, look, title, status, settings, confirm } = spec;
  const { colour } = GAME_LOOKS[look];
  const { layout, scene } = layer;
  const unit = Math.min(1, box.height / 400);
  const [marquee, screen, deck, foot] = box
    .inset(10, 10 * unit)
    .rows([52 * unit, 'fill', 44 * unit, Math.max(46, 78 * unit)], 6 * unit);
  const floor = layer.picture(
    `floor-${colour}`,
    new Box(box.x - 24, box.bottom - 26 * unit, box.width + 48, 66 * unit),
    paintFloorGlow(colour),
  );
  const cabinet = layer.group();
  const halo = cabinet.group();
  cabinet.picture(`cabinet-${colour}`, box, paintCabinet(colour));
  cabinet.panel(marquee, { fill: colour, sheen: `color-mix(in srgb, ${colour}, white 40%)`, radius: 8 });
  cabinet.text(title, marquee.inset(6, 0), { font: 'title', size: 36 * unit, colour: COLOURS.ink });
  cabinet.panel(screen, { fill: '#020108', radius: 12 });
  const play = drawPreview(cabinet, screen.inset(5), look, settings.colourBlind);
  cabinet.picture('deck', new Box(box.x - 6, deck.y - 15 * unit, box.width + 12, deck.height + 15 * unit), paintDeck);
  const [headline, detail] = foot
    .inset(layout.upright ? -3 : 0, 0)
    .centre(box.width, 58)
    .rows(['fill', 'fill']);
  cabinet.caption(status.face, status.headline, headline);
  cabinet.text(status.detail, detail, { size: 15, colour: COLOURS.quiet });
  const show = (focused: boolean): void => {
    if (focused && halo.root.length === 0)
      halo.panel(box.inset(-4), { fill: COLOURS.focus, stroke: COLOURS.focus, radius: 15, glow: 22 });
    halo.root.setVisible(focused);
    floor.setAlpha(focused ? 1 : 0.4);
    scene.tweens.killTweensOf(cabinet.root);
    const y = focused && !settings.reducedMotion ? -layout.pixels(LIFT * unit ** 2) : 0;
    // On a phone two cabinets are half of the screen, which is too much to paint in every frame of a slide.
    if (layout.compact) cabinet.root.setY(y);
    else if (y !== cabinet.root.y) scene.tweens.add({ targets: cabinet.root, y, duration: 100, ease: 'Quad.Out' });
  };
  layer.focus.add({
    id,
    label: title,
    value: `${status.headline} · ${status.detail}`,
    box,
    area: 'games',
    confirm,
    show,
  });
  play(0);
  return play;
}
