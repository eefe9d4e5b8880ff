import type { Effect, Tune } from '../config/sounds.ts';

const FILES = import.meta.glob<string>('./sounds/*.{wav,mp3}', { query: '?url', import: 'default', eager: true });

export const SOUND_URLS = Object.fromEntries(
  Object.entries(FILES).map(([path, url]) => [path.replace(/^.*\/|\.\w+$/g, ''), url]),
) as Record<Effect | Tune, string>;
