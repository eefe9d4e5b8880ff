// Runs a TypeScript script from a bundle: `node scripts/run.js scripts/bench/index.ts ARGUMENTS`.
// A loader that compiles file by file turns every import into a getter, which slows an engine many times over.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script = ''] = process.argv.splice(2, 1);
const outDir = 'node_modules/.cache/scripts';
const name = `${script.replace(/\W/g, '-')}.js`;

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: script,
    outDir,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: name, topLevelVar: false } },
  },
});
await import(pathToFileURL(resolve(outDir, name)).href);
