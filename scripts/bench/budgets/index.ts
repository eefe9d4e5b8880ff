import { chosen } from '../../arguments.ts';
import { type Figure, printFigures } from './figure.ts';
import { measureFrames } from './frames.ts';
import { measureHeap } from './heap.ts';
import { measureResponse } from './response.ts';
import { measureScriptTime } from './script-time.ts';
import { type Sites, withSites } from './site.ts';
import { measureStartUp } from './start-up.ts';
import { measureTransfer } from './transfer.ts';

const PARTS: Record<string, readonly [title: string, measure: (sites: Sites) => Promise<Figure[]>]> = {
  transfer: ['Gzipped kilobytes before the menu works', measureTransfer],
  'start-up': ['Milliseconds to a working menu', measureStartUp],
  response: ['Frames from a key press to a changed picture', measureResponse],
  script: ['Milliseconds of script a frame in Versus', measureScriptTime],
  frames: ['Frames a second', measureFrames],
  heap: ['Heap growth in megabytes', measureHeap],
};

/** The budgets bind at pixel ratio 1. Ratio 2 is only reported. */
export async function measureBudgets(part?: string): Promise<void> {
  const asked = chosen(PARTS, part);
  const broken: string[] = [];
  await withSites([1, 2], async (sites) => {
    for (const [name, [title, measure]] of asked) {
      const figures = await measure(sites);
      printFigures(`${title}, at pixel ratio ${sites.ratio}`, figures);
      if (sites.ratio === 1) broken.push(...figures.flatMap((each) => (each.holds ? [] : `${name} (${each.name})`)));
    }
  });
  console.log(`At pixel ratio 1, ${broken.length > 0 ? `over budget: ${broken.join('; ')}` : 'all of these hold'}.`);
  if (broken.length > 0) process.exitCode = 1;
}
