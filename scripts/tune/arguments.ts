import { readFileSync } from 'node:fs';

/** `GAMES FIRST_SEED NODES`, as both engines' self-play takes them. */
export function playArguments(): { seeds: number[]; nodes: number } {
  const [games = 0, first = 0, nodes = 0] = process.argv.slice(2).map(Number);
  if (![games, first, nodes].every((number) => Number.isInteger(number) && number > 0)) {
    console.error(
      'The arguments are whole numbers above 0: how many games, the seed of the first, and nodes for a move.',
    );
    process.exit(2);
  }
  return { seeds: Array.from({ length: games }, (_, game) => first + game), nodes };
}

/** A last line without its end is a game that is still being written. */
export function readGames<Game>(files: readonly string[]): Game[] {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1));
  return lines.map((line) => JSON.parse(line));
}
