import type { Effect } from '../../config/sounds.ts';
import { COLOURS } from '../../config/theme.ts';
import type { WidgetHost } from '../widgets/host.ts';
import type { Page } from '../widgets/layer.ts';
import { Box, type Layout } from '../widgets/layout.ts';
import { MOODS, type ResultSpec, resultPage, type Section } from '../widgets/result.ts';
import type { Stage } from '../widgets/stage.ts';

export interface Result {
  readonly page: Page;
  readonly sound: Effect;
}

/** A game's numbers, and its boards where there is room for them. */
export interface Summary extends Pick<Section, 'height' | 'spoken'> {
  draw(stage: Stage, box: Box): void;
}

/** A result with its summary beside it, or on an upright screen in it. */
export function resultWithSummary(host: WidgetHost, spec: ResultSpec, summary: Summary): Result {
  const page = resultPage(host, {
    ...spec,
    room: (layout) => halves(layout)[1],
    get sections() {
      const beside = { height: 0, priority: -1, spoken: summary.spoken, draw() {} };
      return [...spec.sections, host.layout.upright ? { ...summary, priority: 2, fills: true } : beside];
    },
  });
  const draw: Page['draw'] = (layer) => {
    layer.fill(layer.layout.screen, COLOURS.well, 0.55);
    if (!layer.layout.upright) summary.draw(layer, halves(layer.layout)[0]);
    page.draw(layer);
  };
  return { page: { ...page, draw }, sound: MOODS[spec.mood].sound };
}

function halves({ content, footer, shape }: Layout): readonly [Box, Box] {
  if (shape === 'upright') {
    const withFooter = new Box(content.x, content.y, content.width, content.height + footer.height);
    return [content, withFooter.inset(4).centre(content.width, 760)];
  }
  if (shape === 'low') return content.inset(6, 4).columns(['fill', content.width * 0.62], 8);
  return content.inset(28, 14).columns(['fill', content.width * 0.46], 32);
}
