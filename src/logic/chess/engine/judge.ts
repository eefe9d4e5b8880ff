import type { Board } from './board.ts';
import { evaluate } from './evaluation.ts';
import { distance } from './squares.ts';

export interface Flaws {
  /** The most by which it misjudges a position, in hundredths of a pawn. */
  readonly misjudgement: number;
  /** From how many squares away it notices a capture at the end of a line. */
  readonly sight: number;
}

/** The evaluation as one level sees it. Its errors are opinions: a position always seems the same to it. */
export class Judge {
  private readonly misjudgement: number;
  private readonly sight: number;

  constructor(
    protected readonly board: Board,
    { misjudgement, sight }: Flaws,
    private readonly taste: number,
  ) {
    this.misjudgement = misjudgement;
    this.sight = sight;
  }

  score(): number {
    const { misjudgement } = this;
    if (misjudgement === 0) return evaluate(this.board);
    const error = ((this.board.state.lock ^ this.taste) % (2 * misjudgement + 1)) - misjudgement;
    return evaluate(this.board) + error;
  }

  notices(from: number, to: number): boolean {
    return distance(from, to) <= this.sight;
  }
}
