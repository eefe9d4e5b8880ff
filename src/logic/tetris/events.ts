import type { Landing } from './landing.ts';
import type { Piece } from './piece.ts';

export type Ending = 'topOut' | 'time' | 'quit';

/** What just happened, for whoever draws it or plays its sound. */
export type TetrisEvent =
  | { readonly type: 'move' | 'rotate' | 'softDrop' | 'appear' | 'itemComing' }
  | { readonly type: 'hardDrop'; readonly from: Piece; readonly to: Piece }
  | { readonly type: 'crush'; readonly piece: Piece }
  | { readonly type: 'lock'; readonly piece: Piece; readonly landing: Landing; readonly points: number }
  | { readonly type: 'rise'; readonly rows: number }
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'end'; readonly ending: Ending };
