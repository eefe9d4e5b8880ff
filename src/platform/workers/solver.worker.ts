import type { Thinking } from '../../logic/shared/thinking.ts';
import type { Judge, Solve } from '../../logic/trainer/questions.ts';
import { judge, solve } from '../../logic/trainer/solver.ts';
import { host, now } from './host.ts';

host(
  (question: Judge | Solve): Thinking<unknown> => ('move' in question ? judge(question, now) : solve(question, now)),
);
