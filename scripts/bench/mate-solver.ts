import { existsSync, readFileSync } from 'node:fs';
import { Board } from '../../src/logic/chess/engine/board/board.ts';
import { legalMoves } from '../../src/logic/chess/engine/board/movegen.ts';
import { moveFromUci, moveToUci } from '../../src/logic/chess/engine/board/types.ts';
import type { Judgement } from '../../src/logic/learn/questions.ts';
import { readPuzzles } from '../../src/logic/learn/trainer/lichess.ts';
import type { Puzzle } from '../../src/logic/learn/trainer/puzzle.ts';
import type { MoveQuestion } from '../../src/logic/learn/trainer/questions.ts';
import { judge, solve } from '../../src/logic/learn/trainer/solver.ts';
import { Random } from '../../src/logic/shared/random.ts';
import { forcesMate } from './mate-plain-solver.ts';
import { cpuTime } from './omok-watch.ts';
import { percentiles, spread, type Timed, timed } from './timing.ts';

const FILE = '../shared/reference/chess/lichess-mates.csv';
const THREES = 500;
const LONG_ONES = [
  [4, 200],
  [5, 100],
] as const;
/** A quiet middlegame. With no mate to find, every line must be refuted, which is the slowest kind of question. */
const NO_MATE = 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1';

export function measureMateSolver(): void {
  if (!existsSync(FILE)) {
    console.log(`The mate solver is not measured: there is no ${FILE}`);
    return;
  }
  const reading = timed(readPuzzles(readFileSync(FILE, 'utf8')));
  const file = reading.answer;
  if (!file.ok) throw new Error(`${FILE} is no puzzle file.`);
  const sample = (length: number, count: number): Puzzle[] =>
    file.value.puzzles
      .filter((puzzle): puzzle is Puzzle => 'mateIn' in puzzle && puzzle.mateIn === length)
      .slice(0, count);

  console.log('Times are milliseconds of process CPU time; a gap is the time between two yields');
  console.table({ [`Reading ${file.value.puzzles.length} puzzles`]: spread([reading]) });
  measureThrees(sample(3, THREES));
  for (const [length, count] of LONG_ONES) {
    console.log(`Mates in ${length}`);
    const searching = timed(solve({ fen: NO_MATE, mateIn: length }, cpuTime));
    console.table({ ...measure(sample(length, count)).figures, 'Finding no mate': spread([searching]) });
  }
}

function measureThrees(puzzles: readonly Puzzle[]): void {
  const { figures, right, wrong } = measure(puzzles);
  console.log('Mates in 3');
  console.table({
    ...figures,
    'Right move, plain search': baseline(right, true),
    'Wrong move, plain search': baseline(wrong, false),
  });
}

/** Solves each puzzle, then judges the solution's first move and one legal move drawn at random. */
function measure(puzzles: readonly Puzzle[]): { figures: object; right: MoveQuestion[]; wrong: MoveQuestion[] } {
  const random = new Random(1);
  const solved = puzzles.map((puzzle) => ({ puzzle, ...timed(solve(puzzle, cpuTime)) }));
  const right = solved.map(({ puzzle, answer }) => {
    if (!answer?.[0]) throw new Error(`Puzzle ${puzzle.id} was not solved.`);
    return verdictOn(puzzle, answer[0]);
  });
  const wrong = puzzles
    .map((puzzle) => verdictOn(puzzle, moveToUci(random.pick(legalMoves(new Board(puzzle.fen, 'fide'))))))
    .filter(({ answer }) => answer.verdict === 'wrong');
  return {
    figures: { Solving: spread(solved), 'Right move': spread(right), 'Wrong move': spread(wrong) },
    right,
    wrong,
  };
}

function verdictOn({ fen, mateIn }: Puzzle, move: string): MoveQuestion & Timed<Judgement> {
  return { fen, mateIn, move, ...timed(judge({ fen, mateIn, move }, cpuTime)) };
}

function baseline(questions: readonly MoveQuestion[], expected: boolean): object {
  const times = questions.map(({ fen, move, mateIn }) => {
    const started = cpuTime();
    if (forcesMate(new Board(fen, 'fide'), moveFromUci(move), mateIn) !== expected) {
      throw new Error(`The plain search disagrees on ${move} in ${fen}.`);
    }
    return cpuTime() - started;
  });
  return percentiles(times);
}
