import type { Strings } from '../../config/strings/index.ts';
import type { Hint } from '../widgets/hint-bar.ts';

export function soloHints({ common, controls, tetris }: Strings): Hint[] {
  const hints: Hint[] = [
    { actions: ['left', 'right'], label: common.move },
    { actions: ['clockwise', 'anticlockwise'], label: tetris.hints.rotate },
    { actions: ['down'], label: tetris.hints.down },
    { actions: ['hardDrop'], label: tetris.hints.drop },
    { actions: ['pause'], label: controls.actions.pause },
    { actions: ['restart'], label: controls.actions.restart },
    { actions: ['quit'], label: controls.actions.quit },
  ];
  return hints.map((hint) => ({ ...hint, layout: 'solo' }));
}
