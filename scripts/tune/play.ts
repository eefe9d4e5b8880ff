// Prints games to learn from, one a line: `node scripts/run.js scripts/tune/play.ts GAMES FIRST_SEED NODES > FILE`.
import { Memory } from '../../src/logic/chess/engine/memory.ts';
import { playGame } from './self-play.ts';

const [games = 0, first = 0, nodes = 0] = process.argv.slice(2).map(Number);
if (![games, first, nodes].every((number) => Number.isInteger(number) && number > 0)) {
  console.error(
    'The arguments are whole numbers above 0: how many games, the seed of the first, and nodes for a move.',
  );
  process.exit(2);
}
// A search this short orders its moves much better with the history of the games before.
const memory = new Memory(32 * nodes);
for (let seed = first; seed < first + games; seed++) console.log(JSON.stringify(playGame(seed, nodes, memory)));
