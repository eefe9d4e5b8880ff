import { otherColour } from '../../shared/position.ts';
import type { Board } from './board.ts';
import { MOST_MOVES } from './generation.ts';
import { inputs } from './inputs.ts';
import { arrivalOf, departureOf, effectsOf, MOTIVE_VALUES, noteStakes } from './motives.ts';
import { type Move, originOf, targetOf } from './move.ts';
import { colourOf, kindOf, PAWN } from './pieces.ts';
import { lastOf, OCCUPIED } from './sets.ts';
import { NO_SQUARE, SQUARES } from './squares.ts';
import { SKETCH_ROWS } from './traits.ts';

/** What is noted of a move: two rows of the network, and three places among the motives' weights. */
export const NOTE = { origin: 0, target: 1, departure: 2, arrival: 3, effects: 4 } as const;
export const NOTES = 5;
export const notes = new Int32Array(NOTES * MOST_MOVES);

/** Tells intuition of a position, in `inputs`, and of some of its quiet moves, in `notes`. */
export function sketch(board: Board, moves: Int32Array, first: number, end: number): void {
  sketchPieces(board);
  noteStakes(board);
  let from = NO_SQUARE;
  let departure = 0;
  for (let index = first; index < end; index++) {
    const move = moves[index] as Move;
    if (originOf(move) !== from) {
      from = originOf(move);
      departure = departureOf(board, from);
    }
    const to = targetOf(move);
    const kind = kindOf(board.at(from));
    const arrival = arrivalOf(board, kind, to);
    const at = NOTES * index;
    const motives = MOTIVE_VALUES * (kind - PAWN);
    notes[at + NOTE.origin] = SKETCH_ROWS.origins + SQUARES * (kind - PAWN) + inputs.seenBy(board.turn, from);
    notes[at + NOTE.target] = SKETCH_ROWS.targets + SQUARES * (kind - PAWN) + inputs.seenBy(board.turn, to);
    notes[at + NOTE.departure] = motives + departure;
    notes[at + NOTE.arrival] = motives + arrival;
    notes[at + NOTE.effects] = motives + effectsOf(board, kind, to, arrival);
  }
}

function sketchPieces(board: Board): void {
  inputs.start(board);
  for (let half = 0; half < 2; half++) {
    for (let left = board.sets[OCCUPIED + half] as number; left !== 0; ) {
      const square = lastOf(left, half);
      left ^= 1 << square;
      const piece = board.at(square);
      const isAttacked = board.state.cover.reaches(square, otherColour(colourOf(piece))) === 1;
      inputs.addPiece(piece, square, isAttacked ? SKETCH_ROWS.attacked : SKETCH_ROWS.safe);
    }
  }
}
