import { plan } from '../../logic/tetris/cpu/planner.ts';
import { host } from './host.ts';

host(plan);
