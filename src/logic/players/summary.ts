import { presentColours } from '../match/state.ts';
import { isTurn } from '../omok/moves.ts';
import { nameIn, playerHeader } from '../record/tree.ts';
import type { Difficulty } from '../shared/difficulty.ts';
import { ellipsised } from '../shared/ellipsis.ts';
import type { EngineLevel } from '../shared/levels.ts';
import type { Mode } from '../tetris/modes.ts';
import { STEPS_PER_SECOND } from '../tetris/time.ts';
import { achievementsOf, starsOf } from './achievements.ts';
import type { GameRecord } from './game-record.ts';
import { idIn } from './profiles.ts';

export type GameId = Exclude<GameRecord['game'], 'file'>;

/** What a list needs to know of a game, without its moves. Every game's summary is held in memory. */
export interface Summary {
  readonly key: string;
  readonly game: GameId;
  readonly time: number;
  readonly order: number;
  /** The length of its stored text. */
  readonly size: number;
  readonly status: 'waiting' | 'finished';
  readonly opponent: 'solo' | 'human' | 'file' | EngineLevel;
  /** The CPU's, in Your match. */
  readonly strength?: number;
  /** The opponent's name, in a game in a room. */
  readonly online?: string;
  readonly anonymous?: true;
  /** The profiles in the two seats. */
  readonly player?: string;
  readonly partner?: string;
  readonly practice?: true;
  readonly falseStart?: true;
  /** From a rival. */
  readonly stars?: number;
  readonly feats?: readonly string[];
  /** For the first seat, in a game of two. */
  readonly outcome?: 'won' | 'lost' | 'drawn';
  /** In a board game, the first seat's colour, after any swaps. */
  readonly colour?: number;
  readonly rules?: string;
  readonly mode?: Mode;
  readonly difficulty?: Difficulty;
  /** How far it has come: points, plies, puzzles solved, or the moves to a mate. Of a file, its games or puzzles. */
  readonly count: number;
  readonly lines?: number;
  readonly seconds?: number;
  /** Rounds won before this one. */
  readonly wins?: readonly number[];
  /** The players that a file names, or the name of a file that is kept whole. */
  readonly title?: string;
  readonly wholeFile?: true;
  readonly study?: true;
  /** Of a game that has been reviewed: the kinds of its mistakes, by colour. */
  readonly mistakes?: readonly (readonly string[])[];
}

const LONGEST_TITLE = 60;

export function summarise(key: string, record: GameRecord, size: number): Summary {
  const { time, order, practice, imported, result, seats } = record;
  const [, other] = seats;
  const opponent = other?.kind === 'engine' ? other.level : other ? 'human' : 'solo';
  const decided = result && other && result.reason !== 'quit';
  const [player, partner] = seats.map(idIn);
  const [stars, feats] = [starsOf(record), achievementsOf(record)];
  return {
    key,
    game: record.game === 'file' ? record.options.game : record.game,
    time,
    order,
    size,
    status: result ? 'finished' : 'waiting',
    opponent: imported ? 'file' : opponent,
    ...(other?.kind === 'engine' && other.strength !== undefined && { strength: other.strength }),
    ...(record.online !== undefined && { online: record.online }),
    ...(record.anonymous && { anonymous: true }),
    ...(player && { player }),
    ...(partner && { partner }),
    ...(practice && { practice }),
    ...('falseStart' in record && record.falseStart && { falseStart: true }),
    ...(stars > 0 && { stars }),
    ...(feats.length > 0 && { feats }),
    ...(decided && { outcome: result.winner === null ? 'drawn' : result.winner === 0 ? 'won' : 'lost' }),
    ...detailsOf(record),
  };
}

function detailsOf(record: GameRecord): Pick<Summary, 'count'> & Partial<Summary> {
  if ('tree' in record) {
    const { tree, study, review } = record;
    const names = [0, 1].map((colour) =>
      ellipsised(nameIn(tree, playerHeader(record.game, colour)) ?? '?', LONGEST_TITLE / 2),
    );
    const title = names.some((name) => name !== '?') ? names.join(' – ') : undefined;
    return {
      rules: record.options.rules,
      colour: presentColours(record)[0],
      count: tree.mainLine.filter(({ move }) => isTurn(move)).length,
      title,
      ...(study && { study: true }),
      ...(review && { mistakes: review.mistakes }),
    };
  }
  switch (record.game) {
    case 'tetris':
    case 'versus': {
      const { rules, mode, difficulty } = record.options;
      const [{ score, lines }] = record.replay.totals;
      const seconds = Math.round((100 * record.replay.steps) / STEPS_PER_SECOND) / 100;
      const details = { rules, mode, difficulty, count: score, lines, seconds, ...record.review };
      return record.game === 'versus' ? { ...details, wins: record.series.wins } : details;
    }
    case 'rush':
      return { count: record.answers.filter(Boolean).length, rules: record.options.rules ?? 'fide' };
    case 'trainer':
      return { count: 'mateIn' in record.options.puzzle ? record.options.puzzle.mateIn : 0 };
    case 'file':
      return { count: record.options.count, title: ellipsised(record.options.name, LONGEST_TITLE), wholeFile: true };
  }
}

const OTHER_OUTCOME = { won: 'lost', lost: 'won', drawn: 'drawn' } as const;

/** The same game, with its outcome and colour as the second seat had them. */
export function forSecondSeat<Game extends Pick<Summary, 'outcome' | 'colour'>>(game: Game): Game {
  return { ...game, outcome: game.outcome && OTHER_OUTCOME[game.outcome], colour: 1 - (game.colour ?? 0) };
}

/** It may have earned a score. */
export function isRanked({ status, practice }: Summary): boolean {
  return status === 'finished' && !practice;
}

/** A part that is left out lets everything through, except that false starts pass only when they are asked for. */
export interface Filter {
  readonly game?: GameId;
  readonly status?: Summary['status'] | 'falseStart';
  readonly outcome?: Summary['outcome'];
  readonly opponent?: Summary['opponent'] | 'engine' | 'study';
}

/** A study is stored as a file is, since neither is a game of the player's, but it is listed apart. */
export function kindOf({ study, opponent }: Summary): Summary['opponent'] | 'study' {
  return study ? 'study' : opponent;
}

export function passes(summary: Summary, { game, status, outcome, opponent }: Filter): boolean {
  const isEngine = typeof summary.opponent === 'number';
  return (
    (!game || summary.game === game) &&
    (summary.falseStart ? status === 'falseStart' : !status || summary.status === status) &&
    // A game from a file is somebody else's win or loss.
    (!outcome || (summary.outcome === outcome && summary.opponent !== 'file')) &&
    (!opponent || kindOf(summary) === opponent || (opponent === 'engine' && isEngine))
  );
}

/** The kinds of mistake that a player has made in their own reviewed games, with their counts, the commonest first. */
export function commonMistakes(own: readonly Summary[], game: GameId): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { mistakes, colour = 0 } of own.filter((each) => each.game === game && each.opponent !== 'file'))
    for (const kind of mistakes?.[colour] ?? []) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
