import { splitPgn } from '../../logic/chess/pgn.ts';
import { host } from './host.ts';

host(splitPgn);
