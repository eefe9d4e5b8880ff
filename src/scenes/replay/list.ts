import { clock, minute, number, stopwatch } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import type { Result } from '../../logic/shared/result.ts';
import { SPRINT_LINES } from '../../logic/tetris/modern.ts';
import type { ReplayProblem } from '../../logic/tetris/replay/file.ts';
import type { Replay } from '../../logic/tetris/replay/record.ts';
import { STEPS_PER_SECOND } from '../../logic/tetris/time.ts';
import { pickFile } from '../../platform/files.ts';
import ReplayWorker from '../../platform/workers/replay.worker.ts?worker';
import { open, refuse } from '../opening.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { picker } from '../widgets/picker.ts';
import { readInWorker } from '../widgets/waiting.ts';

/** Offers a game's stored replays, and a file. `back` is the way back from the viewer. */
export function listReplays(screen: Screen, game: Replay['game'], back: () => void): void {
  const { strings } = screen;
  const { title, none, open: label } = strings.replays;
  const all = screen.cabinet.replays.newestFirst(game).map(
    ({ data: replay }, index): Button => ({
      id: `replay-${index + 1}`,
      label: summaryOf(replay, strings),
      confirm: () => screen.go('Replay', { replay, back }),
    }),
  );
  const pick = async (): Promise<void> =>
    open(screen, await pickFile('.json'), (_, text) =>
      openReplay(screen, text, (replay) => screen.go('Replay', { replay, back })),
    );
  const buttons = [{ id: 'open', label, confirm: pick }];
  screen.open(
    picker(screen, {
      id: 'replays',
      title,
      length: all.length,
      empty: none,
      buttons,
      rows: (from, to) => all.slice(from, to),
    }),
  );
}

export function openReplay(screen: Screen, text: string, opened: (replay: Replay) => void): void {
  readInWorker<Result<Replay, ReplayProblem>>(screen, new ReplayWorker(), text, (replay) => {
    if (replay.ok) opened(replay.value);
    else refuse(screen, screen.strings.replays.problem(replay.error));
  });
}

export function summaryOf(replay: Replay, { tetris, versus, common }: Strings): string {
  const { options, savedAt, steps } = replay.saved;
  const [{ score, lines }] = replay.results;
  const seconds = steps / STEPS_PER_SECOND;
  const terms = [minute(savedAt), tetris.rules.values[options.rules][0], tetris.mode.values[options.mode][0]];
  if (replay.game === 'versus')
    return [...terms, versus.opponent.values[replay.saved.options.opponent][0], clock(seconds)].join(' · ');
  if (options.mode !== 'sprint') return [...terms, common.points(score)].join(' · ');
  return [...terms, lines >= SPRINT_LINES ? stopwatch(seconds) : `${number(lines)} / ${SPRINT_LINES}`].join(' · ');
}
