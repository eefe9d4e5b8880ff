import { files } from '../config/strings/files.ts';
import { omokRules } from '../config/strings/omok-rules.ts';
import { readOmokRecord } from '../logic/omok/record.ts';
import { LARGEST_SIZE } from '../logic/omok/variants.ts';
import { parseScoresCsv } from '../logic/scores/csv.ts';
import type { FileRefusal } from '../logic/shared/files.ts';
import { fail, ok, type Result } from '../logic/shared/result.ts';

export interface Report {
  readonly format: string | null;
  /** A problem with the file as a whole has no line. */
  readonly problems: readonly { readonly line: number | null; readonly message: string }[];
  readonly [content: string]: unknown;
}

/** Each is asked in turn, and answers `wrongKind` to pass a file on. Scores need no header, so they stay last. */
const READERS: readonly ((text: string) => Result<Report, FileRefusal>)[] = [readOmok, readScores];

export function readAnyKind(text: string): Result<Report, FileRefusal> {
  for (const read of READERS) {
    const report = read(text);
    if (report.ok || report.error.cause !== 'wrongKind') return report;
  }
  return fail({ cause: 'wrongKind' });
}

function readOmok(text: string): Result<Report, FileRefusal> {
  const record = readOmokRecord(text, { size: LARGEST_SIZE, rule: 'freestyle' });
  if (record.ok) {
    const { size, rule, moves, outcome } = record.value;
    const result = outcome && (outcome.winner === null ? 'draw' : ['black', 'white'][outcome.winner]);
    return ok({ format: 'omok', size, rule, moves, result, problems: [] });
  }
  const problem = record.error;
  if (problem.cause === 'wrongKind') return fail(problem);
  const line = 'line' in problem ? problem.line : null;
  return ok({ format: 'omok', problems: [{ line, message: omokRules.en.recordProblem(problem) }] });
}

function readScores(text: string): Result<Report, FileRefusal> {
  const file = parseScoresCsv(text);
  if (!file.ok) return file;
  const problems = file.value.problems.map((problem) => ({
    line: problem.line,
    message: files.en.rowProblem(problem),
  }));
  return ok({ format: 'scores', scores: file.value.scores, problems });
}
