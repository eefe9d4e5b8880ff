import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lch,
  lrgb,
  rgb,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { COLOUR_BLIND_PALETTE, STANDARD_PALETTE } from '../../src/config/palettes.ts';
import { COLOURS } from '../../src/config/theme.ts';

const BAR = 12;

const DEFICIENCIES = Object.entries({
  protanopia: filterDeficiencyProt(),
  deuteranopia: filterDeficiencyDeuter(),
  tritanopia: filterDeficiencyTrit(),
}).flatMap(([name, filter]) => [
  { name: `${name} simulated on encoded RGB`, see: (hex) => filter(rgb(hex)) },
  {
    name: `${name} simulated on linear RGB`,
    see: (hex) => clampRgb({ ...filter({ ...lrgb(hex), mode: 'rgb' }), mode: 'lrgb' }),
  },
]);

function leastDifference(colours, see) {
  const seen = colours.map((hex) => see(hex));
  const difference = differenceCiede2000();
  return Math.min(...seen.flatMap((one, index) => seen.slice(index + 1).map((other) => difference(one, other))));
}

describe('the colour-blind palette', () => {
  const eyes = [{ name: 'normal vision', see: rgb }, ...DEFICIENCIES];
  const { J, L, S, Z } = COLOUR_BLIND_PALETTE;

  test.each(eyes)('keeps any two colours apart under $name', ({ see }) => {
    expect(leastDifference(Object.values(COLOUR_BLIND_PALETTE), see)).toBeGreaterThanOrEqual(BAR);
  });

  test.each(eyes)('keeps mirror-image pieces twice as far apart under $name', ({ see }) => {
    expect(leastDifference([J, L], see)).toBeGreaterThanOrEqual(2 * BAR);
    expect(leastDifference([S, Z], see)).toBeGreaterThanOrEqual(2 * BAR);
  });

  test.each(Object.entries(COLOUR_BLIND_PALETTE))('makes %s stand out from the well', (_block, colour) => {
    expect(wcagContrast(colour, COLOURS.well)).toBeGreaterThanOrEqual(3);
  });

  test('leaves grey rows grey', () => {
    expect(lch(COLOUR_BLIND_PALETTE['#']).c).toBeLessThan(12);
  });
});

test.each(DEFICIENCIES)('the standard palette misses the bar under $name', ({ see }) => {
  expect(leastDifference(Object.values(STANDARD_PALETTE), see)).toBeLessThan(BAR);
});
