const LOOK_EVERY_MS = 1000;
const ASK_EVERY_MS = 3_600_000;

/**
 * Keeps the arcade for offline play, and moves to a new version when that can disturb nobody. A new service worker
 * throws the old version's files away, so it is held back for as long as another tab might still ask for one.
 */
export async function keepUpToDate(atRest: () => boolean): Promise<void> {
  // There is none on a plain http address other than this machine's, and a browser may refuse one.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const alone = joinTabs(registration.scope);
  let outdated = false;
  let { controller } = navigator.serviceWorker;

  const look = async (): Promise<void> => {
    if (!atRest()) return;
    if (outdated) location.reload();
    else if (registration.waiting && (await alone())) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    outdated = controller !== null;
    ({ controller } = navigator.serviceWorker);
    void look();
  });
  setInterval(look, LOOK_EVERY_MS);
  setInterval(() => navigator.onLine && registration.update().catch(() => {}), ASK_EVERY_MS);
}

/** Every tab shares a lock until it closes. Gives what says whether this is the only one. */
function joinTabs(name: string): () => Promise<boolean> {
  void navigator.locks.request(name, { mode: 'shared' }, () => new Promise(() => {}));
  return async () => (await navigator.locks.query()).held?.filter((lock) => lock.name === name).length === 1;
}
