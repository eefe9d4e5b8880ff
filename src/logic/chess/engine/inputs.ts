import type { Colour } from '../../shared/position.ts';
import { network } from './network.ts';
import type { Placement } from './placement.ts';
import { fileOf, postOf } from './squares.ts';
import { MOST_INPUTS } from './traits.ts';

/** The posts of empty squares have no rows. */
const FIRST_POST = 128;
/** Multiplies a row into both halves of a word. */
const BOTH_HALVES = 0x10001;
/** A trait's rows come in twos, one's own and then the other side's, so Black takes the other row of the two. */
const BLACKS_ROW = 0x10000;
/** The bits of a post that are flipped to see it another way. */
const FLIP = { colour: 64, ranks: 56, files: 7 };

/** Each side sees the board from its own end, so an input is two rows: White's in the low half of a word, then Black's. */
class Inputs {
  readonly words = new Int32Array(network.memory, 0, MOST_INPUTS);
  size = 0;
  private views = 0;

  start(board: Placement): void {
    this.size = 0;
    this.views = viewOf(board, 0) | (viewOf(board, 1) << 16);
  }

  addPiece(piece: number, square: number, firstRow = 0): void {
    const posts = Math.imul(postOf(piece, square) - FIRST_POST, BOTH_HALVES) ^ this.views;
    this.words[this.size++] = posts + Math.imul(firstRow, BOTH_HALVES);
  }

  seenBy(colour: Colour, square: number): number {
    return (square ^ (this.views >> (16 * colour))) & 63;
  }

  add(trait: number, value: number, colour: Colour): void {
    this.words[this.size++] = Math.imul(trait + 2 * value + colour, BOTH_HALVES) ^ BLACKS_ROW;
  }
}

/** One list serves every board, since a position is described and judged in one go. */
export const inputs = new Inputs();

/** Turns a post, by exclusive or, into the one that this side sees: its own pieces white, and its king on the left. */
function viewOf(board: Placement, colour: Colour): number {
  return (colour === 0 ? 0 : FLIP.colour + FLIP.ranks) + (fileOf(kingOf(board, colour)) > 3 ? FLIP.files : 0);
}

/** A corner stands in for a king that a set-up lacks. */
export function kingOf(board: Placement, colour: Colour): number {
  return board.army(colour).king & 63;
}
