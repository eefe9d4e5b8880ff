import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SCORE } from '../../../src/logic/scores/score.ts';
import { Scoreboard } from '../../../src/logic/scores/scoreboard.ts';
import { SETTINGS } from '../../../src/logic/settings/settings.ts';
import { makeBackup, parseBackup, restoreBackup } from '../../../src/logic/shared/backup.ts';
import { SavedGames } from '../../../src/logic/shared/saved-games.ts';
import { SAVED_RUSH, STANDING } from '../../../src/logic/trainer/records.ts';
import { makeShelf, newId, openArchive, score, settled } from './shelf.ts';

const NOTE = { name: 'note', schema: v.string() };
const open = (contents) => openArchive(makeShelf(contents), [NOTE]);

test('a record is stored with its version, and is there the next time', async () => {
  const { archive, shelf } = open();
  archive.put(NOTE, 'a', 'hello');
  await settled();
  expect(shelf.contents).toEqual({ 'note/a': { version: 1, data: 'hello' } });
  expect(open(shelf.contents).archive.get(NOTE, 'a')).toBe('hello');
});

test('an older record goes through each migration that it has missed', () => {
  const kind = { ...NOTE, migrations: [(data) => `${data}2`, (data) => `${data}3`] };
  const contents = Object.fromEntries([1, 2, 3].map((version) => [`note/${version}`, { version, data: 'v' }]));
  const { archive } = openArchive(makeShelf(contents), [kind]);
  expect(archive.all(kind).map((record) => record.data)).toEqual(['v23', 'v3', 'v']);
});

describe('a damaged record', () => {
  test.each([['{"version":1,"da'], [{ version: 1, data: 7 }], [{ data: 'x' }], [null], [[]]])(
    '%j is set aside, the player is told, and the rest loads',
    async (damaged) => {
      const { archive, troubles, shelf } = open({ 'note/a': damaged, 'note/b': { version: 1, data: 'fine' } });
      await settled();
      expect(troubles).toEqual(['damaged']);
      expect(archive.all(NOTE)).toEqual([{ id: 'b', data: 'fine' }]);
      expect(shelf.contents).toEqual({ 'damaged/note/a/1': damaged, 'note/b': { version: 1, data: 'fine' } });
      expect(open(shelf.contents).troubles).toEqual([]);
    },
  );

  test('does not replace one that was set aside before', async () => {
    const { shelf } = open({ 'note/a': 'second', 'damaged/note/a/1': 'first' });
    await settled();
    expect(shelf.contents).toEqual({ 'damaged/note/a/1': 'first', 'damaged/note/a/2': 'second' });
  });

  test('is not overwritten while there is no room to set it aside', async () => {
    const shelf = Object.assign(makeShelf({ 'note/a': 'broken' }), { full: true });
    const { archive } = openArchive(shelf, [NOTE]);
    await settled();
    shelf.full = false;
    archive.put(NOTE, 'a', 'new');
    await settled();
    expect(shelf.contents).toEqual({ 'note/a': 'broken' });
  });
});

test('a record from a newer version, or of an unknown kind, is left untouched', async () => {
  const contents = { 'note/a': { version: 2, data: {} }, 'kite/a': 5 };
  const { archive, troubles, shelf } = open(structuredClone(contents));
  archive.put(NOTE, 'a', 'for now');
  expect(archive.get(NOTE, 'a')).toBe('for now');
  archive.remove(NOTE, 'a');
  await settled();
  expect([shelf.contents, troubles]).toEqual([contents, ['newer']]);
});

test('blocked storage gives a warning, and records last for the visit', () => {
  const { archive, troubles } = openArchive(null, [NOTE]);
  archive.put(NOTE, 'a', 'hello');
  expect([archive.get(NOTE, 'a'), troubles, archive.failing]).toEqual(['hello', ['blocked'], 'blocked']);
});

