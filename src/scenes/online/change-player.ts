import { career } from '../../config/strings/career.ts';
import { MOST_PLAYERS } from '../../logic/players/profiles.ts';
import { editPlayer } from '../players/edit.ts';
import { playerPortrait } from '../players/portrait.ts';
import type { Screen } from '../screen.ts';
import { listDialog } from '../turns/dialogs.ts';
import { closing } from '../widgets/dialog.ts';

/** Offers what the top of a player's page does, without leaving the screen. */
export function changePlayer(screen: Screen, title: string): void {
  const { services, strings } = screen;
  const { profiles, settings } = services;
  const words = career[settings.current.language];
  const others = profiles.all.flatMap((profile, index) => {
    const { name, face, font } = playerPortrait(profile, strings);
    const confirm = (): void => profiles.switchTo(profile.id);
    return profile.id === profiles.current.id
      ? []
      : { id: `player-${index + 1}`, label: name, emoji: face, font, confirm };
  });
  const add = (): void => {
    profiles.switchTo(profiles.add().id);
    editPlayer(screen, words);
  };
  const buttons = [
    ...others,
    { id: 'edit', label: words.edit, confirm: () => editPlayer(screen, words) },
    ...(profiles.all.length < MOST_PLAYERS ? [{ id: 'addPlayer', label: words.add, confirm: add }] : []),
    { id: 'close', label: strings.common.close },
  ].map((each) => closing(screen, each));
  screen.open(listDialog('changePlayer', title, buttons, () => screen.close()));
}
