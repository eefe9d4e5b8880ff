import { day } from '../config/strings/format.ts';
import { makeTime } from '../logic/scores/score.ts';
import { readFile } from '../platform/files.ts';
import type { Screen } from './screen.ts';

type Reader = (screen: Screen, text: string) => void;

/** Hands a file's text to a reader, or tells the player why it has none. */
export async function open(screen: Screen, file: Blob | null, read: Reader): Promise<void> {
  if (!file) return;
  const { cabinet, strings } = screen;
  const text = await readFile(file);
  if (cabinet.router.current !== screen) return;
  if (text?.ok) read(screen, text.value);
  else refuse(screen, text ? strings.files.refusal(text.error) : strings.scores.unreadable);
}

export function refuse({ cabinet }: Screen, reason: string): void {
  cabinet.audio.play('refuse');
  cabinet.notices.show(reason);
}

/** For the name of a file that is saved. */
export function today(): string {
  return day(makeTime(Date.now()));
}
