import type { FileRefusal } from '../shared/files.ts';
import { ok, type Result } from '../shared/result.ts';
import type { Thinking } from '../shared/thinking.ts';
import { readScoresCsv, type ScoreFile } from './csv.ts';
import { contenders } from './scoreboard.ts';

export interface ScoreImport extends ScoreFile {
  /** The scores that were left out, because the file alone fills their table with better ones. */
  readonly outranked: number;
}

/** As much of a score file as the scoreboard can use. Handing a page all of a large one would freeze it. */
export function* readImport(text: string): Thinking<Result<ScoreImport, FileRefusal>, number> {
  const file = yield* readScoresCsv(text);
  if (!file.ok) return file;
  const scores = contenders(file.value.scores);
  return ok({ ...file.value, scores, outranked: file.value.scores.length - scores.length });
}
