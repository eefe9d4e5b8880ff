import { facts, voices } from '../../config/strings/remarks.ts';
import type { Match } from '../../logic/match/match.ts';
import { occasionOf } from '../../logic/match/occasions.ts';
import type { Animal } from '../../logic/players/rivals.ts';
import type { Language } from '../../logic/shared/language.ts';
import type { GamePosition } from '../../logic/shared/position.ts';
import type { GameAdapter } from './game-adapter.ts';

/** What the CPU says of the match as it now stands, if anything. The same match always gets the same words. */
export function rivalRemark<P extends GamePosition>(
  adapter: Pick<GameAdapter<never, P>, 'moveEvents' | 'nameOfWin'>,
  match: Match<P>,
  animal: Animal,
  language: Language,
): string | null {
  const { position } = match;
  const moveEvents = adapter.moveEvents?.(position) ?? position.moves.map(() => null);
  const occasion = occasionOf(match, moveEvents);
  if (!occasion) return null;
  const voice = voices[language][animal];
  // Each side moves on every other ply, so a choice by ply would always fall alike.
  const pick = (lines: readonly string[], ply: number): string => lines[(ply >> 1) % lines.length] ?? '';
  if (occasion.kind === 'greeting') return pick(voice.greeting, 0);
  if (occasion.kind === 'move') {
    const { event, own, ply } = occasion;
    return `${facts[language].moveEvents[event][own ? 1 : 0]} ${pick(own ? voice.pleased : voice.worried, ply)}`;
  }
  const name = adapter.nameOfWin?.(position, language);
  const fact = name ? `${name}!` : (facts[language].endings[occasion.cause] ?? '');
  return `${fact} ${pick(voice[occasion.kind], moveEvents.length)}`.trim();
}
