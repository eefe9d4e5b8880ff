import localforage from 'localforage';
import type { Archive } from '../logic/shared/archive.ts';

const NAME = 'oraksil';
const PREFIX = `${NAME}/`;
/** When storage is blocked, localforage may never answer. */
const PATIENCE_MS = 1500;

/** Opens the archive on local storage, and keeps it up to date with other tabs. */
export async function connectStorage(archive: Archive): Promise<void> {
  try {
    // Throws at once where storage is forbidden, which spares the wait below.
    localStorage.getItem(PREFIX);
    const store = localforage.createInstance({ name: NAME, driver: localforage.LOCALSTORAGE });
    await Promise.race([store.ready(), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
    // localforage refuses what is not JSON. The archive gets that as text, to set aside.
    const read = (key: string): Promise<unknown> => store.getItem(key).catch(() => localStorage.getItem(PREFIX + key));
    const contents = await Promise.all(
      (await store.keys()).map(async (key): Promise<[string, unknown]> => [key, await read(key)]),
    );
    archive.open(
      { write: (key, value) => store.setItem(key, value), remove: (key) => store.removeItem(key) },
      contents,
    );
    window.addEventListener('storage', async (event) => {
      if (!event.key?.startsWith(PREFIX)) return;
      const key = event.key.slice(PREFIX.length);
      archive.takeIn(key, (await read(key)) ?? undefined);
    });
  } catch {
    archive.open(null, []);
  }
}
