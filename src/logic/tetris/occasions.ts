import { SIDES, type Side, type VersusGame } from './game.ts';
import { isPerfect } from './notable-clears.ts';
import { toSteps } from './time.ts';

const BIG_ATTACK = 3;
const QUIET_STEPS = toSteps(10_000);

/** Something on one side of a round that is worth a word. `rows` are those that it sent. */
export interface Occasion {
  readonly kind: 'attack' | 'perfect' | 'danger';
  readonly side: Side;
  readonly rows: number;
}

/** Tells of at most one in ten seconds, and of every perfect clear. */
export function watchOccasions(match: VersusGame, tell: (occasion: Occasion) => void): void {
  let quietUntil = 0;
  for (const side of SIDES) {
    const { simulation } = match.players[side];
    let wasInDanger = simulation.inDanger;
    const offer = (kind: Occasion['kind'], rows = 0): void => {
      if (kind !== 'perfect' && simulation.steps < quietUntil) return;
      quietUntil = simulation.steps + QUIET_STEPS;
      tell({ kind, side, rows });
    };
    simulation.events.on((event) => {
      if (event.type === 'lock') {
        const rows = event.attack?.rows.length ?? 0;
        if (isPerfect(event)) offer('perfect', rows);
        else if (rows >= BIG_ATTACK) offer('attack', rows);
      } else if (event.type === 'spawn') {
        if (simulation.inDanger && !wasInDanger) offer('danger');
        wasInDanger = simulation.inDanger;
      }
    });
  }
}
