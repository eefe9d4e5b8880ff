import localforage from 'localforage';
import { Emitter } from '../logic/shared/emitter.ts';
import type { Database, LocalBackend } from '../logic/storage/backends.ts';

const PREFIX = 'oraksil/';
/** Where storage is blocked, localforage may never answer. */
const PATIENCE_MS = 4000;

/** Null where the browser forbids it. */
export function openLocalStorage(): LocalBackend | null {
  try {
    localStorage.getItem(PREFIX);
  } catch {
    return null;
  }
  const changes = new Emitter<string>();
  window.addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && changes.emit(key.slice(PREFIX.length)));
  return {
    changes,
    keys: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
    read: (key) => localStorage.getItem(PREFIX + key),
    remove: (key) => localStorage.removeItem(PREFIX + key),
    write(key, text) {
      try {
        localStorage.setItem(PREFIX + key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** It is opened when it is first used. IndexedDB tells other tabs nothing, so a channel does. */
export function openDatabase(name: string): Database {
  const changes = new Emitter<string>();
  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }: MessageEvent<string>) => changes.emit(data);
  let opened: Promise<LocalForage> | undefined;

  const open = async (): Promise<LocalForage> => {
    const store = localforage.createInstance({ name, driver: localforage.INDEXEDDB });
    // One that answers late is used from then on.
    const ready = store.ready().then(() => {
      opened = Promise.resolve(store);
      return store;
    });
    return Promise.race([ready, new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS))]);
  };
  const use = <Value>(request: (store: LocalForage) => Promise<Value>): Promise<Value | null> => {
    opened ??= open();
    return opened.then(request).catch(() => null);
  };
  const change = async (key: string, request: (store: LocalForage) => Promise<unknown>): Promise<boolean> => {
    const done = (await use(async (store) => request(store).then(() => true))) ?? false;
    if (done) channel.postMessage(key);
    return done;
  };

  return {
    changes,
    keys: () => use((store) => store.keys()),
    read: (key) => use((store) => store.getItem<string>(key)),
    write: (key, text) => change(key, (store) => store.setItem(key, text)),
    remove: async (key) => void (await change(key, (store) => store.removeItem(key))),
  };
}
