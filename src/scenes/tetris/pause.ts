import type { Screen } from '../screen.ts';
import { dialog } from '../widgets/dialog.ts';
import type { Page } from '../widgets/layer.ts';

export type PauseActions = Record<'resume' | 'restart' | 'settings' | 'menu' | 'quit', () => void>;

export function pauseDialog({ strings }: Screen, actions: PauseActions): Page {
  const { tetris, settings, common } = strings;
  const labels = {
    resume: common.resume,
    restart: tetris.restart,
    settings: settings.title,
    menu: common.menu,
    quit: common.quit,
  };
  const ids = Object.keys(labels) as (keyof PauseActions)[];
  return dialog({
    id: 'pause',
    title: common.paused,
    width: 420,
    menu: true,
    back: actions.resume,
    buttons: ids.map((id) => ({ id, label: labels[id], help: tetris.pauseHelp[id], confirm: actions[id] })),
    // What paused also resumes, unless the menu has another use for that key.
    press({ menu, play }) {
      const resumes = menu === 'menu' || (menu === null && play.some(({ action }) => action === 'pause'));
      if (resumes) actions.resume();
      return resumes;
    },
  });
}
