import config from '../../playwright.config.ts';

process.env.MONKEY_ACTIONS ??= '10000';
process.env.MONKEY_SEEDS ??= '1,2,3,4,5,6,7,8,9,10';

export default {
  ...config,
  testDir: '.',
  testMatch: 'monkey.spec.ts',
  outputDir: `../../${config.outputDir}`,
  webServer: { ...config.webServer, cwd: '../..' },
};
