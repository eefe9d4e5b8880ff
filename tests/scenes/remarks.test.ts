import { describe, expect, test } from 'vitest';
import { facts, voices } from '../../src/config/strings/remarks.ts';
import { ChessPosition } from '../../src/logic/chess/position.ts';
import { chessMoveEvents } from '../../src/logic/chess/threats.ts';
import { Match } from '../../src/logic/match/match.ts';
import { occasionOf } from '../../src/logic/match/occasions.ts';
import { OmokPosition } from '../../src/logic/omok/position.ts';
import { omokMoveEvents } from '../../src/logic/omok/threats.ts';
import { ANIMALS } from '../../src/logic/players/rivals.ts';
import { treeOf } from '../../src/logic/record/tree.ts';
import { rivalRemark } from '../../src/scenes/turns/remarks.ts';
import { againstCpu } from '../logic/match/toy-game.ts';

function matchOf(start, moves, state = {}) {
  const tree = treeOf(moves.match(/\S+/g) ?? []);
  const match = new Match(start, null, { ...againstCpu(4), colours: [0, 1], commands: [], elapsed: 0, tree, ...state });
  expect(match.damaged).toBe(false);
  return match;
}

const omok = (moves, state) => matchOf(OmokPosition.start(15, 'freestyle'), moves, state);
const chess = (moves, state) => matchOf(ChessPosition.start('fide'), moves, state);
const THREE = 'H8 A1 I8 A3 J8';
const FOUR_THREE = 'H8 G8 I8 A3 J8 A5 K9 A7 K10 A9 K8 L8 K7 K6 K11';

describe('the occasion in Omok', () => {
  test.each([
    ['a greeting at the start', '', { kind: 'greeting' }],
    ['still a greeting after a move each', 'H8 A1', { kind: 'greeting' }],
    ['none for a quiet move', 'H8 A1 I8', null],
    ["the person's three", THREE, { kind: 'move', event: 'three', own: false, ply: 4 }],
    ['the same after the reply', `${THREE} K8`, { kind: 'move', event: 'three', own: false, ply: 4 }],
    ['none for a minor event so soon after', `${THREE} K8 G8`, null],
    ['a major event at once', `${THREE} A5 K8`, { kind: 'move', event: 'openFour', own: false, ply: 6 }],
    [
      'its block of a second three',
      `${THREE} K8 C12 O1 D12 O3 E12 F12`,
      { kind: 'move', event: 'block', own: true, ply: 11 },
    ],
    ['a loss to an open four', `${THREE} A5 K8 L8 G8`, { kind: 'lost', cause: 'openFour' }],
    ['a loss to a four-three', FOUR_THREE, { kind: 'lost', cause: 'fourThree' }],
    ['a loss to a four that it overlooked', `${THREE} K8 G8 A5 F8`, { kind: 'lost', cause: 'five' }],
  ])('is %s', (_, moves, occasion) => {
    const match = omok(moves);
    expect(occasionOf(match, omokMoveEvents(match.position))).toEqual(occasion);
  });
});

describe('a remark', () => {
  const say = (match, moveEvents, language = 'en') => rivalRemark({ moveEvents }, match, 'dog', language);

  test('says what happened, and then what the animal makes of it', () => {
    expect(say(omok(THREE), omokMoveEvents)).toBe("You have an open three! I didn't smell that coming!");
    expect(say(omok(THREE, { colours: [1, 0] }), omokMoveEvents, 'ko')).toBe('나 열린 3이야! 꼬리가 저절로 움직여!');
    expect(say(chess('e2e4 d7d5 d1g4 c8g4'), chessMoveEvents)).toBe('I have your queen! Who is a good dog?');
  });

  test.each([
    [{ winner: 1, reason: 'time' }, 'Time is up!', 'won'],
    [{ winner: 1, reason: 'resignation' }, 'Stopping here?', 'won'],
    [{ winner: null, reason: 'agreement' }, 'A draw it is!', 'drawn'],
  ])('answers %j', (result, fact, mood) => {
    expect(say(chess('e2e4', { result }), chessMoveEvents)).toBe(`${fact} ${voices.en.dog[mood][0]}`);
  });

  test('names a mate that has a name', () => {
    const match = chess('f2f3 e7e5 g2g4 d8h4');
    expect(say(match, chessMoveEvents)).toMatch(/^Checkmate! /);
    expect(rivalRemark({ nameOfWin: () => "Fool's mate" }, match, 'fox', 'en')).toMatch(/^Fool's mate! Hee hee/);
  });

  test('has words for the same endings in both languages, and no two animals share a line', () => {
    expect(Object.keys(facts.ko.endings)).toEqual(Object.keys(facts.en.endings));
    const lines = [voices.en, voices.ko].flatMap((all) =>
      ANIMALS.flatMap((animal) => Object.values(all[animal]).flat()),
    );
    expect(new Set(lines).size).toBe(lines.length);
  });
});
