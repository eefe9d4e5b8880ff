// Prints games to learn from, one a line: `node scripts/run.js scripts/tune/play.ts GAMES FIRST_SEED NODES > FILE`.
import { Memory } from '../../src/logic/chess/engine/memory.ts';
import { playArguments } from './arguments.ts';
import { playGame } from './self-play.ts';

const { seeds, nodes } = playArguments();
// A search this short orders its moves much better with the history of the games before.
const memory = new Memory(32 * nodes);
for (const seed of seeds) console.log(JSON.stringify(playGame(seed, nodes, memory)));
