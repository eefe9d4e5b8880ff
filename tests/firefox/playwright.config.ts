import base from '../../playwright.config.ts';

/** Playwright only runs these tests. It cannot drive a stock Firefox, so Puppeteer does. */
export default {
  ...base,
  testDir: '.',
  outputDir: '../../test-results/firefox',
  workers: 1,
  timeout: 120_000,
  webServer: { ...base.webServer, cwd: '../..' },
};
