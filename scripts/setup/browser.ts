import { spawnSync } from 'node:child_process';
import { findBrowser } from '../browser.ts';

const APT_INSTALL = 'DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends';
const SYSTEM_PACKAGES: Readonly<Record<string, string>> = {
  'apt-get': `apt-get update && ${APT_INSTALL} chromium && ${APT_INSTALL} chromium-headless-shell`,
  dnf: 'dnf install -y chromium',
  pacman: 'pacman -S --noconfirm chromium',
  apk: 'apk add chromium',
};

function run(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** Does nothing unless this is Linux and the right is already there: a test run never asks for a password. */
function runAsRoot(command: string): void {
  if (process.platform !== 'linux') return;
  if (process.getuid?.() === 0) run(command);
  else spawnSync('sudo', ['-n', 'env', `PATH=${process.env.PATH}`, 'sh', '-c', command], { stdio: 'inherit' });
}

function installPlaywrightBrowser(): void {
  // Playwright tries five times, and by default waits half a minute for each on a network that does not answer.
  process.env.PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ??= '5000';
  if (run('playwright install --no-shell chromium')) runAsRoot('playwright install-deps chromium');
}

function installSystemBrowser(): void {
  const found = Object.entries(SYSTEM_PACKAGES).find(([manager]) => !spawnSync(manager, ['--version']).error);
  if (found) runAsRoot(found[1]);
}

if (!findBrowser()) installPlaywrightBrowser();
if (!findBrowser()) installSystemBrowser();
if (!findBrowser()) {
  console.error(
    'The browser tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its program.\n' +
      '"npm run test:unit" needs no browser.',
  );
  process.exitCode = 1;
}
