import { describe, expect, test } from 'vitest';
import { STANDING } from '../../../src/logic/learn/records.ts';
import { fileDraft } from '../../../src/logic/players/file-records.ts';
import { SETTINGS } from '../../../src/logic/settings/settings.ts';
import { differingOwners, writeBackup, writeGames } from '../../../src/logic/storage/backup.ts';
import { isReminderDue, LAST_TIME } from '../../../src/logic/storage/reminder.ts';
import { usageOf } from '../../../src/logic/storage/usage.ts';
import { run, score } from '../players/scores/scores.ts';
import { movesOf, startChess, startTetris } from '../players/seats.ts';
import { Browser, backUp, DAY, NOW, openRecords, parseBackup, planRestore } from './browser.ts';

const newTab = () => new Browser().openTab();

describe('a backup', () => {
  test('holds the games and scores that the tab had not read yet, newest game first, and tells its progress', async () => {
    const before = newTab();
    const keys = Array.from({ length: 120 }, (_, seed) => startTetris(before, seed).drop('left').quit().key);
    await before.browser.settle();
    const [pieces, progress] = [[], []];
    const whole = await writeBackup(
      before.browser.openTab(),
      (text) => pieces.push(text),
      (done) => void progress.push(done),
    );
    const { games, scores, damaged } = parseBackup(pieces.join('')).value;
    expect([whole, games.map(({ key }) => key), scores.length, damaged]).toEqual([true, keys.reverse(), 120, 0]);
    expect([progress, progress.at(-1)]).toEqual([progress.toSorted((a, b) => a - b), 1]);
  });

  test('of another first player is known by the two names', async () => {
    const [there, here] = [newTab(), newTab()];
    there.history.profiles.edit('main', { name: 'Ann' });
    const backup = parseBackup(await backUp(there)).value;
    const owners = [undefined, 'Ann', 'Bo'].map((name) => {
      here.history.profiles.edit('main', { name });
      return differingOwners(backup, here.history.profiles);
    });
    expect(owners).toEqual([null, null, ['Ann', 'Bo']]);
  });

  test('holds what storage had no room for', async () => {
    const tab = newTab();
    tab.browser.fill();
    const { record } = startTetris(tab).drop('left').quit();
    expect(parseBackup(await backUp(tab)).value).toMatchObject({ games: [{ record }], scores: [{ id: record.id }] });
  });

  test.each(['games', 'scores'])('is not called whole if the database of %s cannot be read', async (name) => {
    const tab = newTab();
    tab.browser[name].broken = true;
    expect(await writeBackup(tab, () => {})).toBe(false);
  });

  test('of the default settings offers to put those back, but an export of some games does not', async () => {
    const [there, here] = [newTab(), newTab()];
    const keys = ['e4', 'd4', 'c4'].map((move) => startChess(there).play(move).key);
    const pieces = [];
    expect(await writeGames(there.history, [keys[2], 'gone/1', keys[0]], (text) => pieces.push(text))).toBe(2);
    here.records.put(SETTINGS, 'main', { music: 5 });
    const { games, settings } = await planRestore(here, pieces.join(''));
    expect([games.map(({ record }) => movesOf(record)), settings]).toEqual([['c2c4', 'e2e4'], undefined]);
    for (const backup of [await backUp(there), '{"format":"oraksil-backup","version":1,"data":{}}'])
      expect((await planRestore(here, backup)).settings.after).toEqual({});
  });
});

describe('reading a backup', async () => {
  const tab = newTab();
  tab.scoreboard.add('a', score(900));
  tab.scoreboard.add('b', score(800));
  const text = await backUp(tab);

  test.each([
    ['a table', 'score,name\n1,Zoe', 'notBackup'],
    ['other JSON', '{"name":"package"}', 'notBackup'],
    ['one that is cut short', text.slice(0, -20), 'damaged'],
    ['one that has no records', '{"format":"oraksil-backup","version":2,"data":[]}', 'damaged'],
    ['an old one that has no records', '{"format":"oraksil-backup","version":1,"data":7}', 'damaged'],
    ['a later format', text.replace('"version":2', '"version":3'), 'newer'],
    ['a later record', text.replace('settings/main":{"version":1', 'settings/main":{"version":9'), 'newer'],
    ['an unknown kind', text.replace('settings/main', 'kite/main'), 'newer'],
  ])('refuses %s', (_, file, error) => {
    expect(parseBackup(file)).toEqual({ ok: false, error });
  });

  test('counts a damaged record, and takes the rest', () => {
    expect(parseBackup(text.replace('900', '"lots"')).value).toMatchObject({ scores: [{ id: 'b' }], damaged: 1 });
  });
});

test('what uses the space is listed, the largest first', async () => {
  const tab = newTab();
  for (const move of ['e4', 'd4']) startChess(tab).play(move);
  await tab.history.keep(fileDraft({ game: 'chess', name: 'club.pgn', count: 900 }, '1. e4 *\n'.repeat(900)));
  for (const each of run(10, 1)) tab.scoreboard.add(String(each.score), each);
  tab.records.put(STANDING, 'a', { solved: true });
  const usage = usageOf(tab);
  expect(usage.map(({ of, count }) => `${count} ${of}`)).toEqual(['1 files', '10 scores', '2 chess', '1 progress']);
  expect(usage[0].size).toBeGreaterThan(900 * 8);
});

test.each([
  [9, {}, false],
  [10, {}, true],
  [10, { reminder: 29 }, false],
  [10, { backup: 29 }, false],
  [10, { reminder: 30, backup: 30 }, true],
  [10, { reminder: -1 }, false],
  [10, { reminder: -400 }, true],
])('with %i games, and these so many days ago: %j, a reminder to back up is due: %s', (games, daysAgo, isDue) => {
  const records = openRecords();
  for (const [event, days] of Object.entries(daysAgo)) records.put(LAST_TIME, event, NOW - days * DAY);
  expect(isReminderDue(records, games, NOW)).toBe(isDue);
});
