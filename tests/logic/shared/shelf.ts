import { RECORD_KINDS } from '../../../src/config/records.ts';
import { Archive } from '../../../src/logic/shared/archive.ts';

/** Stands in for local storage. Archives opened on one shelf are tabs of one browser. */
export function makeShelf(contents = {}) {
  const shelf = {
    contents,
    full: false,
    async write(key, value) {
      if (shelf.full) throw new Error('QuotaExceededError');
      contents[key] = structuredClone(value);
    },
    async remove(key) {
      delete contents[key];
    },
  };
  return shelf;
}

export function openArchive(shelf = makeShelf(), kinds = RECORD_KINDS) {
  const archive = new Archive(kinds);
  const troubles = [];
  archive.troubles.on((trouble) => troubles.push(trouble));
  archive.open(shelf, Object.entries(shelf?.contents ?? {}));
  return { archive, troubles, shelf };
}

/** Lets every pending write finish. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

let ids = 0;
export const newId = () => `id${ids++}`;

export const score = (points, name = 'Zoe', rest = {}) => ({
  game: 'tetris',
  rules: 'classic',
  mode: 'normal',
  difficulty: 'normal',
  time: '2026-03-14T09:30:15Z',
  score: points,
  name,
  ...rest,
});
