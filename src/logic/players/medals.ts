import { RUSH_TABLE } from '../learn/records.ts';
import { MODES, type Mode } from '../tetris/modes.ts';
import type { Played } from './played.ts';
import { gradeOf } from './rating.ts';
import { ANIMALS, type Animal, animalOf, type RatedGame } from './rivals.ts';
import { targetsOf } from './targets.ts';

/** A player's career just after a game. */
interface SoFar {
  /** How far the opponent's rating was above theirs. */
  readonly opponentsLead: number;
  readonly winsInARow: number;
  readonly stars: number;
  /** In how many of the games a rival has been beaten. */
  readonly gamesWon: number;
  /** In the game just played. */
  readonly rating: number;
}

type Test = (played: Played, soFar: SoFar) => boolean;

const did =
  (achievement: string): Test =>
  ({ feats }) =>
    feats?.includes(achievement) ?? false;

const all =
  (...tests: Test[]): Test =>
  (played, soFar) =>
    tests.every((test) => test(played, soFar));

/** This rival or a stronger one. */
const met =
  (game: RatedGame, animal: Animal): Test =>
  ({ game: played, opponent }) =>
    played === game &&
    typeof opponent === 'number' &&
    ANIMALS.indexOf(animalOf(game, opponent)) >= ANIMALS.indexOf(animal);

const won: Test = ({ outcome }) => outcome === 'won';

const beat = (game: RatedGame, animal: Animal): Test => all(met(game, animal), ({ stars = 0 }) => stars > 0);

/** It was a game of Tetris that came to the end of its lines. */
const reachedGoal = ({ game, mode, lines = 0 }: Played): boolean =>
  game === 'tetris' && lines >= (MODES[mode as Mode]?.goal.lines ?? Infinity);

const targets =
  (count: number): Test =>
  (played) => {
    const { game, rules = '', mode = '', count: score, seconds } = played;
    const table = game === 'rush' ? RUSH_TABLE : { game, rules, mode };
    const duration = reachedGoal(played) || mode === 'survival' ? seconds : undefined;
    return targetsOf(table, { score, duration }).filter(({ reached }) => reached).length >= count;
  };

/** What each medal asks of one game that is not practice. */
export const MEDALS = {
  tetris: did('tetris'),
  tSpin: did('tSpin'),
  backToBack: did('backToBack'),
  combo: did('combo'),
  perfectClear: did('perfectClear'),
  hundredLines: ({ game, lines = 0 }) => game === 'tetris' && lines >= 100,
  sprint: (played) => (played.mode === 'sprint' || played.mode === 'sprint-100') && reachedGoal(played),
  bronze: targets(1),
  silver: targets(2),
  gold: targets(3),
  versusWin: beat('versus', 'chick'),
  comeback: did('comeback'),
  versusDragon: beat('versus', 'dragon'),
  omokWin: beat('omok', 'chick'),
  omokQuick: all(beat('omok', 'frog'), ({ count }) => count <= 24),
  omokRenju: all(beat('omok', 'dog'), ({ rules, colour }) => rules === 'renju' && colour === 0),
  omokWhite: all(beat('omok', 'fox'), ({ colour }) => colour === 1),
  omokDan: ({ game }, { rating }) => game === 'omok' && gradeOf(rating).kind === 'dan',
  omokDragon: beat('omok', 'dragon'),
  chessWin: beat('chess', 'chick'),
  promotion: all(met('chess', 'chick'), did('promotion')),
  miniature: all(met('chess', 'frog'), did('checkmate'), ({ count }) => count <= 50),
  chessClock: all(met('chess', 'dog'), did('clock')),
  chessDraw: all(met('chess', 'bear'), ({ outcome }) => outcome === 'drawn' || outcome === 'won'),
  chessClub: ({ game }, { rating }) => game === 'chess' && rating >= 1500,
  chessDragon: beat('chess', 'dragon'),
  rush: ({ game, count }) => game === 'rush' && count >= 10,
  friend: ({ partner, outcome }) => Boolean(partner && outcome),
  upset: all(won, (_, { opponentsLead }) => opponentsLead >= 200),
  streak: (_, { winsInARow }) => winsInARow >= 5,
  allRounder: (_, { gamesWon }) => gamesWon >= 3,
  stars: (_, { stars }) => stars >= 30,
} satisfies Record<string, Test>;

export type Medal = keyof typeof MEDALS;

export const MEDAL_IDS = Object.keys(MEDALS) as Medal[];
