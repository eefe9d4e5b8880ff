// Fits the chess evaluation to the games of `play.ts`: `node scripts/run.js scripts/tune/index.ts FILE [MATCH_PAIRS]`.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { OWN_WEIGHTS } from '../../src/logic/chess/engine/evaluation.ts';
import { TERM, WEIGHTS, type Weights } from '../../src/logic/chess/engine/terms.ts';
import { describeScore, scoreOf } from '../match/score.ts';
import { errorOf, fit } from './fit.ts';
import { samplesOf } from './samples.ts';
import { type Game, playGame } from './self-play.ts';

const FILE = 'src/logic/chess/engine/weights.json';
/** One game in so many is kept back, to show whether the fit holds for games that it has not seen. */
const KEPT_BACK = 20;

const [path = '', pairs = '200'] = process.argv.slice(2);
if (!existsSync(path) || !/^[1-9]\d*$/.test(pairs)) {
  console.error('The arguments are a file of games from play.ts, and the number of pairs of games in the match.');
  process.exit(2);
}

const games: Game[] = (readFileSync(path, 'utf8').match(/.+/g) ?? []).map((line) => JSON.parse(line));
const samples = games.filter((_, index) => index % KEPT_BACK > 0).flatMap(samplesOf);
const unseen = games.filter((_, index) => index % KEPT_BACK === 0).flatMap(samplesOf);
console.log(`${games.length} games: ${samples.length} positions to learn from, and ${unseen.length} kept back`);
if (samples.length === 0) process.exit(2);
const tuned = fit(OWN_WEIGHTS, samples);
const [before, after] = [OWN_WEIGHTS, tuned].map((weights) => errorOf(weights, unseen).toFixed(5));
console.log(`The error on those kept back went from ${before} to ${after}`);

// Each opening is played with both colours, and none of them was learnt from.
const firstSeed = 1 + games.reduce((last, { seed }) => Math.max(last, seed), 0);
const results = Array.from({ length: Number(pairs) }, (_, pair) => [
  playGame(tuned, OWN_WEIGHTS, firstSeed + pair).result,
  1 - playGame(OWN_WEIGHTS, tuned, firstSeed + pair).result,
]).flat();
console.log(`The tuned weights scored ${describeScore(results)}`);

// A quarter of the 95% interval is about one standard error.
const { share, low, high } = scoreOf(results);
if (share - (high - low) / 4 > 0.5) save(tuned);
else console.log('That is not a standard error above 50%, so the weights stay as they are');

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
