import { type ParseArgsConfig, parseArgs } from 'node:util';

/** Ends a script that cannot use what it was given. */
export function refuse(...lines: string[]): never {
  console.error(lines.join('\n'));
  process.exit(2);
}

/** A script's options and other words. `--help` shows its usage, and so does a mistake. */
export function argumentsOf<Options extends ParseArgsConfig['options']>(
  options: Options,
  usage: string,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  if (process.argv.includes('--help')) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message.replace(/\. To specify.*/s, '.'), usage);
  }
}

/** The entry of this name, or all of them if none is named. */
export function chosen<Value>(entries: Readonly<Record<string, Value>>, name?: string): [name: string, Value][] {
  const found = Object.entries(entries).filter(([each]) => each === (name ?? each));
  return found.length > 0 ? found : refuse(`There is no "${name}". There are: ${Object.keys(entries).join(', ')}.`);
}
