/** For 95%. */
const Z = 1.96;

export interface Score {
  /** From 0 to 1. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Each game is 1, ½ or 0, and games 2n and 2n+1 share an opening, so the pairs are the samples. The interval is Wilson's,
 * for as many coin tosses as would vary alike; where the pairs do not vary at all, for one toss a game.
 */
export function scoreOf(games: readonly number[]): Score {
  const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const pairs = games.flatMap((_, index) => (index % 2 === 0 ? [mean(games.slice(index, index + 2))] : []));
  const share = mean(games);
  const variance = mean(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1);
  const tosses = variance > 0 ? (share * (1 - share)) / variance : games.length;
  const pull = (Z * Z) / tosses;
  const middle = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return { share, low: middle - half, high: middle + half };
}

export function describeScore(games: readonly number[]): string {
  const { share, low, high } = scoreOf(games);
  const [wins, draws, losses] = [1, 0.5, 0].map((result) => games.filter((game) => game === result).length);
  const percent = (value: number): string => (100 * value).toFixed(1);
  return `${percent(share)}% (95%: ${percent(low)} to ${percent(high)}) in ${games.length} games: +${wins} =${draws} -${losses}`;
}
