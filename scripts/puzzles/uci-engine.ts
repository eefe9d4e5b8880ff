import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Another program that speaks UCI. */
export class UciEngine {
  private readonly input: NodeJS.WritableStream;
  private readonly lines: AsyncIterator<string>;

  constructor(command: string) {
    const { stdin, stdout } = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    // An engine that has gone is noticed by its silence.
    this.input = stdin.on('error', () => {});
    this.lines = createInterface({ input: stdout })[Symbol.asyncIterator]();
  }

  /** All that it says to these commands, up to and including the line that begins with `last`. */
  async ask(commands: readonly string[], last: string): Promise<string> {
    this.input.write(`${commands.join('\n')}\n`);
    for (let answer = ''; ; ) {
      const { done, value } = await this.lines.next();
      if (done) throw new Error(`The engine ended before it said "${last}".`);
      answer += `${value}\n`;
      if (value.startsWith(last)) return answer;
    }
  }

  quit(): void {
    this.input.end('quit\n');
  }
}
