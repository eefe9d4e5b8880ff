// Trains the chess network on the games of `play.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import present from '../../src/logic/chess/engine/weights.json';
import { Random } from '../../src/logic/shared/random.ts';
import { argumentsOf, refuse } from '../arguments.ts';
import { readGames } from './arguments.ts';
import { errorOf, fit } from './fit.ts';
import { Model, randomWeights } from './model.ts';
import { samplesOf } from './samples.ts';
import type { Game } from './self-play.ts';

const USAGE =
  'Usage: node scripts/run.js scripts/tune/index.ts FILE… [--passes N] [--rate N] [--detail N] [--fresh] [--out FILE]';
/** One game in so many is kept back, to show whether the fit holds for games that it has not seen. */
const KEPT_BACK = 50;

const { values, positionals: files } = argumentsOf(
  {
    passes: { type: 'string', default: '3' },
    rate: { type: 'string', default: '0.001' },
    detail: { type: 'string', default: '0.2' },
    fresh: { type: 'boolean', default: false },
    out: { type: 'string', default: 'src/logic/chess/engine/weights.json' },
  },
  USAGE,
);
const [passes, rate, detail] = [Number(values.passes), Number(values.rate), Number(values.detail)];
if (!(passes > 0 && rate > 0 && detail > 0)) refuse('The passes, the rate and the detail are numbers above 0.', USAGE);

const games = readGames<Game>(files, ({ opening, moves, scores }) => [opening, moves, scores].every(Array.isArray));
const samples = samplesOf(games.filter(({ seed }) => seed % KEPT_BACK > 0));
const unseen = samplesOf(games.filter(({ seed }) => seed % KEPT_BACK === 0));
if (samples.starts.length === 0 || unseen.starts.length === 0)
  refuse(`Give files from play.ts with ${KEPT_BACK} games or more, so that some can be kept back.`, USAGE);
console.log(
  `${games.length} games: ${samples.starts.length} positions to learn from, and ${unseen.starts.length} kept back`,
);

mkdirSync(dirname(values.out), { recursive: true });
const model = new Model(values.fresh ? randomWeights(new Random(1)) : present);
const before = errorOf(model, unseen);
fit(model, samples, passes * samples.starts.length, rate, detail);
console.log(`The error on those kept back went from ${before.toFixed(6)} to ${errorOf(model, unseen).toFixed(6)}`);
writeFileSync(values.out, `${JSON.stringify(model.weights).replaceAll('],', '],\n')}\n`);
