import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';

/** Test data from outside the project, which is kept beside the repository and never in it. */
const FOLDER = new URL('../../shared/reference/', import.meta.url);

export function referencePath(relative: string): string {
  return fileURLToPath(new URL(relative, FOLDER));
}

/** A suite that needs the reference data. Where that is absent, `define` is never called, so it may read files. */
export function describeReference(name: string, define: () => void): void {
  if (existsSync(FOLDER)) {
    describe(name, () => define());
    return;
  }
  it(name, ({ skip }) => {
    process.stderr.write(`Skipped "${name}": there is no reference data in ${referencePath('.')}\n`);
    skip();
  });
}
