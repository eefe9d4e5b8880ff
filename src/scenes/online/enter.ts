import { STRINGS } from '../../config/strings/index.ts';
import { online } from '../../config/strings/online.ts';
import { OnlineRecorder } from '../../logic/online/recorder.ts';
import { RemoteMatch } from '../../logic/online/remote-match.ts';
import type { RoomClient } from '../../logic/online/room-client.ts';
import type { Person } from '../../logic/online/updates.ts';
import type { Connection } from '../../platform/connection.ts';
import { playerPortrait } from '../players/portrait.ts';
import type { Screen } from '../screen.ts';
import type { Services } from '../services.ts';

const ROOM_SCENES = ['Room', 'OnlineMatch', 'OnlineRound'] as const;
export type RoomSceneName = (typeof ROOM_SCENES)[number];

/** Makes a connection this tab's room, whose games are stored from then on. */
export function enterRoom({ services, strings }: Screen, connection: Connection): void {
  const { history, notices, scoreboard, settings } = services;
  const recorder = new OnlineRecorder(
    connection.client,
    history,
    scoreboard,
    (person) => playerPortrait(person, strings).name,
  );
  services.online.room?.connection.leave();
  services.online.room = { connection, recorder };
  passOnCalls(services, connection.client);
  connection.changes.on(() => {
    const { closure } = connection;
    if (closure) recorder.save(closure === 'left' ? closure : 'cut');
    if (closure && services.online.room?.connection === connection) services.online.room = null;
    if (closure && closure !== 'left') notices.show(online[settings.current.language].closures[closure]);
  });
}

/** Someone who is at a review still hears the phrases, and that a friend is ready for the next game. */
function passOnCalls({ notices, router, settings }: Services, client: RoomClient): void {
  let before = client.room?.people ?? [];
  client.updates.on((update) => {
    const people = client.room?.people ?? [];
    const isCalling = ({ number, ready }: Person): boolean =>
      update.type === 'said'
        ? number === update.person
        : ready && !before.some((each) => each.number === number && each.ready);
    const callers = people.filter((person) => person.number !== client.you && isCalling(person));
    before = people;
    if (callers.length === 0 || ROOM_SCENES.some((name) => name === router.here[0])) return;
    const { language } = settings.current;
    const phrase = online[language].phrases[update.type === 'said' ? update.phrase : 'oneMore'];
    for (const person of callers) notices.show(`${playerPortrait(person, STRINGS[language]).name}: ${phrase}`, 'good');
  });
}

/** Whoever has a seat in a game that is not over belongs at it. */
export function sceneFor({ game }: RoomClient): RoomSceneName {
  if (!game || game.seat === null) return 'Room';
  if (game instanceof RemoteMatch) return game.over ? 'Room' : 'OnlineMatch';
  return game.outcome ? 'Room' : 'OnlineRound';
}
