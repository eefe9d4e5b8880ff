// What the heavy tests need, as the entry of one bundle.
export { Board } from '../../../src/logic/chess/engine/board.ts';
export { chooseMove } from '../../../src/logic/chess/engine/engine.ts';
export { perft } from '../../../src/logic/chess/engine/perft.ts';
