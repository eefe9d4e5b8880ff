import type { Press } from '../../platform/input/input.ts';

const LONGEST = 16;

/** A move that is being typed. A letter or a digit begins it, and then Space and Backspace edit it. */
export class Typing {
  text = '';

  constructor(private readonly submit: (text: string) => void) {}

  /** Says whether the press was typing. */
  press({ text, menu, device }: Press): boolean {
    const typed = this.text;
    if (device !== 'keys') return false;
    if (text !== undefined && (typed !== '' || (menu === null && /\w/.test(text))))
      this.text = (typed + text).slice(0, LONGEST);
    else if (typed === '') return false;
    else if (menu === 'takeBack') this.text = typed.slice(0, -1);
    else if (menu !== null) this.text = '';
    if (text === undefined && menu === 'confirm') this.submit(typed);
    return true;
  }
}
