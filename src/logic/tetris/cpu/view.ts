import { Board } from '../board.ts';
import { NO_FEAT } from '../feat.ts';
import { land } from '../landing.ts';
import type { Piece } from '../piece.ts';
import type { Simulation } from '../simulation.ts';
import type { ModernView, Question } from './planner.ts';

export type View = Omit<Question, 'skill' | 'seed'>;

/** What a player sees of a game, and no more. */
export function viewOf(simulation: Simulation, piece: Piece): View {
  const { kind, mark, x, y, rotation } = piece;
  const { board, next, waiting, rules, tally } = simulation;
  return {
    rows: board.stackText,
    piece: { kind, mark, x, y, rotation },
    waiting: rules.attacks.shaped ? waiting.rows : [],
    next: next.map((shape) => ({ kind: shape.kind, mark: shape.mark })),
    modern: rules.feats ? modernView(simulation, piece) : null,
    speed: rules.speed(tally.level),
  };
}

function modernView({ held, holdUsed, rules, tally, waiting }: Simulation, piece: Piece): ModernView {
  const entering = rules.attacks.entering({ piece, landing: land(Board.EMPTY, piece), feat: NO_FEAT });
  return { held: held?.kind ?? null, holdUsed, lastFeat: tally.lastFeat, meter: waiting.rows.length, entering };
}
