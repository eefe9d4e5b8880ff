import { readImport } from '../../logic/scores/import.ts';
import { host } from './host.ts';

host(readImport);
