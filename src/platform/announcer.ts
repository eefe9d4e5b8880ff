/** Tells a screen reader what the canvas shows, through the page's two live regions. */
export class Announcer {
  constructor(
    private readonly status: HTMLElement,
    private readonly alert: HTMLElement,
  ) {}

  /** The focused control, or a move. A live region speaks only of a change, so the same news again ends in a space. */
  say(text: string, isNews = false): void {
    const before = this.status.textContent;
    if (before?.trimEnd() !== text) this.status.textContent = text;
    else if (isNews) this.status.textContent = before === text ? `${text}\u00a0` : text;
  }

  /** A notice, which the next change of focus must not cut off. */
  warn(text: string): void {
    this.alert.textContent = text;
  }
}
