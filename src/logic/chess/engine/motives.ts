import { otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { coverFrom, TWICE, writeTargets } from './cover.ts';
import { BISHOP, KING, KNIGHT, kindOf, PAWN, pieceOf, QUEEN, ROOK, worthOf } from './pieces.ts';
import { ANY, around, bitOf, flip, overlap, PAWN_TARGETS, type Sets, setOf } from './sets.ts';
import { SPAN_AHEAD } from './structure.ts';

// The reasons for and against a quiet move. Each kind of piece has a weight for each value of a motive.

/** The first value of each. Changing them calls for a fresh training. */
export const MOTIVES = { departure: 0, arrival: 8 * 16, effects: 8 * 16 + 8 * 4 } as const;
export const MOTIVE_VALUES = MOTIVES.effects + 128;

/** What a piece may newly cover, as bits: the other side's pieces of five sorts, and one's own that need help. */
export const EFFECT = { check: 1, greater: 2, looseOfficer: 4, loosePawn: 8, attacked: 16, rescue: 32, unsafe: 64 };

/** The sets of `SETS`. The other side's `GREATER` pieces are by kind. */
const LOOSE = 0;
const ATTACKED = 2;
const EXPOSED = 4;
const ENDANGERED = 6;
const SINGLY_HELD = 8;
const BEFORE = 10;
const AFTER = 12;
const GREATER = 14;
const SETS: Sets = new Int32Array(GREATER + 2 * (KING + 1));

/** Notes what is at stake in a position. The functions below speak of the last one noted. */
export function noteStakes({ sets, state: { cover }, turn }: Board): void {
  const enemy = otherColour(turn);
  for (let half = 0; half < 2; half++) {
    const others = sets[setOf(ANY, enemy) + half] as number;
    const ownCover = cover.sets[setOf(ANY, turn) + half] as number;
    const otherCover = cover.sets[setOf(ANY, enemy) + half] as number;
    const own = (sets[setOf(ANY, turn) + half] as number) ^ (sets[setOf(KING, turn) + half] as number);
    const singlyHeld = own & otherCover & ~(cover.sets[setOf(TWICE, turn) + half] as number);
    const exposed = singlyHeld & (~ownCover | (cover.sets[setOf(TWICE, enemy) + half] as number));
    SETS[LOOSE + half] = others & ~otherCover & ~(sets[setOf(KING, enemy) + half] as number);
    SETS[ATTACKED + half] = others & ownCover;
    SETS[SINGLY_HELD + half] = singlyHeld;
    SETS[EXPOSED + half] = exposed;
    SETS[ENDANGERED + half] = exposed | cover.menaced(sets, turn, half);

    let greater = sets[setOf(QUEEN, enemy) + half] as number;
    SETS[GREATER + 2 * ROOK + half] = greater;
    greater |= sets[setOf(ROOK, enemy) + half] as number;
    SETS[GREATER + 2 * KNIGHT + half] = SETS[GREATER + 2 * BISHOP + half] = greater;
    greater |= (sets[setOf(KNIGHT, enemy) + half] as number) | (sets[setOf(BISHOP, enemy) + half] as number);
    SETS[GREATER + 2 * PAWN + half] = greater;
  }
}

/**
 * Takes up the piece whose moves come next. Its value is by its weakest attacker, and by whether another piece is in danger,
 * it is defended, it alone guards an attacked piece, and it is a passed pawn or an officer that attacks.
 */
export function departureOf(board: Board, from: number): number {
  const { sets, state, turn } = board;
  const enemy = otherColour(turn);
  const isPawn = kindOf(board.at(from)) === PAWN;
  if (isPawn) copySet(PAWN_TARGETS, around(from, turn), BEFORE);
  else copySet(state.cover.sets, coverFrom(from), BEFORE);
  const isActive = isPawn
    ? !overlap(SPAN_AHEAD, around(from, turn), sets, setOf(PAWN, enemy))
    : overlap(SETS, BEFORE, sets, setOf(ANY, enemy));
  const guards = overlap(SETS, BEFORE, SETS, SINGLY_HELD);
  const half = from >> 5;
  const othersInDanger = ((SETS[ENDANGERED + half] as number) & ~(1 << from)) | (SETS[ENDANGERED + 1 - half] as number);
  // From its new square it may cover the old one, which will be empty.
  flip(SETS, BEFORE, from);
  const dangers = 2 * state.cover.weakestKind(from, enemy) + Number(othersInDanger !== 0);
  return MOTIVES.departure + 8 * dangers + 4 * state.cover.reaches(from, turn) + 2 * Number(guards) + Number(isActive);
}

/** By the square's weakest attacker, whether another piece defends it, and whether it is attacked twice. */
export function arrivalOf({ state: { cover }, turn }: Board, kind: number, to: number): number {
  const enemy = otherColour(turn);
  const isDefended = bitOf(cover.sets, setOf(kind === PAWN ? ANY : TWICE, turn), to);
  return (
    MOTIVES.arrival + 4 * cover.weakestKind(to, enemy) + 2 * isDefended + bitOf(cover.sets, setOf(TWICE, enemy), to)
  );
}

/** By kind and the value of an arrival. */
const UNSAFE = Uint8Array.from({ length: 32 * (KING + 1) }, (_, index) => {
  const [kind, attacker, isDefended] = [index >> 5, (index >> 2) & 7, index & 2];
  const isLesser = worthOf(pieceOf(attacker, 0)) < worthOf(pieceOf(kind, 0));
  return attacker <= KING && (isLesser || !isDefended) ? EFFECT.unsafe : 0;
});

/** The `EFFECT`s of the piece last taken up. */
export function effectsOf({ sets, turn }: Board, kind: number, to: number, arrival: number): number {
  const enemy = otherColour(turn);
  if (kind === PAWN) copySet(PAWN_TARGETS, around(to, turn), AFTER);
  else writeTargets(sets, kind, to, SETS, AFTER);
  const low = (SETS[AFTER] as number) & ~(SETS[BEFORE] as number);
  const high = (SETS[AFTER + 1] as number) & ~(SETS[BEFORE + 1] as number);
  const pawns = setOf(PAWN, enemy);
  const lowPawns = sets[pawns] as number;
  const highPawns = sets[pawns + 1] as number;
  return (
    MOTIVES.effects +
    EFFECT.check * meets(low, high, sets, setOf(KING, enemy)) +
    EFFECT.greater * meets(low, high, SETS, GREATER + 2 * kind) +
    EFFECT.looseOfficer * meets(low & ~lowPawns, high & ~highPawns, SETS, LOOSE) +
    EFFECT.loosePawn * meets(low & lowPawns, high & highPawns, SETS, LOOSE) +
    EFFECT.attacked * meets(low, high, SETS, ATTACKED) +
    EFFECT.rescue * meets(low, high, SETS, EXPOSED) +
    (UNSAFE[32 * kind + arrival - MOTIVES.arrival] as number)
  );
}

/** 1 or 0, without a branch, which would often be guessed wrong. */
const meets = (low: number, high: number, sets: Sets, set: number): number =>
  1 - (Math.clz32((low & (sets[set] as number)) | (high & (sets[set + 1] as number))) >> 5);

const copySet = (sets: Sets, set: number, into: number): void => {
  SETS[into] = sets[set] as number;
  SETS[into + 1] = sets[set + 1] as number;
};
