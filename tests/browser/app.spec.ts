import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arcade, expect } from './arcade.ts';
import { test } from './own-site.ts';
import { tour } from './tour.ts';

test.use({ serviceWorkers: 'allow' });

async function visit(arcade, address) {
  await arcade.open(address);
  await arcade.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Replaces the site with a version in which every script has another name, as after a real build. */
async function release({ folder }, page) {
  const files = [...readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`), 'index.html', 'sw.js'];
  const rename = (text) => text.replace(/-[\w-]{8}\.js\b/g, '-new$&');
  for (const file of files.filter((name) => /\.(js|html)$/.test(name))) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    writeFileSync(join(folder, rename(file)), rename(text).replace(/(url:"index.html",revision:")/, '$1new'));
  }
  // `update()` waits for an idle machine. Registering with another option makes the browser look at once.
  await page.evaluate(() => navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }));
  await expect.poll(() => isWaiting(page), { timeout: 30_000 }).toBe(true);
}

const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
const IS_NEW = 'document.querySelector("script[src]")?.src.includes("-new-") && Boolean(window.oraksil)';

/** Lets the page come to rest, if it is going to, and look at the update twice. */
async function leaveAlone(page) {
  await page.clock.fastForward(5000);
  await page.clock.fastForward(5000);
}

test('the browser can install it, and after one visit every game plays with no network', async ({
  arcade,
  context,
  page,
  site,
}) => {
  await visit(arcade, site.address);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  site.close();
  await context.setOffline(true);
  for (const { src, sizes } of icons) {
    const picture = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(picture).toBe(sizes);
  }
  await tour(arcade, `${site.address}?lang=ko`);
});

test('an update waits until the game has been left for the menu, and the game survives it', async ({
  arcade,
  page,
  site,
}) => {
  await page.clock.install();
  await visit(arcade, `${site.address}#/omok?moves=h8i9`);
  await release(site, page);
  await leaveAlone(page);
  await arcade.press('ArrowLeft', 'Enter');
  await arcade.until(({ game }) => game.moves.length === 3);
  expect([await isWaiting(page), await page.evaluate(IS_NEW)]).toEqual([true, false]);

  await arcade.click('gameMenu', 'menu');
  await page.waitForFunction(IS_NEW);
  await arcade.click('omok', 'continue');
  await arcade.until(({ game }) => game?.moves.length === 3);
});

test('an old page can still open every screen while a newer version waits in another tab', async ({
  arcade,
  context,
  page,
  site,
}) => {
  await context.clock.install();
  await visit(arcade, `${site.address}#/omok`);
  const other = new Arcade(await context.newPage());
  await visit(other, site.address);
  await release(site, other.page);
  await leaveAlone(other.page);

  await page.evaluate(() => location.replace('#/chess?opponent=1&side=black'));
  await arcade.until(({ scene, game }) => scene === 'Chess' && game.moves.length === 1);
  expect([await isWaiting(page), await other.page.evaluate(IS_NEW)]).toEqual([true, false]);
  await page.close();
  await other.page.waitForFunction(IS_NEW);
});
