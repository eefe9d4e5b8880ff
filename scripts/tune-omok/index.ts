// Trains the Omok engine on the games of `play.ts`: `node scripts/run.js scripts/tune-omok/index.ts FILE… [--order]`.
import { execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import PRIORITIES from '../../src/logic/omok/engine/priorities.json';
import { CROSS_TERMS } from '../../src/logic/omok/engine/terms.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { readGames } from '../tune/arguments.ts';
import { fit } from './fit.ts';
import { Model, sizesOf } from './model.ts';
import { addSamples, type Sample, type Samples } from './samples.ts';
import type { Turn } from './self-play.ts';

const FOLDER = 'src/logic/omok/engine';
/** One game in so many is kept back with its branches, to show whether the fit holds for games that it has not seen. */
const KEPT_BACK = 20;
const TRAINING = { steps: 20_000, batch: 256, rate: 0.01 };
const PRIORITY = { scale: 100, caution: 3 };

const { values, positionals: files } = parseArgs({ allowPositionals: true, options: { order: { type: 'boolean' } } });
const samples: Samples = { positions: [], moves: [] };
const unseen: Samples = { positions: [], moves: [] };
const games = files.every((file) => existsSync(file)) ? readGames<Turn[][]>(files) : [];
for (const [index, lines] of games.entries())
  for (const turns of lines) addSamples(turns, index % KEPT_BACK === 0 ? unseen : samples);
if (samples.positions.length === 0) {
  console.error('Give files of games from play.ts, with two games or more.');
  process.exit(2);
}

const random = new Random(1);
const model = new Model(sizesOf(samples.positions), random);
for (let step = 0; step < TRAINING.steps; step++) {
  for (let count = 0; count < TRAINING.batch; count++) model.study(random.pick(samples.positions));
  model.step(TRAINING.rate * (1 - step / TRAINING.steps));
}
const errorOf = (positions: readonly Sample[]): string =>
  (positions.reduce((sum, sample) => sum + model.miss(sample) ** 2, 0) / positions.length).toFixed(5);
console.log(`The error is ${errorOf(samples.positions)} on ${samples.positions.length} positions`);
console.log(`and ${errorOf(unseen.positions)} on the ${unseen.positions.length} kept back`);
write('network', model.weights);

if (values.order) {
  const order = fit([...PRIORITIES.attack, ...PRIORITIES.defence], samples.moves, PRIORITY.scale, PRIORITY.caution);
  write('priorities', { attack: order.slice(0, CROSS_TERMS), defence: order.slice(CROSS_TERMS) });
}

function write(name: string, weights: object): void {
  writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify(weights));
  execSync(`npx biome format --write ${FOLDER}/${name}.json`);
}
