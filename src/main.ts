import { loadFonts } from './assets/fonts.ts';
import { loadPieces } from './assets/pieces.ts';
import { SOUND_FILES } from './assets/sounds.ts';
import { RECORD_KINDS } from './config/records.ts';
import { STRINGS, type Strings } from './config/strings/index.ts';
import { Careers } from './logic/players/careers.ts';
import { History } from './logic/players/history.ts';
import { Profiles } from './logic/players/profiles.ts';
import { Scoreboard } from './logic/players/scores/scoreboard.ts';
import { Settings } from './logic/settings/settings.ts';
import { Importer } from './logic/storage/importer.ts';
import { RecordStore } from './logic/storage/record-store.ts';
import { browserDefaults, catchBackGesture, linkedSettings, takeLink } from './platform/address.ts';
import { Announcer } from './platform/announcer.ts';
import { Audio } from './platform/audio.ts';
import { catchCrashes } from './platform/crash-page.ts';
import { Display } from './platform/display.ts';
import { listenForFiles } from './platform/drops.ts';
import { newId } from './platform/entropy.ts';
import { Input } from './platform/input/input.ts';
import { migrateIfNeeded } from './platform/migration.ts';
import { Notices } from './platform/notices.ts';
import { Persistence } from './platform/persistence.ts';
import { keepPlace, takePlace } from './platform/reload.ts';
import { openDatabase, openLocalStorage } from './platform/storage.ts';
import { watchForUpdates } from './platform/updates.ts';
import type { Route } from './scenes/routes.ts';
import type { Screen } from './scenes/screen.ts';
import type { Services } from './scenes/services.ts';

// The scenes import from this module's bundle, so they cannot load until it has run to its end.
queueMicrotask(openArcade);

/** The one place where the services are made, joined, and handed to the scenes. */
async function openArcade(): Promise<void> {
  const records = new RecordStore(RECORD_KINDS);
  const profiles = new Profiles(records, newId);
  const settings = new Settings(records, profiles, browserDefaults(), linkedSettings());
  const announcer = new Announcer(element('status'), element('alert'));
  const notices = new Notices(announcer);
  const input = new Input(settings);
  const words = (): Strings['common'] => STRINGS[settings.current.language].common;

  const crashes = catchCrashes(element('crash'), () => words().crash);
  settings.changes.on(() => document.documentElement.setAttribute('lang', settings.current.language));
  records.problems.on((problem) => notices.show(words().storage[problem]));
  input.unplugged.on(() => notices.show(words().padUnplugged));
  // Its code is fetched and compiled while storage is read.
  const phaser = import('./scenes/phaser.ts');
  const artwork = Promise.all([loadFonts(), loadPieces()]);
  const local = openLocalStorage();
  records.open(local);
  const games = openDatabase('oraksil-games');
  const history = new History(records, games, { now: Date.now, newId }, profiles);
  const careers = new Careers(records, history);
  const scoreboard = new Scoreboard(records, openDatabase('oraksil-scores'), newId);
  const importer = new Importer({ records, history, scoreboard }, games, newId);
  const persistence = new Persistence();
  if (local) await migrateIfNeeded(local, records, history);

  const display = new Display(element('arcade'), settings);
  const { Router, startPhaser, beforeEachFrame, watchContextLoss, shown } = await phaser;
  const [game] = await Promise.all([startPhaser(display, element('probe') as HTMLCanvasElement), artwork]);
  const audio = new Audio(SOUND_FILES, settings);
  const router = new Router(game, () => services);
  const services: Services = {
    records,
    settings,
    scoreboard,
    history,
    profiles,
    careers,
    importer,
    persistence,
    input,
    audio,
    display,
    announcer,
    notices,
    online: { room: null },
    router,
  };

  // A reload would lose whatever storage has not taken.
  const keepOffline = watchForUpdates(() => Boolean(router.current?.idle) && !records.failing);

  beforeEachFrame(game, (now) => input.update(now));
  watchContextLoss(game, (lost) => input.suspend(lost));
  input.activations.on(async (device) => {
    void display.syncFullScreen();
    const audible = await audio.unlock();
    if (!audible && device.startsWith('pad')) notices.showOnce(words().pressKeyForSound);
  });
  let broken = false;
  keepPlace(() => !broken && router.current && router.here);
  crashes.on(() => {
    broken = true;
    input.stopListening();
    game.loop.stop();
    audio.silence();
  });
  listenForFiles((file) => router.openFile(file));
  catchBackGesture(() => input.goBack());
  window.addEventListener('hashchange', () => router.follow(takeLink()));

  const [link, place] = [takeLink(), takePlace() as Route | null];
  await (place && !link ? router.go(place) : router.follow(link));
  const resize = (): unknown => game.scale.resize(display.viewport.width, display.viewport.height);
  display.changes.on(resize);
  resize();
  window.oraksil = { state: () => (router.current as Screen).describe() };
  await shown(game);
  void readDatabases(services);
  await audio.loadEffects();
  keepOffline();
}

/** The first screen does not wait for this. */
async function readDatabases({ history, scoreboard, records, persistence }: Services): Promise<void> {
  const protect = (): void => {
    if (persistence.asked || history.summaries.length + scoreboard.all.length === 0) return;
    void persistence.request();
  };
  await history.load();
  const readable = [await scoreboard.load(), await history.reconcile()].every(Boolean);
  if (!readable && records.failing !== 'blocked') records.problems.emit('noDatabase');
  for (const { changes } of [history, scoreboard]) changes.on(protect);
  protect();
}

function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
