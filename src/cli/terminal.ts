import { createInterface, type Interface } from 'node:readline';
import { ok } from '../logic/shared/result.ts';
import type { Outcome } from './command.ts';

/** Bad input, which ends a console game. */
export class IllegalArgumentError extends Error {}

/** Lines in and out. A game reads the same whether its input is typed or piped. */
export class Terminal {
  private readonly reader: Interface = createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines: AsyncIterator<string, undefined> = this.reader[Symbol.asyncIterator]();

  print(...lines: readonly string[]): void {
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  /** The next line, or null at the end of input. */
  async read(): Promise<string | null> {
    return (await this.lines.next()).value ?? null;
  }

  async ask(prompt: string): Promise<string | null> {
    process.stdout.write(prompt);
    const line = await this.read();
    // A terminal has already shown what was typed, but shows no line break for Ctrl+D.
    if (!process.stdin.isTTY || line === null) this.print(line ?? '');
    return line;
  }

  close(): void {
    this.reader.close();
    // A pipe that its writer keeps open would keep the process alive.
    process.stdin.destroy();
  }
}

export async function playAtTerminal(play: (terminal: Terminal) => Promise<void>): Promise<Outcome> {
  const terminal = new Terminal();
  try {
    await play(terminal);
    return ok(0);
  } catch (error) {
    if (error instanceof IllegalArgumentError) return reportIllegalArgument(error.message);
    throw error;
  } finally {
    terminal.close();
  }
}

export function reportIllegalArgument(reason: string): Outcome {
  console.error(`[ERROR] ${reason}`);
  return ok(1);
}
