import { chessRules } from '../config/strings/chess-rules.ts';
import { quote } from '../config/strings/format.ts';
import { ChessPosition, START_FEN } from '../logic/chess/position.ts';
import { CHESS_RULES } from '../logic/chess/variants.ts';
import { fail } from '../logic/shared/result.ts';
import { ConsoleGame } from './chess/console-game.ts';
import { GREETING } from './chess/messages.ts';
import type { Arguments, Command, Outcome } from './command.ts';
import { playAtTerminal } from './terminal.ts';

export const chess: Command = {
  name: 'chess',
  usage: '[--rules NAME] [--fen FEN]',
  summary: 'Play Chess, two people at this terminal',
  details: [
    '  --rules NAME  king-capture (the default) or fide',
    '  --fen FEN     Start from this position; put it in quotes',
    '',
    'Type start, then moves such as "move b2 b3". status scores the position, and end quits.',
  ],
  options: { rules: { type: 'string', default: 'king-capture' }, fen: { type: 'string', default: START_FEN } },
  positionals: 0,
  run,
};

async function run({ values }: Arguments): Promise<Outcome> {
  const name = String(values.rules);
  const rules = CHESS_RULES.find((each) => each === name.toLowerCase());
  if (!rules) return fail(`There are no rules called ${quote(name)}. Use ${CHESS_RULES.join(' or ')}.`);
  const start = ChessPosition.fromFen(String(values.fen), rules);
  if (!start.ok) return fail(chessRules.en.fenProblem(start.error));

  const game = new ConsoleGame(start.value);
  return playAtTerminal(async (terminal) => {
    terminal.print(...GREETING);
    for (let line = await terminal.read(); line !== null; line = await terminal.read()) {
      const answer = game.answer(line);
      if (answer === null) return;
      if (answer.length > 0) terminal.print(...answer);
    }
  });
}
