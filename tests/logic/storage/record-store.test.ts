import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { RecordStore } from '../../../src/logic/storage/record-store.ts';
import { Browser } from './browser.ts';

const NOTE = { name: 'note', schema: v.string() };
const note = (data) => JSON.stringify({ version: 1, data });
const openIn = (browser, kind = NOTE) => browser.openTab({ kinds: [kind] });
const open = (contents) => openIn(new Browser(contents));
const contentsOf = (browser) => Object.fromEntries(browser.local.texts);

test('a record is stored at once with its version, and is there the next time', () => {
  const { records, browser } = open();
  expect(records.put(NOTE, 'a', 'hello')).toBe(true);
  expect(contentsOf(browser)).toEqual({ 'note/a': '{"version":1,"data":"hello"}' });
  expect(openIn(browser).records.get(NOTE, 'a')).toBe('hello');
});

test('an older record goes through each migration that it has missed', () => {
  const kind = { ...NOTE, migrations: [(data) => `${data}2`, (data) => `${data}3`] };
  const contents = Object.fromEntries([1, 2, 3].map((version) => [`note/${version}`, { version, data: 'v' }]));
  const { records } = openIn(new Browser(contents), kind);
  expect(records.all(kind).map((record) => record.data)).toEqual(['v23', 'v3', 'v']);
});

test('a kind that it was not told of is a mistake in the code', () => {
  expect(() => new RecordStore([]).get(NOTE, 'a')).toThrow('"note"');
});

describe('a lazy kind', () => {
  const LAZY = { ...NOTE, lazy: true };

  test('is read and checked when it is first asked for', () => {
    const { records, problems } = openIn(new Browser({ 'note/a': 'broken', 'note/b': note('fine') }), LAZY);
    expect([records.hasRead(LAZY), problems]).toEqual([false, []]);
    expect(records.get(LAZY, 'b')).toBe('fine');
    expect([records.hasRead(LAZY), problems]).toEqual([true, ['damaged']]);
  });

  test('is read before it is written, so that a record from a newer version stays', () => {
    const newer = JSON.stringify({ version: 2, data: 'later' });
    const { records, browser } = openIn(new Browser({ 'note/a': newer }), LAZY);
    expect(records.tryPut(LAZY, 'a', 'mine')).toBe(false);
    expect(contentsOf(browser)).toEqual({ 'note/a': newer });
  });
});

describe('a damaged record', () => {
  test.each(['{"version":1,"da', note(7), '{"data":"x"}', 'null', '[]', ''])(
    '%j is set aside, the player is told, and the rest loads',
    (damaged) => {
      const { records, problems, browser } = open({ 'note/a': damaged, 'note/b': note('fine') });
      expect(problems).toEqual(['damaged']);
      expect(records.all(NOTE)).toEqual([{ id: 'b', data: 'fine' }]);
      expect(contentsOf(browser)).toEqual({ 'damaged/note/a/1': damaged, 'note/b': note('fine') });
      expect(openIn(browser).problems).toEqual([]);
    },
  );

  test('does not replace one that was set aside before', () => {
    const { browser } = open({ 'note/a': 'second', 'damaged/note/a/1': 'first' });
    expect(contentsOf(browser)).toEqual({ 'damaged/note/a/1': 'first', 'damaged/note/a/2': 'second' });
  });

  test('is not overwritten while there is no room to set it aside', () => {
    const browser = new Browser({ 'note/a': 'broken' });
    browser.fill();
    const { records } = openIn(browser);
    browser.makeRoom();
    expect(records.put(NOTE, 'a', 'new')).toBe(false);
    expect(contentsOf(browser)).toEqual({ 'note/a': 'broken' });
  });
});

test('a record from a newer version, or of an unknown kind, is left untouched', () => {
  const contents = { 'note/a': '{"version":2,"data":{}}', 'kite/a': '5' };
  const { records, problems, browser } = open(contents);
  records.put(NOTE, 'a', 'for now');
  expect(records.get(NOTE, 'a')).toBe('for now');
  records.remove(NOTE, 'a');
  expect([contentsOf(browser), problems]).toEqual([contents, ['newer']]);
});

test('blocked storage gives a warning, and records last for the visit', () => {
  const { records, problems } = new Browser().openTab({ kinds: [NOTE], blocked: true });
  records.put(NOTE, 'a', 'hello');
  expect([records.reread(NOTE, 'a'), problems, records.failing]).toEqual(['hello', ['blocked'], 'blocked']);
});

describe('full storage', () => {
  test('warns once, removes nothing, and takes what waited when there is room again', () => {
    const old = { 'note/old': note('long enough to leave room for two more') };
    const { records, problems, browser } = open(old);
    browser.fill();
    expect([records.put(NOTE, 'a', 'one'), records.put(NOTE, 'b', 'two')]).toEqual([false, false]);
    expect([problems, records.failing, contentsOf(browser)]).toEqual([['full'], 'full', old]);
    records.remove(NOTE, 'old');
    expect([Object.keys(contentsOf(browser)), records.failing]).toEqual([['note/a', 'note/b'], null]);
  });

  test('warns again if it fills again', () => {
    const { records, problems, browser } = open();
    for (const id of ['a', 'b']) {
      browser.fill();
      records.put(NOTE, id, 'refused');
      browser.makeRoom();
      records.put(NOTE, id, 'stored');
    }
    expect([problems, records.failing]).toEqual([['full', 'full'], null]);
  });

  test('leaves no trace of a write that was only tried', () => {
    const { records, problems, browser } = open();
    browser.fill();
    expect([records.tryPut(NOTE, 'a', 'one'), records.all(NOTE), problems]).toEqual([false, [], []]);
  });
});

test("another tab's change is taken in, and can be read before the news of it comes", async () => {
  const { records, browser } = open({ 'note/a': note('mine') });
  const other = openIn(browser).records;
  const changed = [];
  records.changesElsewhere.on((kind) => changed.push(kind));
  other.put(NOTE, 'b', 'theirs');
  other.remove(NOTE, 'a');
  expect([records.get(NOTE, 'b'), records.reread(NOTE, 'b')]).toEqual([undefined, 'theirs']);
  records.reread(NOTE, 'b');
  expect(changed.splice(0)).toEqual([NOTE]);
  await browser.settle();
  expect([records.all(NOTE), changed]).toEqual([[{ id: 'b', data: 'theirs' }], [NOTE, NOTE]]);
});
