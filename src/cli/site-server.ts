import { readFile, realpath } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
};

/** The build names these by their content, so they never change. Icons share the folder but keep their names. */
const HASHED = /^\/assets\/.+-[\w-]{8}\.(js|css|woff2|mp3|wav)$/;

/** Serves the files in a folder, and nothing outside it. */
export function siteServer(folder: string): Server {
  return createServer(async ({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    const path = pathOf(url);
    if (path === undefined) return refuse(response, 400);
    const body = await readInside(folder, path).catch(() => undefined);
    if (!body) return refuse(response, 404);
    response.writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      'Cache-Control': HASHED.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
}

function pathOf(url: string): string | undefined {
  try {
    return decodeURIComponent(url.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
  } catch {
    return undefined;
  }
}

/** Real paths are compared, so neither `..` nor a link leads out. */
async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
  return file.startsWith(root + sep) ? readFile(file) : undefined;
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': TYPES['.txt'] }).end(STATUS_CODES[status]);
}
