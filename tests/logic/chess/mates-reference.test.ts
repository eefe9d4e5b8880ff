import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundled } from '../../bundle.ts';
import { describeReference, referencePath } from '../../reference.ts';

describeReference("the recogniser on Lichess's mates", () => {
  it('names each tag in 90% of its rows, and in at most 10% of the rows tagged otherwise', async () => {
    const { compareWithTags } = await bundled('scripts/bench/mate-patterns.ts');
    const agreements = compareWithTags(readFileSync(referencePath('chess/lichess-mates.csv'), 'utf8'));
    expect(agreements).toHaveLength(19);
    for (const { pattern, tagged, others } of agreements) {
      expect.soft(tagged.named / tagged.rows, `${pattern} where tagged`).toBeGreaterThanOrEqual(0.9);
      expect.soft(others.named / others.rows, `${pattern} where tagged otherwise`).toBeLessThanOrEqual(0.1);
    }
  });
});
