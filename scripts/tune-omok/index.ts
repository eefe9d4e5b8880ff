// Tunes the Omok engine's weights: `node scripts/run.js scripts/tune-omok/index.ts FILE [GAMES] [NODES] [SEED]`.
// Adds games of self-play to FILE, and fits the weights to all the games in it. A match must then judge them.
import { execSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { WEIGHT_A_POINT } from '../../src/logic/omok/engine/evaluation.ts';
import WEIGHTS from '../../src/logic/omok/engine/weights.json';
import { type Choice, fit } from './fit.ts';
import { addSamples, type Samples, SCORE_SCALE } from './samples.ts';
import { playGame } from './self-play.ts';

const WEIGHTS_FILE = 'src/logic/omok/engine/weights.json';
const PRIORITY_SCALE = 100;

const [file, ...words] = process.argv.slice(2);
const numbers = words.map(Number);
if (!file || !numbers.every((number) => Number.isInteger(number) && number > 0)) {
  console.error('The arguments are a file for the games, then whole numbers above 0: games, nodes a move, and a seed.');
  process.exit(2);
}
const [games = 1000, nodes = 3000, seed = 1] = numbers;

for (let game = 0; game < games; game++) appendFileSync(file, `${JSON.stringify(playGame(seed + game, nodes))}\n`);
const samples: Samples = { results: [], moves: [] };
for (const line of readFileSync(file, 'utf8').trim().split('\n')) addSamples(JSON.parse(line), samples);

function refit(names: readonly (keyof typeof WEIGHTS)[], choices: Choice[], scale: number, caution: number): object {
  console.log(`${names.join(', ')}: ${choices.length} positions`);
  const row = fit(
    names.flatMap((name) => WEIGHTS[name]),
    choices,
    scale,
    caution,
  );
  return Object.fromEntries(names.map((name) => [name, row.splice(0, WEIGHTS[name].length)]));
}

const tuned = {
  ...refit(['moving', 'waiting', 'movingThreats', 'waitingThreats'], samples.results, SCORE_SCALE * WEIGHT_A_POINT, 30),
  ...refit(['attack', 'defence'], samples.moves, PRIORITY_SCALE, 3),
};
writeFileSync(WEIGHTS_FILE, JSON.stringify(tuned, null, 2));
execSync(`npx biome format --write ${WEIGHTS_FILE}`);
console.log(`Wrote ${WEIGHTS_FILE}`);