test('full storage warns once, and what waited is stored when there is room again', async () => {
  const { archive, troubles, shelf } = open({ 'note/old': { version: 1, data: 'old' } });
  shelf.full = true;
  archive.put(NOTE, 'a', 'one');
  archive.put(NOTE, 'b', 'two');
  await settled();
  expect([troubles, archive.failing]).toEqual([['full'], 'full']);
  shelf.full = false;
  archive.remove(NOTE, 'old');
  await settled();
  expect([Object.keys(shelf.contents), archive.failing]).toEqual([['note/a', 'note/b'], null]);
});

test("another tab's change is taken in", () => {
  const { archive } = open({ 'note/a': { version: 1, data: 'mine' } });
  const changed = [];
  archive.changesElsewhere.on((kind) => changed.push(kind));
  archive.takeIn('note/b', { version: 1, data: 'theirs' });
  archive.takeIn('note/a', undefined);
  expect([archive.all(NOTE), changed]).toEqual([[{ id: 'b', data: 'theirs' }], [NOTE, NOTE]]);
});

test('saved games offer the latest, and keep the five with most in them', () => {
  const kind = { name: 'saved', schema: v.object({ savedAt: v.number(), steps: v.number() }) };
  const { archive } = openArchive(makeShelf(), [kind]);
  const games = new SavedGames(archive, kind);
  for (const savedAt of [1, 2, 3, 7, 4, 5, 6])
    games.put(`at${savedAt}`, { savedAt, steps: savedAt === 1 ? 900 : savedAt });
  expect([games.latest.id, archive.all(kind).length]).toEqual(['at7', 5]);
  expect(archive.get(kind, 'at1').steps).toBe(900);
  games.remove('at7');
  expect(games.latest.id).toBe('at6');
});

describe('a backup', () => {
  const source = () => {
    const { archive } = openArchive();
    new Scoreboard(archive, newId).add(score(900));
    archive.put(SETTINGS, 'main', { ghost: false });
    return makeBackup(archive);
  };

  test('restores everything, and adds its scores to those that are there, once', () => {
    const { archive } = openArchive();
    const scoreboard = new Scoreboard(archive, newId);
    scoreboard.add(score(100));
    for (const text of [source(), source()]) restoreBackup(parseBackup(text, archive).value, archive, scoreboard);
    expect(archive.all(SCORE).map((record) => record.data.score)).toEqual([100, 900]);
    expect(archive.get(SETTINGS, 'main')).toEqual({ ghost: false });
  });

  test.each([
    ['an older', 0, 1],
    ['a newer', 1, 0],
  ])('%s one undoes no solved puzzle and no play', (_, inBackup, present) => {
    const rush = (savedAt) => ({ seed: 1, answers: [], millisecondsLeft: 9, steps: 0, savedAt });
    const [other, archive] = [inBackup, present].map((time) => {
      const { archive } = openArchive();
      archive.put(STANDING, 'foolsMate-1', { solved: time === 1 });
      archive.put(SAVED_RUSH, 'run', rush(time));
      return archive;
    });
    restoreBackup(parseBackup(makeBackup(other), archive).value, archive, new Scoreboard(archive, newId));
    expect([archive.get(STANDING, 'foolsMate-1'), archive.get(SAVED_RUSH, 'run')]).toEqual([{ solved: true }, rush(1)]);
  });

  test.each([
    ['score,name\n1,Zoe', 'notBackup'],
    ['{"name":"package"}', 'notBackup'],
    [source().slice(0, -20), 'damaged'],
    [source().replace('900', '"lots"'), 'damaged'],
    [source().replace('"version":1', '"version":2'), 'newer'],
    [source().replace('settings/main":{"version":1', 'settings/main":{"version":9'), 'newer'],
    [source().replace('settings/main', 'kite/main'), 'newer'],
  ])('%s is refused as %s', (text, error) => {
    expect(parseBackup(text, openArchive().archive)).toEqual({ ok: false, error });
  });
});
