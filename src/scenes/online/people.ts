import fire from 'emoji:fire';
import { PANELS } from '../../assets/panels.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { OnlineWords } from '../../config/strings/online.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Person, RoomView } from '../../logic/online/updates.ts';
import { playerPortrait } from '../players/portrait.ts';
import { drawBubble } from '../widgets/bubble.ts';
import { button, focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

const LEAST_CELL = { width: 180, height: 44 };

export interface PeopleConfig {
  readonly room: RoomView;
  readonly you: number;
  readonly strings: Strings;
  readonly words: OnlineWords;
  /** What each has just said. */
  readonly said: ReadonlyMap<number, string>;
  /** For the host. */
  remove?(person: Person): void;
  /** For this page's own row. */
  changePlayer(): void;
  /** For those who do not fit. */
  showAll(): void;
}

/** Those who are seated, then the queue, then the rest, each with their wins. Gives those for whom it had room. */
export function drawPeople(
  layer: Layer,
  box: Box,
  { room, you, strings, words, said, remove, changePlayer, showAll }: PeopleConfig,
): Person[] {
  const order = [...room.seated, ...room.queue];
  const placeOf = ({ number }: Person): number => (order.includes(number) ? order.indexOf(number) : order.length);
  const people = room.people.toSorted((a, b) => placeOf(a) - placeOf(b));
  const mostRows = Math.max(1, Math.floor(box.height / LEAST_CELL.height));
  const columns = Math.min(Math.ceil(people.length / mostRows), Math.floor(box.width / LEAST_CELL.width));
  const shown = people.length > mostRows * columns ? people.slice(0, mostRows * columns - 1) : people;
  const entries = shown === people ? people : [...shown, null];
  const [filled] = box.rows([Math.min(box.height, Math.ceil(entries.length / columns) * 64), 'fill']);
  for (const [person, cell] of filled.grid(entries, columns, 6)) {
    if (!person) {
      const label = words.others(people.length - shown.length);
      button(layer, cell, { id: 'everyone', label, size: 17, area: 'people', confirm: showAll });
      continue;
    }
    const { name, face, font } = playerPortrait(person, strings);
    const label = person.number === you ? words.you(name) : name;
    const phrase = said.get(person.number);
    const state = [words.states[stateOf(person, room)], person.number === room.host && words.states.host]
      .filter(Boolean)
      .join(' · ');
    const show = focusFrame(layer, cell, PANELS.plain);
    const inside = cell.inset(8, 4);
    const [picture, text, wins] = inside.columns([Math.min(44, inside.height, cell.width / 5), 'fill', 30], 6);
    // In a narrow row, a phrase takes the place of the name.
    const [about, bubble] = text.columns(['fill', phrase ? (text.width > 240 ? 130 : text.width) : 0]);
    const [top, bottom] = about.rows(['fill', 'fill']);
    const [line, streak] = bottom.columns(['fill', person.streak > 1 ? 44 : 0]);
    layer.emoji(face, picture).setAlpha(person.away ? 0.4 : 1);
    if (about.width > 0) {
      const colour = person.ready ? COLOURS.right : COLOURS.quiet;
      layer.text(label, top, { size: Math.min(18, top.height), align: 'left', font });
      layer.text(state, line, { size: Math.min(15, top.height), align: 'left', colour });
      if (person.streak > 1) layer.caption(fire, String(person.streak), streak, { size: 15 });
    }
    if (phrase) drawBubble(layer, bubble, phrase);
    layer.text(String(person.wins), wins, { font: 'title', size: 24, align: 'right' });
    const confirm = person.number === you ? changePlayer : remove && (() => remove(person));
    layer.focus.add({
      id: `person-${person.number}`,
      label,
      value: `${state} · ${words.wins} ${person.wins}`,
      box: cell,
      area: 'people',
      show,
      confirm,
    });
  }
  return shown;
}

function stateOf({ number, away, ready }: Person, { seated, queue, playing }: RoomView): keyof OnlineWords['states'] {
  if (away) return 'away';
  if (seated.includes(number)) return playing ? 'playing' : ready ? 'ready' : 'seated';
  return queue[0] === number ? 'next' : queue.includes(number) ? 'queued' : 'watching';
}
