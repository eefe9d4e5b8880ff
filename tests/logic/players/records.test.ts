import { describe, expect, test } from 'vitest';
import { practiceFromMove } from '../../../src/logic/players/board-records.ts';
import { fileDraft } from '../../../src/logic/players/file-records.ts';
import { markAsPractice, scoreOf } from '../../../src/logic/players/match-recorder.ts';
import { isPastOf } from '../../../src/logic/players/revisions.ts';
import { passes, summarise } from '../../../src/logic/players/summary.ts';
import { keepNextRound, tetrisDraft } from '../../../src/logic/players/tetris-records.ts';
import { VersusGame } from '../../../src/logic/tetris/game.ts';
import { newVersus } from '../../../src/logic/tetris/saved.ts';
import { toyMatch } from '../match/toy-game.ts';
import { Browser, gamesIn } from '../storage/browser.ts';
import { draftOf, matchOf } from './board-games.ts';
import { OMOK_WIN, resume, startChess, startOmok, startTetris } from './seats.ts';
import { stamped, stored } from './stored.ts';

const tab = () => new Browser().openTab();
const startVersus = () =>
  new VersusGame(newVersus({ rules: 'classic', mode: 'normal', difficulty: 'easy', opponent: 2, wins: 2 }, 1));

describe("a board game's record", () => {
  const BLACK_FIRST = '6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1';

  test.each([
    [startChess, 'e4 e5 Nf3', { opponent: '3', side: 'black', clock: '3+2' }],
    [startChess, 'a6 Re2 a5', { clock: '15+10', fen: BLACK_FIRST }],
    [startChess, 'e4', {}],
    [startOmok, 'E5 E6 F5', { opponent: '8', side: 'white', rule: 'renju', size: '9', limit: '30' }],
  ])('gives back its seats, moves and clocks: %#', (start, moves, texts) => {
    const { record, match, session } = start(tab(), texts).play(moves).escape();
    expect(matchOf(stored(record).value).stateAt()).toEqual(match.stateAt(session.time));
  });

  test('names the winner by seat, whatever its colour', () => {
    const { record } = startOmok(tab(), { side: 'white' }).play(OMOK_WIN);
    expect([record.colours, record.result.winner]).toEqual([[1, 0], 1]);
    const resigned = startOmok(tab(), { side: 'white' }).play('H8').resign(1).record;
    expect(matchOf(resigned).outcome).toEqual({ winner: 0, reason: 'resignation' });
  });

  test('that has been reviewed while it waits is no longer ranked', async () => {
    const waiting = startOmok(tab()).play('H8 A1');
    const { history, scoreboard } = waiting.tab;
    const key = markAsPractice(history, scoreboard, waiting.slot.copy);
    const { record } = (await resume(waiting.tab, key)).play(OMOK_WIN.replace('H8 A1 ', ''));
    expect([record.result.winner, record.practice, scoreboard.all]).toEqual([0, true, []]);
  });

  test('stops short of what cannot be played', () => {
    expect(matchOf(draftOf('chess', { fen: 'nonsense' }, ['e2e4', 'e2e4'])).positions).toHaveLength(2);
  });

  describe('played on from a move', () => {
    const played = (texts, headers) => draftOf('chess', texts, ['e2e4', 'e7e5'], headers);

    test.each(['3', 'human'])('is practice, with the opponent %s and the side and clock that it had', (opponent) => {
      const texts = { opponent, side: 'white', clock: '3+2' };
      expect(practiceFromMove(played(texts), 1, 1)).toEqual(draftOf('chess', texts, ['e2e4']));
    });

    test('gives a game from a file a CPU, and leaves the record its players and its later unclaimed draws', () => {
      const file = played({}, { White: 'Tal', Black: 'Keres' });
      const practice = practiceFromMove({ ...file, options: { ...file.options, playOn: 80 }, imported: true }, 1, 1);
      const expected = draftOf('chess', { opponent: '5', side: 'black' }, ['e2e4']);
      expect(practice).toEqual({ ...expected, options: { ...expected.options, playOn: 1 } });
    });
  });
});

describe('the score', () => {
  const won = (texts, ownMoves, changes = {}) => {
    const moves = [...Array(2 * ownMoves - 2).fill('a'), 'win'];
    const draft = { ...draftOf('omok', { rule: 'renju', ...texts }, moves), practice: false, ...changes };
    return scoreOf(draft, toyMatch(draft), { name: 'Zoe', time: 0 });
  };

  test.each([
    [1, 5, 1475, 'easy'],
    [4, 20, 4400, 'normal'],
    [8, 120, 8000, 'hard'],
  ])('for beating level %i in %i moves is %i', (level, moves, score, difficulty) => {
    const table = { game: 'omok', rules: 'renju', mode: 'normal' };
    expect(won({ opponent: String(level) }, moves)).toMatchObject({ ...table, score, difficulty, level });
  });

  test('is nothing between two people, in practice, or for a loss', () => {
    const scores = [
      won({}, 5),
      won({ opponent: '1' }, 5, { practice: true }),
      won({ opponent: '1', side: 'white' }, 5),
    ];
    expect(scores).toEqual([null, null, null]);
  });
});

