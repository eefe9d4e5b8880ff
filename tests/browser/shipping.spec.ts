import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from './own-site.ts';
import { tour } from './tour.ts';

test('from the one file on disk, every game plays, with its CPU and its sounds', async ({ arcade }) => {
  await tour(arcade, pathToFileURL(resolve('dist/oraksil.html')).href);
});

test('so it does from the site under a sub-path', async ({ arcade, baseURL }) => {
  await tour(arcade, baseURL);
});
