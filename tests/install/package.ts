import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from '../browser/arcade.ts';

/** What an earlier build might have left behind. */
export const STALE = ['dist/stale.html', 'dist/assets/stale.js', 'dist/site/assets/stale.js', 'dist/cli/stale.js'];

/** A user's shell has neither the settings that `npm run` passes down nor this checkout's tools on its path. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^npm_config_\w*prefix$|^GIT_/.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
};

/** Gives what the program printed. If it fails, the error has its command line and its standard error. */
export function run(cwd, [program, ...words], input = '') {
  return execFileSync(program, words, { cwd, env, input, encoding: 'utf8', stdio: 'pipe', timeout: 540_000 });
}

export const test = base.extend({
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'oraksil install '));
      await use(folder);
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  /** A git repository of the files as they are now, committed or not, with nothing installed or built. */
  repository: [
    async ({ scratch }, use) => {
      const folder = join(scratch, 'repository');
      const files = run('.', ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
      for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
      const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
      for (const step of ['init', 'add .', 'commit --quiet -m Copy']) run(folder, [...git, ...step.split(' ')]);
      await use(folder);
    },
    { scope: 'worker' },
  ],
  tarball: [
    async ({ scratch, repository }, use) => {
      for (const file of STALE.map((name) => join(repository, name))) {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, 'stale');
      }
      const name = run(repository, ['npm', 'pack', '--pack-destination', scratch]).trim().split('\n').at(-1);
      // So that no installation can lean on them.
      run(repository, ['git', 'clean', '-dfxq']);
      await use(join(scratch, name));
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});