describe('a copy is the past of another', () => {
  const chess = (choices = {}) => startChess(tab(), choices).play('e4 e5');
  const rush = (answers, millisecondsLeft) => ({
    game: 'rush',
    options: { seed: 1 },
    result: null,
    answers,
    millisecondsLeft,
  });
  const TIMED = { clock: '3+2' };

  test.each([
    ['that has played on', chess(), chess().play('Nf3'), true],
    ['that has taken a move back', chess(), chess().takeBack(), true],
    ['that has ended', chess(), chess().resign(), true],
    ['whose clock has run on', chess(TIMED), chess(TIMED).escape(), true],
    ['with more time used in a Mate Rush', { record: rush([true], 9000) }, { record: rush([true], 8000) }, true],
    ['that has gone another way', chess().play('f4'), chess().play('Nf3 Nc6'), false],
    ['under other options', chess(TIMED), chess().play('Nf3'), false],
    ['when it is finished itself', chess().resign(), chess().play('Nf3'), false],
    ['whose move only begins the same', startOmok(tab()).play('A1'), startOmok(tab()).play('A10 B2'), false],
  ])('%s: %#', (_, { record: one }, { record: other }, isPast) => {
    expect([isPastOf(one, other), isPastOf(other, one)]).toEqual([isPast, false]);
  });
});

describe('My games', () => {
  const quitVersus = startVersus();
  quitVersus.quit();
  const pgn = { ...draftOf('chess', {}, ['e2e4'], { White: 'Tal' }), result: { winner: 0, reason: 'record' } };
  const GAMES = Object.entries({
    won: startOmok(tab()).play(OMOK_WIN).record,
    lost: startChess(tab(), { opponent: '3' }).play('e4').resign().record,
    drawn: startChess(tab()).play('e4').agreeDraw().record,
    tetris: startTetris(tab()).drop('left').record,
    versus: tetrisDraft(quitVersus),
    pgn: { ...pgn, imported: true },
    puzzles: { ...fileDraft({ game: 'trainer', name: 'mine.csv', count: 7 }, '', []), imported: true },
    study: { ...draftOf('omok', {}, ['H8']), imported: true, study: { result: null } },
  }).map(([key, draft]) => summarise(key, stamped(draft), 0));

  test('says how far each game has come, and what a file calls it', () => {
    expect(GAMES).toMatchObject([
      { game: 'omok', count: 9, opponent: 1, colour: 0, rules: 'freestyle' },
      { game: 'chess', count: 1, opponent: 3 },
      { opponent: 'human' },
      { opponent: 'solo', mode: 'normal', lines: 0, seconds: 0.03 },
      { opponent: 2, wins: [0, 0], difficulty: 'easy' },
      { opponent: 'file', title: 'Tal – ?' },
      { game: 'trainer', title: 'mine.csv', count: 7, wholeFile: true },
      { game: 'omok', study: true },
    ]);
  });

  test.each([
    [{}, 'won lost drawn tetris versus pgn puzzles study'],
    [{ game: 'chess' }, 'lost drawn pgn'],
    [{ status: 'waiting' }, 'tetris puzzles study'],
    [{ outcome: 'won' }, 'won'],
    [{ outcome: 'lost' }, 'lost'],
    [{ outcome: 'drawn' }, 'drawn'],
    [{ opponent: 'engine' }, 'won lost versus'],
    [{ opponent: 3 }, 'lost'],
    [{ opponent: 'file' }, 'pgn puzzles'],
    [{ opponent: 'study' }, 'study'],
    [{ opponent: 'file', status: 'finished' }, 'pgn'],
  ])('filtered by %j lists %s', (filter, keys) => {
    expect(GAMES.flatMap((game) => (passes(game, filter) ? game.key : [])).join(' ')).toBe(keys);
  });
});

test("a match's next round is stored once, whichever tab or reload gets there", async () => {
  const browser = new Browser();
  const match = startVersus();
  const keys = [browser.openTab(), browser.openTab()].map(({ history }) => keepNextRound(history, match, 'match'));
  keys.push(keepNextRound((await browser.loadTab()).history, match, 'match'));
  expect(new Set(keys).size).toBe(1);
  expect(await gamesIn(browser)).toMatchObject([{ id: 'match+1', series: { round: 1 }, result: null }]);
});
