/** Is there a forced mate in at most this many moves? The answer is its main line in UCI, or null. */
export interface Solve {
  readonly fen: string;
  readonly mateIn: number;
}

/** Does this legal move keep a forced mate within this many moves, itself included? */
export interface MoveQuestion extends Solve {
  readonly move: string;
}
