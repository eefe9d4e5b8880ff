import type { Grade, Note, ReviewUpdate } from './notes.ts';

/** What a review needs to know of its game, whichever game that is. */
export interface ReviewedGame<Found extends Note> {
  /** How many moments there are. The last is the end, where no move was made. */
  readonly length: number;
  /** Whether the move at this moment is one to be marked: the CPU's are not. */
  marks(at: number): boolean;
  /** Whether it was the loser's move. Where nobody lost, every marked move counts. */
  isLosersMove(at: number): boolean;
  /** Whether the mover still stood well enough before it. */
  wasSafe(at: number, note: Found): boolean;
  /** How much the move's loss mattered. */
  weight(at: number, note: Found): number;
  /** Where it is known without an analysis. */
  readonly turningPoint?: number;
  /** A game can be lost by small steps. If the loser has no mark, their largest loss gets one, provided it is this large. */
  readonly leastSlip?: number;
}

/** A game's notes as they come in, and the moment that the player is looking at. */
export class Review<Found extends Note = Note> {
  readonly notes: (Found | undefined)[];
  at: number;
  /** The share of the analysis that is done. */
  done = 0;
  finished = false;
  /** Until the player takes over, the review goes to the turning point by itself. */
  following = true;

  constructor(private readonly game: ReviewedGame<Found>) {
    this.notes = Array.from({ length: game.length });
    this.at = game.turningPoint ?? this.last;
  }

  get last(): number {
    return this.game.length - 1;
  }

  get note(): Found | undefined {
    return this.notes[this.at];
  }

  /** The moments that have a mark, in order. */
  get marked(): number[] {
    return [...this.notes.keys()].filter((at) => this.markAt(at));
  }

  /** A note's grade, unless it is on a move that the review does not mark. */
  markAt(at: number): Grade | null {
    const grade = this.notes[at]?.grade;
    return grade && this.game.marks(at) ? grade : null;
  }

  /** The same, without spare presses, which are many and lose no game; unless there is nothing else. */
  get mistakes(): number[] {
    const { marked } = this;
    const costly = marked.filter((at) => this.notes[at]?.grade !== 'finesse');
    return costly.length > 0 ? costly : marked;
  }

  /** The loser's worst mistake since they were last safe, or else the worst of all. */
  get turningPoint(): number | null {
    const { game, notes } = this;
    if (game.turningPoint !== undefined) return game.turningPoint;
    const weight = (at: number): number => game.weight(at, notes[at] as Found);
    const lastSafe = notes.findLastIndex((note, at) => note && game.isLosersMove(at) && game.wasSafe(at, note));
    const worstFirst = this.mistakes.sort((first, second) => weight(second) - weight(first));
    const blamed = worstFirst.filter((at) => game.isLosersMove(at));
    return blamed.find((at) => at >= lastSafe) ?? blamed[0] ?? worstFirst[0] ?? null;
  }

  /** An analysis goes from the end to the start, once or more. The turning point can be told after each pass. */
  take({ at, note, done }: ReviewUpdate<Found>): void {
    // An analysis that was stopped begins again, and has nothing new until it has caught up.
    if (done < this.done) return;
    this.notes[at] = note;
    this.done = done;
    if (at === 0) this.follow();
  }

  finish(): void {
    this.done = 1;
    this.finished = true;
    this.markWorstSlip();
    this.follow();
  }

  /** Says whether it moved. From then on it stays where the player puts it. */
  goTo(wanted: number): boolean {
    const before = this.at;
    this.following = false;
    this.at = Math.max(0, Math.min(this.last, Math.round(wanted)));
    return this.at !== before;
  }

  /** To the next mistake or the one before. Says whether there was one. */
  jump(step: 1 | -1): boolean {
    const { mistakes, at } = this;
    const next = step > 0 ? mistakes.find((each) => each > at) : mistakes.findLast((each) => each < at);
    return next !== undefined && this.goTo(next);
  }

  private markWorstSlip(): void {
    const { notes, game } = this;
    if (this.marked.some((at) => game.isLosersMove(at))) return;
    const lossAt = (at: number): number => (game.isLosersMove(at) && notes[at]?.loss) || 0;
    const worst = [...notes.keys()].reduce((most, at) => (lossAt(at) > lossAt(most) ? at : most), 0);
    const note = notes[worst] as Found;
    if (lossAt(worst) >= (game.leastSlip ?? Infinity))
      notes[worst] = { ...note, grade: 'inaccuracy', reason: note.reason ?? note.slip ?? null };
  }

  private follow(): void {
    if (this.following) this.at = this.turningPoint ?? this.last;
  }
}
