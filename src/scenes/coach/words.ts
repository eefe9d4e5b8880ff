import { sentences } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Message } from '../turns/status-line.ts';
import type { Mode, ReviewAdapter } from './adapter.ts';

/** Names the moment on show, and says how it is marked. */
export function headingOf(adapter: ReviewAdapter, { coach }: Strings): string {
  const { at, last, note, turningPoint } = adapter.review;
  const move = at === last ? coach[adapter.isOver ? 'end' : 'latest'] : adapter.heading();
  return [adapter.player, move, note?.grade && coach.grades[note.grade], at === turningPoint && coach.turningPoint]
    .filter(Boolean)
    .join(' · ');
}

/** The sentence about it. */
export function messageOf(adapter: ReviewAdapter, mode: Mode, { coach }: Strings): Message {
  const { at, last, note } = adapter.review;
  if (mode.name === 'showing') return { text: adapter.lineInWords(mode.steps), colour: COLOURS.text };
  if (mode.name === 'trying') return { text: adapter.prompt(Boolean(note?.grade)), colour: COLOURS.text };
  if (at === last)
    return {
      text: last === 0 ? coach.noMoves : sentences([adapter.ending, coach[adapter.isOver ? 'ended' : 'unfinished']]),
      colour: COLOURS.quiet,
    };
  const found = sentences([adapter.aside, (note && adapter.sentence(note, false)) ?? undefined]);
  return found
    ? { text: found, colour: COLOURS.text }
    : { text: note ? coach.sound : coach.notYet, colour: COLOURS.quiet };
}
