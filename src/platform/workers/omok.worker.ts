import { OmokAnalyst, type OmokStart } from '../../logic/coach/omok/analyst.ts';
import { type CoachQuestion, coachTurns } from '../../logic/coach/questions.ts';
import { chooseMove, type OmokQuestion } from '../../logic/omok/engine/engine.ts';
import { host, now } from './host.ts';

host<OmokQuestion | CoachQuestion<OmokStart, string>, unknown, unknown>((question) =>
  'coach' in question ? coachTurns(new OmokAnalyst(question, now), question) : chooseMove(question, now),
);
