import { join } from 'node:path';
import { build } from 'vite';
import { ChessPosition } from '../../../src/logic/chess/position.ts';
import { folderWith } from '../../cli/folder.ts';

/** The engine as one module, in which it runs many times faster than when it is loaded file by file. */
export async function bundledEngine() {
  const outDir = folderWith({});
  const rolldownOptions = { output: { entryFileNames: 'engine.mjs' } };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { ssr: 'tests/logic/chess/engine-bundle.ts', outDir, emptyOutDir: false, rolldownOptions },
  });
  return import(join(outDir, 'engine.mjs'));
}

function sure(result, what) {
  if (!result.ok) throw new Error(`${what} was refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

/** Plays until the end or the last ply allowed, with the rule classes as the judge of every move. */
export function playOut(fen, rules, plies, choose) {
  let position = sure(ChessPosition.fromFen(fen, rules), fen);
  for (let ply = 0; ply < plies && !position.outcome; ply++) {
    const move = choose(position);
    position = sure(position.play(move), `${move} in ${position.fen}`);
  }
  return position;
}
