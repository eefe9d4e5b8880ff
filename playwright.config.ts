import { defineConfig } from '@playwright/test';
import { findLightBrowser, launchOptions } from './scripts/browser.ts';

/** Not the game's own 7979, so that the tests can run while someone plays. Two runs at once need a port each. */
const port = process.env.ORAKSIL_TEST_PORT || '7980';
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  // One more than there are cores in CI, since a test often waits for a countdown or an animation.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Without a graphics card, most of a test's time goes on pixels, and half the ratio is a quarter of them.
  use: {
    deviceScaleFactor: 0.5,
    baseURL,
    viewport: { width: 1280, height: 720 },
    // It would fetch the whole arcade in every test. The tests of offline play allow it.
    serviceWorkers: 'block',
    locale: 'en-US',
    launchOptions: launchOptions(findLightBrowser()),
  },
  webServer: { command: `node dist/cli/oraksil.js serve --no-open --port ${port}`, url: baseURL },
});
