import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Another program, spoken to in lines. */
export class Program {
  private readonly input: NodeJS.WritableStream;
  private readonly lines: AsyncIterator<string>;

  constructor(readonly command: string) {
    const { stdin, stdout } = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    // A program that has gone is noticed by its silence.
    this.input = stdin.on('error', () => {});
    this.lines = createInterface({ input: stdout })[Symbol.asyncIterator]();
  }

  /** All that it says to these commands, up to and including the line that matches. */
  async ask(commands: readonly string[], last: RegExp, patience = 600_000): Promise<string> {
    const { promise: silence, timer } = timeLimit(patience);
    this.input.write(`${commands.join('\n')}\n`);
    try {
      for (let answer = ''; ; ) {
        const line = await Promise.race([this.lines.next(), silence]);
        if (!line || line.done) throw new Error(`"${this.command}" did not answer "${commands.at(-1)}".`);
        answer += `${line.value}\n`;
        if (last.test(line.value)) return answer;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  end(farewell: string): void {
    this.input.end(`${farewell}\n`);
  }
}

function timeLimit(milliseconds: number): { promise: Promise<void>; timer?: NodeJS.Timeout } {
  let timer: NodeJS.Timeout | undefined;
  const promise = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  return { promise, timer };
}
