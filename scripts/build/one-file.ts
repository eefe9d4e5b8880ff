import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** What the one-file game needs beyond inlined scripts: inlined workers, an inlined icon and a name of its own. */
export function oneFile(fileName: string): Plugin {
  return {
    name: 'oraksil:one-file',
    enforce: 'post',
    resolveId: {
      order: 'pre',
      handler(id, importer) {
        return id.endsWith('?worker') ? this.resolve(`${id}&inline`, importer) : null;
      },
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace(
          /\/assets\/[\w-]+\.svg/g,
          (path) => `data:image/svg+xml;base64,${readFileSync(`public${path}`, 'base64')}`,
        ),
    },
    generateBundle(_options, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      delete bundle['index.html'];
      this.emitFile({ type: 'asset', fileName, source: page.source });
    },
  };
}
