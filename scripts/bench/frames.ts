import type { Page } from '@playwright/test';
import { withSite } from './site.ts';

const SECONDS = 6;
const PRESS_EVERY_MS = 120;

interface Scenario {
  readonly name: string;
  readonly link: string;
  /** Pressed once, to get to the screen. */
  readonly first?: readonly string[];
  /** Pressed over and over while the frames are counted. */
  readonly keys: readonly string[];
}

const left = (columns: number): string[] => Array(columns).fill('ArrowLeft');
const right = (columns: number): string[] => Array(columns).fill('ArrowRight');
const typed = (codes: string): string[] => [...codes.split(' '), 'Enter'];
const STACKING = [...left(3), 'Space', ...right(3), 'Space', 'KeyX', 'Space'];

const SCENARIOS: readonly Scenario[] = [
  { name: 'Menu', link: '', keys: ['ArrowDown'] },
  { name: 'Options', link: '', first: ['Enter', 'ArrowUp'], keys: ['ArrowRight'] },
  { name: 'Settings, controls', link: '#/settings', first: ['Tab', 'Tab', 'Tab'], keys: ['ArrowDown'] },
  { name: 'Scoreboard', link: '#/scoreboard', keys: ['ArrowRight'] },
  { name: 'Tetris', link: '#/tetris?seed=1', keys: STACKING },
  {
    name: 'Versus, CPU level 5',
    link: '#/versus?opponent=5&mode=item&seed=1',
    keys: ['ArrowLeft', 'KeyX', 'ArrowRight'],
  },
  {
    name: 'Omok, CPU level 8',
    link: '#/omok?opponent=8',
    keys: ['Enter', 'ArrowLeft', 'ArrowUp', 'Enter', 'ArrowRight'],
  },
  {
    name: 'Chess, CPU level 8',
    link: '#/chess?opponent=8',
    keys: [...typed('KeyE Digit4'), ...typed('KeyD Digit3'), ...typed('KeyH Digit3')],
  },
  { name: 'Trainer', link: '#/trainer?pattern=ladderMate', keys: ['ArrowUp', 'Enter', 'ArrowLeft', 'Enter', 'Slash'] },
  { name: 'Tetris, paused', link: '#/tetris?seed=1', first: ['KeyP'], keys: ['ArrowDown'] },
];

/** Frames a second on each screen while it is being used, beside an empty Phaser scene. */
export async function measureFrames(): Promise<void> {
  await withSite(async (site) => {
    const baseline = await countFrames(await site.openEmptyScene(), ['ArrowDown']);
    const rows = { 'Empty scene': report(baseline, baseline) } as Record<string, object>;
    for (const { name, link, first = [], keys } of SCENARIOS) {
      const page = await site.open(link);
      for (const key of first) await page.keyboard.press(key);
      await page.waitForFunction('oraksil.state().listening && oraksil.state().game?.status !== "ready"');
      rows[name] = report(await countFrames(page, keys), baseline);
    }
    console.table(rows);
  });
}

/** The gaps between frames, in milliseconds. The page presses its own keys, so that the driver costs it nothing. */
async function countFrames(page: Page, keys: readonly string[]): Promise<number[]> {
  await page.keyboard.press('ShiftRight');
  await page.waitForTimeout(1500);
  const gaps = await page.evaluate(
    async ([codes, seconds, every]) => {
      let pressed = 0;
      setInterval(() => {
        const code = codes[pressed++ % codes.length];
        for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { code }));
      }, every);
      const times = [await new Promise<number>(requestAnimationFrame)];
      while ((times.at(-1) ?? 0) - (times[0] ?? 0) < seconds * 1000)
        times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - (times[index] ?? 0));
    },
    [keys, SECONDS, PRESS_EVERY_MS] as const,
  );
  await page.context().close();
  return gaps;
}

function report(gaps: readonly number[], baseline: readonly number[]): object {
  const rate = (list: readonly number[]): number => (1000 * list.length) / list.reduce((sum, gap) => sum + gap, 0);
  return {
    'frames a second': Number(rate(gaps).toFixed(1)),
    'against empty': Number((rate(gaps) / rate(baseline)).toFixed(2)),
    'frames missed': gaps.filter((gap) => gap > 25).length,
  };
}
