import type { Plugin } from 'vite';

/** Has the page ask at once for a chunk that its script imports only later, and for the chunks that it imports. */
export function preload(name: string): Plugin {
  return {
    name: 'oraksil:preload',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunk = Object.values(bundle).find((each) => each.type === 'chunk' && each.name === name);
        if (chunk?.type !== 'chunk') throw new Error(`There is no chunk "${name}" to preload.`);
        return [chunk.fileName, ...chunk.imports]
          .filter((file) => !html.includes(file))
          .map((file) => ({ tag: 'link', attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` } }));
      },
    },
  };
}
