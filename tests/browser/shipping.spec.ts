import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { siteServer } from '../../src/cli/site-server.ts';
import { test } from './arcade.ts';
import { tour } from './tour.ts';

/** With the sub-path as `baseURL`, a request for anything outside it fails the test. */
const underSubPath = test.extend({
  baseURL: async ({ browserName }, use, testInfo) => {
    cpSync('dist/site', testInfo.outputPath(browserName, 'a/b'), { recursive: true });
    const server = siteServer(testInfo.outputPath(browserName)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(`http://127.0.0.1:${server.address().port}/a/b/`);
    server.close();
  },
});

test('from the one file on disk, every game plays, with its CPU and its sounds', async ({ arcade }) => {
  await tour(arcade, pathToFileURL(resolve('dist/oraksil.html')).href);
});

underSubPath('so it does from the site under a sub-path', async ({ arcade, baseURL }) => {
  await tour(arcade, baseURL);
});
