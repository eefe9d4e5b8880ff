import type { Announcer } from './announcer.ts';

const MOST_AT_ONCE = 3;
const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 60;

export interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'bad';
}

/** Short messages that outlive the screen they were raised on. */
export class Notices {
  /** Replaced, never changed, so that a screen can tell by looking whether it must draw them again. */
  showing: readonly Notice[] = [];

  private readonly said = new Set<string>();

  constructor(private readonly announcer: Announcer) {}

  /** For advice that would nag if it came with every press. */
  showOnce(text: string): void {
    if (!this.said.has(text)) this.show(text);
    this.said.add(text);
  }

  show(text: string, tone: Notice['tone'] = 'bad'): void {
    const notice = { text, tone };
    this.showing = [...this.showing.filter((other) => other.text !== text), notice].slice(-MOST_AT_ONCE);
    this.announcer.warn(this.showing.map((each) => each.text).join(' '));
    const expire = (): void => {
      this.showing = this.showing.filter((other) => other !== notice);
    };
    setTimeout(expire, SHORTEST_MS + MS_PER_CHARACTER * text.length);
  }
}
