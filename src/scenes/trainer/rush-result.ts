import type { Rush } from '../../logic/trainer/rush.ts';
import type { Ranking } from '../scoreboard/ranking.ts';
import type { Screen } from '../screen.ts';
import { dialog, RESULT_DEAF_MS } from '../widgets/dialog.ts';
import type { Page } from '../widgets/layer.ts';
import { courseOf } from './courses.ts';

export function rushResult(screen: Screen, { misses, solved }: Rush, ranking: Ranking | null): Page {
  const { common, rush, scores } = screen.strings;
  const again = (): void => screen.go('Rush', { choices: {} });
  const back = (): void => screen.go('Menu', { focus: 'chess' });
  const retry = (): void =>
    screen.go('Trainer', { choices: {}, course: courseOf(misses, (strings) => strings.rush.misses) });
  const retrying = misses.length > 0 ? [{ id: 'retry', label: rush.retry, confirm: retry }] : [];
  return dialog({
    id: 'result',
    title: rush.solved(solved),
    menu: true,
    width: 460,
    deafMs: RESULT_DEAF_MS,
    back,
    paragraphs: [ranking ? common.ranked(ranking.rank) : common.unranked],
    buttons: [
      ...(ranking ? [ranking.nameButton(again, retrying[0])] : []),
      ...retrying,
      { id: 'playAgain', label: scores.playAgain, confirm: again },
      { id: 'menu', label: common.menu, confirm: back },
    ],
  });
}
