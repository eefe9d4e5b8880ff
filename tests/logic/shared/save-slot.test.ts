import { describe, expect, it } from 'vitest';
import { OMOK } from '../../../src/config/games.ts';
import { SaveSlot } from '../../../src/logic/shared/save-slot.ts';
import { SavedGames } from '../../../src/logic/shared/saved-games.ts';
import { practiceAfter } from '../../../src/logic/shared/turns/saved.ts';
import { openArchive } from './shelf.ts';

const gameAt = (savedAt, practice = false) => ({ ...practiceAfter({}, ['H8'], savedAt), practice });

function twoTabs() {
  const saves = new SavedGames(openArchive().archive, OMOK.saved);
  saves.put('game', gameAt(1));
  return [new SaveSlot(saves, 'game'), new SaveSlot(saves, 'game')];
}

describe('a game that is open in two tabs', () => {
  it.each([
    ['does nothing', () => {}, { overtaken: false, spoiled: false }],
    ['plays on', (other) => other.put(gameAt(2)), { overtaken: true, spoiled: false }],
    ['takes a hint', (other) => other.put(gameAt(2, true)), { overtaken: true, spoiled: true }],
    ['finishes it', (other) => other.empty(), { overtaken: true, spoiled: true }],
  ])('knows when the other tab %s', (_, act, expected) => {
    const [slot, other] = twoTabs();
    act(other);
    expect({ overtaken: slot.overtaken, spoiled: slot.spoiled }).toEqual(expected);
  });

  it('takes no alarm from its own saving or finishing', () => {
    const [slot] = twoTabs();
    slot.put(gameAt(2));
    expect([slot.overtaken, slot.spoiled]).toEqual([false, false]);
    slot.empty();
    expect([slot.overtaken, slot.spoiled]).toEqual([false, false]);
  });
});
