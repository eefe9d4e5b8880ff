import { readPuzzles } from '../../logic/trainer/lichess.ts';
import { host } from './host.ts';

host(readPuzzles);
