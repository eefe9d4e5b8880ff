import { type ChessQuestion, chooseMove } from '../../logic/chess/engine/engine.ts';
import { host } from './host.ts';

host((question: ChessQuestion) => chooseMove(question, () => performance.now()));
