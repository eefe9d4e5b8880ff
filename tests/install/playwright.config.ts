import base from '../../playwright.config.ts';

/** Each test serves the game from its own installation. One from git installs the build tools and builds first. */
export default {
  ...base,
  testDir: '.',
  outputDir: '../../test-results/install',
  workers: 1,
  timeout: 600_000,
  webServer: undefined,
};
