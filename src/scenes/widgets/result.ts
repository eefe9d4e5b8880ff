import { PANELS } from '../../assets/panels.ts';
import type { Effect } from '../../config/sounds.ts';
import { sentences } from '../../config/strings/format.ts';
import { COLOURS, WORLDS } from '../../config/theme.ts';
import { type Button, button } from './button.ts';
import { RESULT_LOCK_MS } from './dialog.ts';
import type { WidgetHost } from './host.ts';
import type { LabelStyle } from './label.ts';
import type { Layer, Page } from './layer.ts';
import { Box, type Layout } from './layout.ts';
import { Show } from './show.ts';

/** How much is made of a result: its sound, and how many pieces of confetti fly. */
export const MOODS = {
  quiet: { sound: 'loss', confetti: 0 },
  win: { sound: 'win', confetti: 30 },
  record: { sound: 'record', confetti: 60 },
  rank: { sound: 'rank', confetti: 100 },
} as const satisfies Record<string, { sound: Effect; confetti: number }>;

export type Mood = keyof typeof MOODS;

/** A strip of a result page. */
export interface Section {
  readonly height: number;
  /** Where there is no room for all, those with the least are left out. */
  readonly priority: number;
  /** It also takes the room that the others leave. */
  readonly fills?: boolean;
  readonly spoken?: string;
  draw(layer: Layer, box: Box, show: Show): void;
}

export interface ResultSpec extends Pick<Page, 'back' | 'closed' | 'hints' | 'press'> {
  readonly title: string;
  /** Of the title. */
  readonly font?: LabelStyle['font'];
  readonly mood: Mood;
  readonly sections: readonly Section[];
  readonly main: Button;
  readonly buttons: readonly Button[];
  /** A part of the screen that has been left bare for it. Without one, it is a panel over the middle. */
  room?(layout: Layout): Box;
  /** Of the panel. */
  readonly width?: number;
}

/** How a game ended: a headline, what it earned, and what to do next. */
export function resultPage(host: WidgetHost, spec: ResultSpec): Page {
  const { title, font = 'title', mood, main, buttons, room, back, closed, hints, press } = spec;
  let isFirst = true;
  return {
    ...{ id: 'result', firstFocus: main.id, inputLockMs: RESULT_LOCK_MS, back, closed, hints, press },
    spoken: sentences([title, ...spec.sections.map(({ spoken }) => spoken)]),
    draw(layer) {
      const { layout } = layer;
      const [gap, padding] = layout.compact ? [6, 10] : [10, room ? 0 : 24];
      const frame = room?.(layout) ?? layout.content.inset(4).centre((spec.width ?? 620) * (layout.low ? 1.25 : 1));
      const columns = frame.width / buttons.length > 80 ? buttons.length : Math.ceil(buttons.length / 2);
      const fixed = [
        layout.compact ? 52 : 100,
        layout.compact ? 50 : 62,
        Math.ceil(buttons.length / columns) * (44 + gap) - gap,
      ] as const;
      const heightOf = (sections: readonly Section[]): number =>
        [...fixed, ...sections.map(({ height }) => height)].reduce(
          (sum, height) => sum + height + gap,
          2 * padding - gap,
        );
      const sections = [...spec.sections];
      for (const section of spec.sections.toSorted((a, b) => a.priority - b.priority))
        if (heightOf(sections) > frame.height) sections.splice(sections.indexOf(section), 1);
      const box = sections.some(({ fills }) => fills) ? frame : frame.centre(frame.width, heightOf(sections));
      const [top, middle, first, rest] = box.inset(padding).rows([fixed[0], 'fill', fixed[1], fixed[2]], gap);

      if (!room) layer.fill(layout.screen, COLOURS.well, 0.6);
      if (!room || layout.compact)
        layer.panel(room ? frame : box, { ...PANELS.dialog, fill: WORLDS[layer.scene.world].shade });
      const show = new Show(host, layer, isFirst);
      isFirst = false;
      const { confetti } = MOODS[mood];
      const sky = new Box(box.x, top.centreY - 1.5 * top.height, box.width, 3 * top.height);
      if (confetti > 0) show.rays(sky);
      const look =
        confetti > 0
          ? { size: top.height * 0.72, colour: COLOURS.cream, glow: COLOURS.neon }
          : { size: top.height * 0.5 };
      const headline = layer.text(title, top.inset(8, 0), { font, ...look });
      if (confetti > 0) show.pop(headline);
      const strips = middle.rows(
        sections.map(({ height, fills }) => (fills ? 'fill' : height)),
        gap,
      );
      for (const [index, section] of sections.entries()) section.draw(layer, strips[index] as Box, show);
      button(layer, first, { ...main, main: true });
      for (const [each, cell] of rest.spread(buttons, columns, gap)) button(layer, cell, { size: 17, ...each });
      show.confetti(sky, confetti);
    },
  };
}

/** A line or two of quiet words. */
export function textSection(text: string, priority: number, colour: string = COLOURS.quiet): Section {
  const height = 22 * text.split('\n').length;
  return {
    height,
    priority,
    spoken: text,
    draw: (layer, box) => layer.text(text, box, { size: 16, colour, wrap: true }),
  };
}
