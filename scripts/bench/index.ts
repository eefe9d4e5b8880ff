import { cpus } from 'node:os';
import { measureFrames } from './frames.ts';
import { measureOmokEngine } from './omok-engine.ts';
import { measureTetrisCpu } from './tetris-cpu.ts';

const BENCHMARKS: Record<string, () => unknown> = {
  frames: measureFrames,
  'omok-engine': measureOmokEngine,
  'tetris-cpu': measureTetrisCpu,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) await BENCHMARKS[name]?.();
