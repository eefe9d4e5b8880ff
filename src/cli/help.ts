import type { Command } from './command.ts';

export function overview(commands: readonly Command[]): string {
  const width = Math.max(...commands.map((command) => form(command).length));
  return [
    'Usage: oraksil [COMMAND]',
    '',
    ...commands.map((command) => `  ${form(command).padEnd(width)}  ${command.summary}`),
    '',
    'With no command, it serves the game. Every command has --help; --version prints the version.',
  ].join('\n');
}

export function commandHelp(command: Command): string {
  return [`Usage: oraksil ${form(command)}`, '', `${command.summary}.`, '', ...command.details].join('\n');
}

function form({ name, usage }: Command): string {
  return `${name} ${usage}`;
}
