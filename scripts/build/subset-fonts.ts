import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const QUERY = '?subset';
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');

/** `import url from 'font.otf?subset'` gives a data address of the font, cut down to the characters in `src`. */
export function subsetFonts(): Plugin {
  return {
    name: 'oraksil:subset-fonts',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const font = await subsetFont(readFileSync(id.slice(0, -QUERY.length)), charactersInUse(), {
        targetFormat: 'woff2',
      });
      return `export default 'data:font/woff2;base64,${font.toString('base64')}';`;
    },
  };
}

function charactersInUse(): string {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.ts'));
  const text = sources.map((path) => readFileSync(join('src', path), 'utf8')).join('');
  return [...new Set(ASCII + text)].join('');
}
