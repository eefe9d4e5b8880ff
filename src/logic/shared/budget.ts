const NODES_BETWEEN_LOOKS = 64;
const MILLISECONDS_BETWEEN_PAUSES = 8;

/** Counts a search's nodes and watches its clock. Until the time runs out, the clock has no say in the move. */
export class Budget {
  /** Once this is set, scores mean nothing and the search only unwinds. */
  spent = false;
  used = 0;
  private nodeLimit = 0;
  private deadline = 0;
  private readonly started: number;
  private lastLook: number;
  private lastPause: number;

  constructor(
    readonly nodes: number,
    private readonly milliseconds: number,
    private readonly now: () => number,
  ) {
    this.started = now();
    this.lastLook = this.lastPause = this.started;
    this.allow(1);
  }

  /** Lets the search go on until this share of the whole budget is used. */
  allow(share: number): void {
    this.nodeLimit = share * this.nodes;
    this.deadline = this.started + share * this.milliseconds;
    this.spent = false;
  }

  /** Counts a node in a part of the search that cannot yield. */
  count(): void {
    if (++this.used >= this.nodeLimit) this.spent = true;
    if (this.used % NODES_BETWEEN_LOOKS !== 0) return;
    this.lastLook = this.now();
    if (this.lastLook >= this.deadline) this.spent = true;
  }

  /** Counts a node, and tells whether it is time to yield. */
  tick(): boolean {
    this.count();
    if (this.lastLook - this.lastPause < MILLISECONDS_BETWEEN_PAUSES) return false;
    this.lastPause = this.lastLook;
    return true;
  }
}
