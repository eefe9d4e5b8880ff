import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const { env } = process;

const INSTALLED: readonly string[] = [
  ...within(env.PATH?.split(delimiter) ?? [], [
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
  ]),
  ...within(
    ['/Applications', env.HOME && join(env.HOME, 'Applications')],
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
  ),
  ...within(
    [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
    [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  ),
];

const FIREFOXES: readonly string[] = [
  ...within(env.PATH?.split(delimiter) ?? [], ['firefox-esr', 'firefox']),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  ...within([env.PROGRAMFILES], ['Mozilla Firefox/firefox.exe']),
];

/** Without these the browser calls its maker at every start, which disturbs timings and fails offline. */
const QUIET_NETWORK: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

export function findBrowser(): string | undefined {
  return env.CHROME_PATH || [...INSTALLED, chromium.executablePath()].find(existsSync);
}

export function findFirefox(): string | undefined {
  return env.FIREFOX_PATH || FIREFOXES.find(existsSync);
}

/** Chromium without its windows and toolbars, which it would build anew for every test. */
export function findLightBrowser(): string | undefined {
  return env.CHROME_PATH || within(env.PATH?.split(delimiter) ?? [], ['chromium-headless-shell']).find(existsSync);
}

export function launchOptions(executablePath = findBrowser()): LaunchOptions {
  return { executablePath, args: [...QUIET_NETWORK] };
}

function within(folders: readonly (string | undefined)[], files: readonly string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
}
