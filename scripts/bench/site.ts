import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../browser.ts';

const VIEWPORT = { width: 1600, height: 900 };

/** The baseline: Phaser, on the renderer that the game chooses without a graphics card, drawing nothing. */
const EMPTY_SCENE = `<body style="margin:0"><script src="phaser.js"></script><script>
  new Phaser.Game({ type: Phaser.CANVAS, width: ${VIEWPORT.width}, height: ${VIEWPORT.height}, banner: false,
    backgroundColor: '#0d1021', audio: { noAudio: true }, scene: { create() { window.ready = true; } } });
</script>`;

export interface Site {
  /** A fresh tab with empty storage, on a link such as `#/tetris`. */
  open(link: string): Promise<Page>;
  openEmptyScene(): Promise<Page>;
}

/** Serves the built game and opens a headless browser for as long as the work takes. */
export async function withSite(work: (site: Site) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ['dist/cli/oraksil.js', 'serve', '--no-open', '--port', '0']);
  try {
    const [address] = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, 'data'))) ?? [];
    const browser = await chromium.launch(launchOptions());
    console.log(`Headless Chromium ${browser.version()} at ${VIEWPORT.width}×${VIEWPORT.height}`);
    await work(siteAt(browser, String(address))).finally(() => browser.close());
  } finally {
    server.kill();
  }
}

function siteAt(browser: Browser, address: string): Site {
  return {
    async open(link) {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.goto(`${address}/${link}`);
      await page.waitForFunction('window.oraksil?.state().listening');
      return page;
    },
    async openEmptyScene() {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: EMPTY_SCENE }));
      await page.route('**/phaser.js', (route) => route.fulfill({ path: 'node_modules/phaser/dist/phaser.min.js' }));
      await page.goto(`${address}/empty`);
      await page.waitForFunction('window.ready');
      return page;
    },
  };
}
