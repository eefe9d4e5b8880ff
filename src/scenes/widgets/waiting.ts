import type { Screen } from '../screen.ts';
import { dialog } from './dialog.ts';
import type { Label } from './label.ts';
import type { Layer } from './layer.ts';
import type { Box } from './layout.ts';

/** Stands over the screen while a worker works. `stop` is called however it closes. Gives what shows the progress. */
export function waitDialog(
  screen: Screen,
  title: string,
  stop: () => void,
  cancelled = (): void => {},
): (done: number) => void {
  let progress: Label | undefined;
  const draw = (layer: Layer, box: Box): void => {
    progress = layer.text('…', box, { font: 'title', size: 24 });
  };
  const back = (): void => {
    screen.close();
    cancelled();
  };
  const buttons = [{ id: 'cancel', label: screen.strings.common.cancel, confirm: back }];
  screen.open(dialog({ id: 'waiting', title, content: { height: 40, draw }, buttons, back, closed: stop }));
  return (done) => progress?.show(`${Math.round(100 * done)}%`);
}

/** Has a worker read a file's text, so that a large one never freezes the page. */
export function readInWorker<Answer>(
  screen: Screen,
  worker: Worker,
  text: string,
  read: (answer: Answer) => void,
): void {
  const reader = screen.hire<string, Answer, number>(worker);
  const progress = waitDialog(screen, screen.strings.common.reading, () => reader.dismiss());
  const answered = (answer: Answer): void => {
    screen.close();
    read(answer);
  };
  reader.ask(text, answered, progress);
}
