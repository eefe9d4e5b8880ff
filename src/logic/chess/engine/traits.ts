// What the network is told of a position: where each piece stands, and each side's traits. Each has a row of weights.

export const POST_ROWS = 12 * 64;

let rows = POST_ROWS;

/** Makes room for a trait with so many values. Each has a row for one's own side and a row for the other. */
function trait(values: number): number {
  rows += 2 * values;
  return rows - 2 * values;
}

/** Changing these calls for a fresh training. */
export const TRAITS = {
  turn: trait(1),
  /** By rank and how it is linked to its neighbours, and by rank and what stands before it. */
  pawnLink: trait(6 * 5),
  pawnFront: trait(6 * 5),
  /** Of a passed pawn: by rank and the distance of each king, and by rank and the square before it. */
  escort: trait(4 * 8),
  chase: trait(4 * 8),
  passage: trait(3 * 4),
  /** How far ahead the nearest pawn of each colour is, on the king's file and beside it. */
  shelter: trait(2 * 2 * 5),
  /** These are by kind: its free squares, where it stands from the other king, and that nothing defends it. */
  mobility: trait(4 * 15),
  approach: trait(4 * 5 * 5),
  loose: trait(4),
  outpost: trait(2 * 2),
  /** Its own pawns on its shade. */
  bishopPawns: trait(9),
  bishopPair: trait(1),
  rookFile: trait(4),
  /** By the kind that is attacked, the weakest attacker, how firmly it is defended, and whether it is attacked twice. */
  threat: trait(5 * 6 * 3 * 2),
  /** Against the other king: the attackers, with a queen or without; and each kind's safest check. */
  siege: trait(5 * 2),
  check: trait(4 * 3),
  /** Of the squares around it: attacked ones that only the king guards, free ones, and breaches attacked twice. */
  breaches: trait(9),
  flights: trait(9),
  pressure: trait(4),
  rights: trait(3),
  /** A pawn can safely step up to attack a piece. */
  push: trait(1),
  /** By what is aimed at, the one piece in between, and whether that is covered twice. */
  pin: trait(3 * 12 * 2),
  /** A piece can safely move to attack a greater or a loose one. */
  harass: trait(6),
} as const;

export const ROWS = rows;

/** Intuition's rows come after those: each piece, safe or attacked, and each kind's move from a square and to one. */
export const SKETCH_ROWS = {
  safe: ROWS,
  attacked: ROWS + POST_ROWS,
  origins: ROWS + 2 * POST_ROWS,
  targets: ROWS + 2.5 * POST_ROWS,
  end: ROWS + 3 * POST_ROWS,
} as const;

/** Enough for a board full of pieces. */
export const MOST_INPUTS = 512;
