import { describe, expect, it } from 'vitest';
import { Bookmark } from '../../../src/logic/trainer/bookmark.ts';

const ROWS = [['a', 'b'], ['c', 'd', 'e'], ['f']].map((ids) => ids.map((id) => ({ id })));
const open = (solved = '', wanted = '') =>
  new Bookmark(ROWS, { solved: ({ id }) => solved.includes(id) }, ({ id }) => id === wanted);

describe('a bookmark in a course', () => {
  it.each([
    ['', '', 'a', 0],
    ['abc', '', 'd', 1],
    ['abcdef', '', 'a', 3],
    ['c', 'e', 'd', 0],
  ])('with "%s" solved and "%s" wanted, opens at %s with %i rows done', (solved, wanted, id, done) => {
    const bookmark = open(solved, wanted);
    expect([bookmark.puzzle.id, bookmark.rowsDone]).toEqual([id, done]);
  });

  it('goes through a row, then to what is unsolved in the next, and stops at the end', () => {
    const bookmark = open('c');
    const seen = [];
    while (bookmark.next()) seen.push(bookmark.puzzle.id);
    expect([seen.join(''), bookmark.puzzle.id]).toEqual(['bdef', 'f']);
  });

  it('turns round the ends of a row, also from a puzzle that was saved', () => {
    const bookmark = open('', 'e');
    bookmark.resume({ id: 'e' });
    bookmark.turn(1);
    expect(bookmark.puzzle.id).toBe('c');
    bookmark.turn(-1);
    expect(bookmark.puzzle.id).toBe('e');
  });
});
