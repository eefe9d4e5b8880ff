import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_NAME = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;

/**
 * Ships the licence of everything bundled, as `LICENSES.txt` or inside the page. Vite's `build.license` would miss the
 * fonts' texts, what only a worker imports, and what a library has already bundled into itself. `generated`
 * names packages whose code a plugin writes out by itself.
 */
export function licenses(place: 'file' | 'page', generated: readonly string[] = []): Plugin[] {
  const packages = new Set(generated.flatMap(withDependencies));
  const collect: Plugin = {
    name: 'oraksil:collect-licenses',
    moduleParsed({ id }) {
      const name = PACKAGE_NAME.exec(id.replaceAll('\\', '/'))?.[1];
      if (name) for (const bundled of withDependencies(name)) packages.add(bundled);
    },
  };
  const write: Plugin = {
    name: 'oraksil:write-licenses',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [collect] } }),
    generateBundle() {
      if (place === 'file') this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: notices(packages) });
    },
    transformIndexHtml: () =>
      place === 'page'
        ? [
            {
              tag: 'script',
              attrs: { type: 'text/plain', id: 'licenses' },
              children: notices(packages),
              injectTo: 'body',
            },
          ]
        : [],
  };
  return [{ ...collect, apply: 'build' }, write];
}

function withDependencies(name: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'));
  return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
}

function notices(packages: ReadonlySet<string>): string {
  const others = [...packages].sort().map((name) => notice(name, join('node_modules', name)));
  return [notice('oraksil', '.'), ...others].join('\n');
}

function notice(name: string, root: string): string {
  const file = [root, join(root, 'dist')]
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((entry) => /^licen[cs]e/i.test(entry))
        .map((entry) => join(folder, entry)),
    )
    .at(0);
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `===== ${name} =====\n\n${readFileSync(file, 'utf8').trim()}\n`;
}
