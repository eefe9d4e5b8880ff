import { expect, test } from 'vitest';
import { LINKS, linkedChoices, TETRIS, VERSUS } from '../../../src/config/games.ts';
import { preferredLanguage } from '../../../src/logic/shared/language.ts';
import { parseLink } from '../../../src/logic/shared/links.ts';

test.each([
  ['#/tetris', 'tetris', {}],
  ['#/tetris/?mode=item&difficulty=hard&seed=0', 'tetris', { mode: 'item', difficulty: 'hard', seed: '0' }],
  ['#/Tetris?rules=classic&mode=Timed&seed=', 'tetris', { rules: 'classic', mode: 'timed' }],
  ['#/chess?clock=3+2', 'chess', { clock: '3+2' }],
  ['#/settings', 'settings', {}],
  ['#/scoreboard', 'scoreboard', {}],
])('%s leads to %s', (hash, page, parameters) => {
  expect(parseLink(hash, LINKS)).toEqual({ ok: true, value: { page, parameters } });
});

test.each(['', '#', '#/'])('"%s" is no link', (hash) => {
  expect(parseLink(hash, LINKS)).toEqual({ ok: true, value: null });
});

test.each([
  ['#/pinball', { cause: 'page', name: 'pinball' }],
  ['#/constructor', { cause: 'page', name: 'constructor' }],
  ['#/tetris?speed=9', { cause: 'parameter', name: 'speed' }],
  ['#/tetris?toString=9', { cause: 'parameter', name: 'toString' }],
  ['#/tetris?mode=zen', { cause: 'value', name: 'mode', value: 'zen', expected: 'normal, item, timed, sprint' }],
  ['#/tetris?seed=-1', { cause: 'value', name: 'seed', value: '-1', expected: '0–4294967295' }],
  ['#/tetris?seed=4294967296', { cause: 'value', name: 'seed', value: '4294967296', expected: '0–4294967295' }],
])('%s is refused with the reason', (hash, error) => {
  expect(parseLink(hash, LINKS)).toEqual({ ok: false, error });
});

test.each([
  [['ko-KR', 'en'], 'ko'],
  [['fr', 'ko'], 'ko'],
  [['en-GB', 'ko'], 'en'],
  [['kok'], 'en'],
])('a browser in %j starts in %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test.each([
  [TETRIS, { mode: 'sprint' }, { value: { rules: 'modern', mode: 'sprint' } }],
  [TETRIS, { rules: 'classic', mode: 'sprint' }, { error: { name: 'mode', expected: 'normal, item, timed' } }],
  [VERSUS, { rules: 'modern', mode: 'sprint' }, { error: { name: 'mode', expected: 'normal, timed' } }],
])('a mode must go with its game and its rules: %#', (game, parameters, result) => {
  expect(linkedChoices(game, parameters)).toMatchObject(result);
});
