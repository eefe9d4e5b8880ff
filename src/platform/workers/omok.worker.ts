import { chooseMove, type OmokQuestion } from '../../logic/omok/engine/engine.ts';
import { host } from './host.ts';

host((question: OmokQuestion) => chooseMove(question, () => performance.now()));
