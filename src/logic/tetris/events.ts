import type { Strike } from './attack.ts';
import type { Lock } from './landing.ts';
import type { Piece } from './piece.ts';

export type Ending = 'topOut' | 'time' | 'goal' | 'quit';

/** What just happened, for whoever draws it or plays its sound. */
export type TetrisEvent =
  | { readonly type: 'move' | 'rotate' | 'spin' | 'hold' | 'softDrop' | 'appear' | 'itemComing' }
  | { readonly type: 'hardDrop'; readonly from: Piece; readonly to: Piece }
  | { readonly type: 'crush'; readonly piece: Piece }
  | ({ readonly type: 'lock'; readonly points: number } & Lock & Strike)
  | { readonly type: 'rise'; readonly rows: number }
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'end'; readonly ending: Ending };
