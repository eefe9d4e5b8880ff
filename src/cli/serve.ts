import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, ok } from '../logic/shared/result.ts';
import type { Arguments, Command, Outcome } from './command.ts';
import { siteServer } from './site-server.ts';

const HOST = '127.0.0.1';
const PORT = 7979;
const SITE = fileURLToPath(new URL('../site', import.meta.url));

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

export const serve: Command = {
  name: 'serve',
  usage: '[--port N] [--no-open]',
  summary: `Serve the game on ${HOST} and open it in the browser`,
  details: [
    `  --port N   Listen on port N instead of ${PORT}; 0 picks a free one`,
    '  --no-open  Do not open the browser',
    '',
    'The browser keeps scores and settings by address, so each port has its own.',
  ],
  options: { port: { type: 'string', default: String(PORT) }, 'no-open': { type: 'boolean' } },
  positionals: 0,
  run,
};

async function run({ values }: Arguments): Promise<Outcome> {
  const port = Number(values.port);
  if (!/^\d+$/.test(String(values.port)) || port > 65_535) {
    return fail(`The port must be a number from 0 to 65535, not ${JSON.stringify(values.port)}.`);
  }
  if (!existsSync(join(SITE, 'index.html'))) return fail('The game is not built yet. Run "npm run build" first.');

  const server = siteServer(SITE).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    return fail(whyNotListening(port, error as NodeJS.ErrnoException));
  }
  const address = addressOf((server.address() as AddressInfo).port);
  console.log(`Oraksil is at ${address} (Ctrl+C stops it)`);
  if (!values['no-open']) openBrowser(address);
  return ok(0);
}

function addressOf(port: number): string {
  return `http://${HOST}:${port}/`;
}

/** No other port is tried: scores belong to the address, so they would seem to be lost. */
function whyNotListening(port: number, { code }: NodeJS.ErrnoException): string {
  return code === 'EADDRINUSE'
    ? `Port ${port} is in use. If Oraksil is already running, open ${addressOf(port)}; if not, free the port, as your scores belong to that address.`
    : `Port ${port} cannot be opened (${code}). Choose another with --port.`;
}

function openBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}
