// Tunes the Omok engine's weights: `node scripts/run.js scripts/tune-omok/index.ts FILE [GAMES] [BRANCHES] [NODES] [SEED]`.
// Adds games of self-play and branches off them to FILE, and fits the weights to all of it. A match must then judge them.
import { execSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { WEIGHT_A_POINT } from '../../src/logic/omok/engine/evaluation.ts';
import WEIGHTS from '../../src/logic/omok/engine/weights.json';
import { type Choice, fit } from './fit.ts';
import { addSamples, type Samples, SCORE_SCALE } from './samples.ts';
import { playBranch, playGame, type Turn } from './self-play.ts';

const WEIGHTS_FILE = 'src/logic/omok/engine/weights.json';
const PRIORITY_SCALE = 100;

const [file, ...words] = process.argv.slice(2);
const numbers = words.map(Number);
if (!file || !numbers.every((number) => Number.isInteger(number) && number >= 0)) {
  console.error(
    'The arguments are a file for the games, then whole numbers: games, branches, nodes a move, and a seed.',
  );
  process.exit(2);
}
const [games = 1000, branches = 10_000, nodes = 2500, seed = 1] = numbers;

const save = (turns: Turn[]): void => appendFileSync(file, `${JSON.stringify(turns)}\n`);
const load = (): Turn[][] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

for (let game = 0; game < games; game++) save(playGame(seed + game, nodes));
const whole = load().filter((turns) => turns.filter(([, score]) => score !== null).length > 4);
for (let branch = 0; branch < branches; branch++) save(playBranch(whole, seed + branch, nodes));
const samples: Samples = { results: [], moves: [] };
for (const turns of load()) addSamples(turns, samples);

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
