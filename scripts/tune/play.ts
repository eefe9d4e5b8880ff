// Prints games to tune on, one a line: `node scripts/run.js scripts/tune/play.ts GAMES FIRST_SEED >> games.jsonl`.
import { OWN_WEIGHTS } from '../../src/logic/chess/engine/evaluation.ts';
import { playGame } from './self-play.ts';

const [games = 0, first = 0] = process.argv.slice(2).map(Number);
if (![games, first].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('The arguments are whole numbers above 0: how many games, and the seed of the first.');
  process.exit(2);
}
for (let seed = first; seed < first + games; seed++) {
  console.log(JSON.stringify(playGame(OWN_WEIGHTS, OWN_WEIGHTS, seed)));
}
