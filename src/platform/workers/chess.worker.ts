import { type ChessQuestion, chooseMove } from '../../logic/chess/engine/engine.ts';
import { ChessAnalyst, type ChessStart } from '../../logic/coach/chess/analyst.ts';
import { type CoachQuestion, coachTurns } from '../../logic/coach/questions.ts';
import { host, now } from './host.ts';

host<ChessQuestion | CoachQuestion<ChessStart, string>, unknown, unknown>((question) =>
  'coach' in question ? coachTurns(new ChessAnalyst(question, now), question) : chooseMove(question, now),
);
