import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Progress } from '../../../src/logic/learn/progress.ts';
import { starsOf } from '../../../src/logic/players/achievements.ts';
import { Career } from '../../../src/logic/players/career.ts';
import { isForfeit } from '../../../src/logic/players/careers.ts';
import { MEDAL_IDS } from '../../../src/logic/players/medals.ts';
import { isNewRank, rankOf } from '../../../src/logic/players/ranks.ts';
import { cpuRating, NEW_RATING } from '../../../src/logic/players/rating.ts';
import { Browser, backUp, NOW, restore, undo } from '../storage/browser.ts';
import { ladder } from './puzzles.ts';
import { score } from './scores/scores.ts';
import { OMOK_WIN, opening, resume, startChess, startOmok, startTetris } from './seats.ts';

const newTab = () => new Browser().openTab();
const win = (tab, texts) => startOmok(tab, texts).play(OMOK_WIN);
const lose = (tab, texts) => startOmok(tab, texts).play('H8 H9').resign();
const ratings = (tab, player = 'main') =>
  tab.careers
    .of(player)
    .ratingHistory('omok')
    .map(({ rating }) => rating);
const deleteAll = (tab) => tab.browser.until(tab.careers.deleteGames(tab.history.own.map(({ key }) => key)));

describe('players', () => {
  test('each has their own games and puzzles, and what names nobody is the first’s', () => {
    const tab = newTab();
    const { history, profiles, records } = tab;
    startChess(tab).play('e4');
    new Progress(records).miss(ladder('a'), 0);
    const { id, number, picture } = profiles.add();
    profiles.switchTo(id);
    startOmok(tab).play('H8');
    expect([number, picture, history.waiting('chess'), history.own.map(({ game }) => game)]).toEqual([
      2,
      'penguin',
      [],
      ['omok'],
    ]);
    expect([new Progress(records, id).due(NOW), new Progress(records).due(NOW).length]).toEqual([[], 1]);
    profiles.switchTo('main');
    expect(history.own.map(({ game }) => game)).toEqual(['chess']);
  });

  test('a game stays its player’s, whoever is chosen when it goes on', async () => {
    const tab = newTab();
    const { key } = startOmok(tab).play('H8 A1');
    const { id } = tab.profiles.add();
    tab.profiles.switchTo(id);
    (await resume(tab, key)).play('I8 A3 J8 A5 K8 A7 L8');
    expect([ratings(tab).length, ratings(tab, id).length]).toEqual([1, 0]);
  });

  test('switching in one tab leaves another as it is, and is there at the next start', async () => {
    const browser = new Browser();
    const first = browser.openTab();
    first.profiles.switchTo('main');
    const second = await browser.loadTab();
    const { id } = second.profiles.add();
    second.profiles.switchTo(id);
    const third = await browser.loadTab();
    expect([first, third].map(({ profiles }) => profiles.current.id)).toEqual(['main', id]);
  });

  test('a game for two is both players’, and is rated for both; one against a guest is not', () => {
    const tab = newTab();
    const { id } = tab.profiles.add();
    win(tab, { opponent: 'human' });
    expect(ratings(tab)).toEqual([]);
    tab.profiles.choosePartner(id);
    win(tab, { opponent: 'human' });
    expect(ratings(tab)[0] - NEW_RATING.rating).toBeCloseTo(NEW_RATING.rating - ratings(tab, id)[0]);
    expect(tab.careers.of(id).tally('omok', { player: 'main' })).toEqual({ won: 0, drawn: 0, lost: 1 });
    tab.profiles.switchTo(id);
    expect([tab.history.own.map(({ outcome }) => outcome), tab.profiles.partner.id]).toEqual([['lost'], 'main']);
  });

  test('removing one takes their own games, and leaves those with others', async () => {
    const tab = newTab();
    const { id } = tab.profiles.add();
    tab.profiles.switchTo(id);
    win(tab);
    tab.profiles.choosePartner('main');
    win(tab, { opponent: 'human' });
    const backup = await backUp(tab);
    await tab.browser.until(tab.careers.removePlayer(id));
    expect([
      tab.profiles.all.length,
      tab.profiles.current.id,
      tab.history.summaries.length,
      ratings(tab).length,
    ]).toEqual([1, 'main', 1, 1]);
    await restore(tab, backup);
    expect([tab.profiles.all.length, ratings(tab, id).length]).toEqual([2, 2]);
  });

  test('a backup carries players and careers, deleted games included, and undoing it takes them away', async () => {
    const [there, here] = [newTab(), newTab()];
    const { id } = there.profiles.add();
    there.profiles.edit(id, { name: ' 민준 ' });
    there.profiles.switchTo(id);
    win(there);
    await deleteAll(there);
    lose(there);
    await restore(here, await backUp(there));
    expect([here.profiles.find(id).name, ratings(here, id)]).toEqual(['민준', ratings(there, id)]);
    await undo(here);
    expect([here.profiles.all.length, ratings(here, id)]).toEqual([1, []]);
  });

  test('a best is that of whoever played the game, or the first player’s if a score without one has their name', () => {
    const tab = newTab();
    const { careers, profiles, scoreboard } = tab;
    const { id } = profiles.add();
    profiles.edit('main', { name: 'Ann' });
    const old = [
      [10, 'Ann'],
      [5, 'Ann'],
      [900, 'Bo'],
      [20, 'Ann'],
    ];
    for (const [day, [points, name]] of old.entries())
      scoreboard.add(`old${day}`, { ...score(points, name), time: `2026-01-0${day + 1}T00:00:00Z` });
    profiles.switchTo(id);
    const { record } = startTetris(tab).drop('left').quit();
    const bests = (player) => careers.bests(player, scoreboard.all).map((each) => each.score);
    expect([bests('main'), bests(id)]).toEqual([[10, 20], [record.replay.totals[0].score]]);
  });
});

