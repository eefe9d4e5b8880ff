import { type Colour, otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { TWICE, writeTargets } from './cover.ts';
import { inputs, kingOf } from './inputs.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from './pieces.ts';
import { ANY, around, KING_TARGETS, type Sets, setOf, sizeOf } from './sets.ts';
import { TRAITS } from './traits.ts';

/** By kind, the squares from which it would give check. */
const CHECKS: Sets = new Int32Array(2 * KING);
const CHECK = { safe: 0, supported: 1, risky: 2, none: 3 };

/** How near one side is to the other's king. */
export function describeSiege(board: Board, colour: Colour): void {
  describeChecks(board, colour);
  describeRing(board, colour);
}

function describeChecks(board: Board, colour: Colour): void {
  const { sets } = board;
  const { cover } = board.state;
  const enemy = otherColour(colour);
  for (let kind = KNIGHT; kind <= ROOK; kind++) writeTargets(sets, kind, kingOf(board, enemy), CHECKS, 2 * kind);
  for (let half = 0; half < 2; half++)
    CHECKS[2 * QUEEN + half] = (CHECKS[2 * BISHOP + half] as number) | (CHECKS[2 * ROOK + half] as number);
  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    let best = CHECK.none;
    for (let half = 0; half < 2; half++) {
      const moves = (cover.sets[setOf(kind, colour) + half] as number) & ~(sets[setOf(ANY, colour) + half] as number);
      const checks = moves & (CHECKS[2 * kind + half] as number);
      if (checks === 0) continue;
      if (checks & ~(cover.sets[setOf(ANY, enemy) + half] as number)) best = CHECK.safe;
      else best = Math.min(best, checks & cover.outnumbered(colour, half) ? CHECK.supported : CHECK.risky);
    }
    if (best !== CHECK.none) inputs.add(TRAITS.check, 3 * (kind - KNIGHT) + best, colour);
  }
}

function describeRing(board: Board, colour: Colour): void {
  const covered = board.state.cover.sets;
  const enemy = otherColour(colour);
  let breaches = 0;
  let flights = 0;
  let pressed = 0;
  for (let half = 0; half < 2; half++) {
    let guarded = 0;
    for (let kind = PAWN; kind <= QUEEN; kind++) guarded |= covered[setOf(kind, enemy) + half] as number;
    const ring = KING_TARGETS[around(kingOf(board, enemy), enemy) + half] as number;
    const attacked = covered[setOf(ANY, colour) + half] as number;
    // The ring is three ranks high, so its two halves never share a bit.
    breaches |= ring & attacked & ~guarded;
    flights |= ring & ~attacked & ~(board.sets[setOf(ANY, enemy) + half] as number);
    pressed |= ring & (covered[setOf(TWICE, colour) + half] as number) & ~guarded;
  }
  inputs.add(TRAITS.breaches, sizeOf(breaches, 0), colour);
  inputs.add(TRAITS.flights, sizeOf(flights, 0), colour);
  if (pressed !== 0) inputs.add(TRAITS.pressure, Math.min(sizeOf(pressed, 0), 4) - 1, colour);
}
