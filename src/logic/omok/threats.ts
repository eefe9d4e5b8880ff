import type { MoveEvent } from '../match/occasions.ts';
import type { GameSoFar } from '../shared/engine.ts';
import { type Colour, otherColour } from '../shared/position.ts';
import { Board } from './engine/board/board.ts';
import { isFoul } from './engine/board/fouls.ts';
import { type Cell, cellNamed, nameOf } from './engine/board/grid.ts';
import { countIn, foursIn, MAKES_FIVE, MAKES_OPEN_FOUR, OPEN_FOUR, openThreesIn } from './engine/board/patterns.ts';
import type { Side } from './engine/board/side.ts';
import { isTurn, PASS } from './moves.ts';
import type { OmokPosition } from './position.ts';
import type { OmokVariant } from './variants.ts';

export interface OmokThreat {
  readonly kind: 'five' | 'three';
  /** Where the other player would make five, or an open four of an open three. */
  readonly points: readonly string[];
}

/** The most urgent threat to a colour. There is none to a player who can win at once. */
export function threatTo({ variant, moves, turn, outcome, phase }: OmokPosition, colour: Colour): OmokThreat | null {
  if (outcome || phase) return null;
  const board = Board.after(variant, moves);
  const attacker = board.sides[otherColour(colour)];
  if (turn === colour && board.sides[colour].count(MAKES_FIVE) > 0) return null;
  const points = winningPoints(board, attacker).map(nameOf);
  return points.length === 0 ? null : { kind: attacker.count(MAKES_FIVE) > 0 ? 'five' : 'three', points };
}

/** The CPU takes a draw once a third of the board is full, unless it has a threat. */
export function acceptsDraw(position: OmokPosition, colour: Colour): boolean {
  return 3 * position.turns.length >= position.size ** 2 && !threatTo(position, otherColour(colour));
}

/** What each move did. */
export function omokMoveEvents({ variant, moves }: GameSoFar<OmokVariant>): (MoveEvent | null)[] {
  const board = Board.after(variant, []);
  return moves.map((move) => {
    if (move === PASS) board.play(move);
    if (move === PASS || !isTurn(move)) return null;
    const [side, cell] = [board.sideToMove, cellNamed(move)];
    const opponent = board.opponentOf(side);
    const code = side.codeAt(cell);
    const wasThreatened = winningPoints(board, opponent).length > 0;
    board.place(cell, side);
    const fours = foursIn(code);
    // The pattern of a three is no threat if the rules forbid its open four.
    const threes = openFours(board, side).length > 0 ? openThreesIn(code) : 0;
    if (countIn(code, OPEN_FOUR) > 0) return 'openFour';
    if (fours > 0) return fours > 1 ? 'doubleFour' : threes > 0 ? 'fourThree' : 'four';
    if (threes > 0) return threes > 1 && !side.rules.hasFouls ? 'doubleThree' : 'three';
    return wasThreatened && winningPoints(board, opponent).length === 0 ? 'block' : null;
  });
}

function winningPoints(board: Board, side: Side): Cell[] {
  return side.count(MAKES_FIVE) > 0 ? side.collect(MAKES_FIVE) : openFours(board, side);
}

/** Not the points of a double four, which the engine counts with them. */
function openFours(board: Board, side: Side): Cell[] {
  return side
    .collect(MAKES_OPEN_FOUR)
    .filter((cell) => countIn(side.codeAt(cell), OPEN_FOUR) > 0 && !isFoul(board, side, cell));
}