describe('a rating', () => {
  test('rises with a win and falls with a loss, and practice leaves it alone', () => {
    const tab = newTab();
    win(tab);
    const { record } = lose(tab);
    startOmok(tab).hint().play(OMOK_WIN);
    const [first, second, ...more] = ratings(tab);
    expect([first > NEW_RATING.rating, second < first, more]).toEqual([true, true, []]);
    expect(tab.careers.current.ratingChange('omok', record.id)).toEqual({ before: first, after: second });
  });

  test('reaches a new rank only above any that it has held', () => {
    const tab = newTab();
    const eight = { opponent: '8' };
    const games = [win(tab, eight), lose(tab), win(tab), startOmok(tab, eight).hint().play(OMOK_WIN)];
    expect(games.map(({ record }) => isNewRank(tab.careers.current, 'omok', record.id))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(rankOf('chess', 1250)).toEqual({ index: 12, progress: 0.5 });
  });

  test('takes a loss for an unfinished rated game that is deleted, and for no other', async () => {
    const tab = newTab();
    startOmok(tab).play('H8');
    startOmok(tab).play('H9').hint();
    startOmok(tab, { opponent: 'human' }).play('H7');
    expect(tab.history.own.map(isForfeit)).toEqual([false, false, true]);
    await deleteAll(tab);
    expect(tab.careers.current.tally('omok', 1)).toEqual({ won: 0, drawn: 0, lost: 1 });
  });

  test('and the stars and medals are the same after any games are deleted, and after they are restored', async () => {
    const plays = fc.array(fc.tuple(fc.constantFrom(win, lose), fc.integer({ min: 1, max: 8 }), fc.boolean()), {
      maxLength: 8,
    });
    const careerIn = ({ careers: { current } }) => [
      current.ratingHistory('omok'),
      current.totalStars,
      [...current.medals.keys()],
    ];
    const property = fc.asyncProperty(plays, async (games) => {
      const tab = newTab();
      const keys = games.map(([play, level]) => play(tab, { opponent: String(level) }).key);
      const [before, backup] = [careerIn(tab), await backUp(tab)];
      await tab.browser.until(tab.careers.deleteGames(keys.filter((_, index) => games[index][2])));
      expect(careerIn(await tab.browser.loadTab())).toEqual(before);
      await restore(tab, backup);
      expect(careerIn(tab)).toEqual(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('stars', () => {
  test('are for a win, for one without help, and for that as the second to move', () => {
    const tab = newTab();
    const won = { winner: 0, reason: 'five' };
    const records = [
      lose(tab).record,
      { ...opening('omok', 1), result: won },
      win(tab, { opponent: 'match' }).record,
      startOmok(tab).hint().play(OMOK_WIN).record,
      win(tab).record,
      startOmok(tab, { side: 'white' }).play(`O15 ${OMOK_WIN}`).record,
    ];
    expect([records.map(starsOf), tab.careers.current.stars('omok', 1)]).toEqual([[0, 0, 0, 1, 2, 3], 3]);
  });

  test.each([
    [1, [0, 0], 1],
    [2, [0, 1], 0],
    [2, [1, 1], 2],
    [3, [2, 0], 3],
  ])('in Versus, winning a round of a first to %i at %j earns %i', (wins, before, stars) => {
    const seats = [{ kind: 'person' }, { kind: 'engine', level: 1 }];
    expect(starsOf({ game: 'versus', seats, result: { winner: 0 }, options: { wins }, series: { wins: before } })).toBe(
      stars,
    );
  });

  test('make the next rival the one after the highest that has been beaten', () => {
    const tab = newTab();
    const next = ['2', '1', '8'].map((opponent) => [tab.careers.current.nextRival('omok'), win(tab, { opponent })][0]);
    expect([...next, tab.careers.current.nextRival('omok')]).toEqual([1, 3, 3, 8]);
  });
});

describe('medals', () => {
  const medalsOf = (...games) => {
    const career = new Career();
    for (const [order, game] of games.entries()) {
      const played = { id: String(order), time: order, order, opponent: 'solo', count: 0, ...game };
      const isRival = typeof played.opponent === 'number';
      career.add(
        played,
        isRival ? { opponent: played.opponent, rating: cpuRating(played.game, played.opponent) } : undefined,
      );
    }
    return [...career.medals.keys()];
  };
  const beat = (game, opponent, more = {}) => ({ game, opponent, outcome: 'won', stars: 3, count: 60, ...more });
  const sprint = (lines, seconds) => ({ game: 'tetris', rules: 'modern', mode: 'sprint', lines, seconds });

  test.each([
    [sprint(39, 20), []],
    [sprint(40, 900), ['sprint']],
    [sprint(40, 20), ['sprint', 'bronze', 'silver', 'gold']],
    [beat('omok', 2, { count: 9 }), ['omokWin']],
    [beat('omok', 3, { count: 9 }), ['omokWin', 'omokQuick']],
    [beat('omok', 8, { practice: true }), []],
    [beat('versus', 4), ['versusWin']],
    [{ game: 'chess', opponent: 6, outcome: 'drawn' }, ['chessDraw']],
  ])('%j earns %j', (game, medals) => {
    expect(medalsOf(game)).toEqual(medals);
  });

  test('can all be earned', () => {
    const ladders = ['omok', 'chess'].flatMap((game) =>
      [1, 1, 1, 1, 1, 8, 2, 3, 4, 5, 6, 7, 8, 8, 8].map((level) => beat(game, level)),
    );
    const earned = medalsOf(
      { ...sprint(100, 20), feats: ['tetris', 'tSpin', 'backToBack', 'combo', 'perfectClear'] },
      ...ladders,
      beat('versus', 5, { feats: ['comeback'] }),
      beat('omok', 5, { count: 9, rules: 'renju', colour: 0 }),
      beat('omok', 5, { colour: 1 }),
      beat('chess', 4, { count: 7, feats: ['promotion', 'checkmate', 'clock'] }),
      { game: 'rush', count: 10 },
      { game: 'omok', opponent: 'human', partner: 'b', outcome: 'lost' },
    );
    expect(earned.toSorted()).toEqual(MEDAL_IDS.toSorted());
  });

  test('are told from a real game of chess', () => {
    const tab = newTab();
    const { record } = startChess(tab, { opponent: '4', clock: '3+2' }).play(
      'e4 f5 exf5 g6 fxg6 a6 gxh7 a5 hxg8=Q a4 Qh5+ Rxh5 Qg6#',
    );
    expect(tab.careers.current.medalsFrom(record.id)).toEqual(['chessWin', 'promotion', 'miniature', 'chessClock']);
  });
});
