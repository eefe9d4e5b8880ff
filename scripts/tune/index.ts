// Tunes the chess evaluation: `node scripts/run.js scripts/tune/index.ts [GAMES] [MATCH_GAMES] [SEED]`.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { flatten, TERM, WEIGHTS, type Weights } from '../../src/logic/chess/engine/terms.ts';
import { fit } from './fit.ts';
import { samplesOfGame } from './samples.ts';
import { playGame } from './self-play.ts';

const FILE = 'src/logic/chess/engine/weights.json';

const numbers = process.argv.slice(2).map(Number);
if (!numbers.every((number) => Number.isInteger(number) && number > 0)) {
  console.error('The arguments are whole numbers above 0: games to learn from, games in the match, and a seed.');
  process.exit(2);
}
const [games = 700, matchGames = 300, seed = 1] = numbers;

const current = flatten(WEIGHTS);
const samples = Array.from({ length: games }, (_, game) => samplesOfGame(current, seed + game)).flat();
console.log(`${samples.length} positions from ${games} games`);
const tuned = fit(current, samples);

// Each opening is played with both colours, and none of them was learnt from.
const results = Array.from({ length: matchGames }, (_, game) => {
  const opening = seed + games + (game >> 1);
  return game % 2 === 0 ? playGame(tuned, current, opening) : 1 - playGame(current, tuned, opening);
});
const share = mean(results);
const error = Math.sqrt(mean(results.map((result) => (result - share) ** 2)) / matchGames);
console.log(
  `The tuned weights scored ${(100 * share).toFixed(1)}% ± ${(196 * error).toFixed(1)} in ${matchGames} games`,
);

if (share - error > 0.5) save(tuned);
else console.log('That is not a standard error above 50%, so the weights stay as they are');

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function save(row: Int32Array): void {
  const terms = Object.entries(WEIGHTS).map(([name, { opening }]) => {
    const column = (offset: number) =>
      opening.map((_, index) => row[2 * (TERM[name as keyof Weights] + index) + offset]);
    return [name, { opening: column(0), ending: column(1) }];
  });
  writeFileSync(FILE, JSON.stringify(Object.fromEntries(terms), null, 2));
  execSync(`npx biome format --write ${FILE}`);
  console.log(`Wrote ${FILE}`);
}
