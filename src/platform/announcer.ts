/** Tells a screen reader what the canvas shows, through the page's two live regions. */
export class Announcer {
  constructor(
    private readonly status: HTMLElement,
    private readonly alert: HTMLElement,
  ) {}

  /** The focused control, or a move. */
  say(text: string): void {
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  /** A notice, which the next change of focus must not cut off. */
  warn(text: string): void {
    this.alert.textContent = text;
  }
}
