import type { CoachQuestion } from '../../logic/coach/questions.ts';
import { analyseTetris, examine, type Turn } from '../../logic/coach/tetris/analysis.ts';
import { plan, type Question } from '../../logic/tetris/cpu/planner.ts';
import { host } from './host.ts';

host<Question | CoachQuestion<object, Turn>, unknown, unknown>((question) => {
  if (!('coach' in question)) return plan(question);
  return question.coach === 'all' ? analyseTetris(question.moves) : examine(question.moves.at(-1) as Turn);
});
