import { GAMES } from '../../config/games.ts';
import { minute } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { sortGameFile } from '../../logic/coach/files.ts';
import { type BoardRecord, HISTORIES, type Recorded, recentGames } from '../../logic/coach/games.ts';
import { Match } from '../../logic/tetris/match.ts';
import type { Replay } from '../../logic/tetris/replay/record.ts';
import { pickFile } from '../../platform/files.ts';
import { importPgn } from '../chess/pgn-import.ts';
import { open, refuse } from '../opening.ts';
import { openReplay, summaryOf } from '../replay/list.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { picker } from '../widgets/picker.ts';

/** Offers the last games of every kind for review, and a file. */
export function listRecent(screen: Screen): void {
  const { cabinet, strings } = screen;
  const games = recentGames(cabinet.archive, cabinet.replays);
  const row = (recorded: Recorded, index: number): Button => ({
    id: `game-${index + 1}`,
    label: `${strings[recorded.game].title} · ${'results' in recorded ? replaySummary(recorded, strings) : boardSummary(recorded, strings)}`,
    confirm: () => screen.go('Review', { recorded }),
  });
  const pick = async (): Promise<void> => reviewFile(screen, await pickFile('.pgn,.psq,.json,.txt'));
  const list = picker(screen, {
    id: 'recent',
    title: strings.coach.recent,
    length: games.length,
    empty: strings.coach.none,
    buttons: [{ id: 'open', label: strings.replays.open, confirm: pick }],
    rows: (from, to) => games.slice(from, to).map((game, index) => row(game, from + index)),
  });
  screen.open({ ...list, takeFile: (file) => reviewFile(screen, file) });
}

export function reviewFile(
  screen: Screen,
  file: Blob | null,
  wrongKind = screen.strings.coach.wrongKind,
): Promise<void> {
  const { omokRules } = screen.strings;
  const review = (recorded: Recorded): void => screen.go('Review', { recorded });
  return open(screen, file, (_, text) => {
    const sorted = sortGameFile(text, Date.now());
    if (sorted === 'replay') openReplay(screen, text, review);
    else if (sorted === 'pgn') importPgn(screen, text, (saved) => review({ game: 'chess', saved }), wrongKind);
    else if (sorted.ok) review({ game: 'omok', saved: sorted.value });
    else refuse(screen, omokRules.recordProblem(sorted.error));
  });
}

function replaySummary(replay: Replay, strings: Strings): string {
  if (replay.game === 'tetris') return summaryOf(replay, strings);
  const { coach, turns, versus } = strings;
  const winner = new Match(replay.saved).round.outcome?.winner ?? null;
  if (winner === null) return summaryOf(replay, strings);
  const isDuel = replay.saved.options.opponent === 'human';
  return `${summaryOf(replay, strings)} · ${isDuel ? turns.wins(versus.players[winner] ?? '') : coach.results[winner === 0 ? 'won' : 'lost']}`;
}

function boardSummary({ game, saved }: BoardRecord, strings: Strings): string {
  const { coach, common, turns } = strings;
  const { outcome, cpuColour, terms } = HISTORIES[game](saved);
  const winner = outcome?.winner ?? null;
  const personal = coach.results[winner === cpuColour ? 'lost' : 'won'];
  const result =
    winner === null ? common.draw : cpuColour === null ? turns.wins(strings[game].colours[winner] ?? '') : personal;
  const opponent = terms.opponent === 'human' ? turns.opponent.values.human[0] : common.cpu(terms.opponent);
  return [
    minute(saved.savedAt),
    opponent,
    result,
    GAMES.find(({ id }) => id === game)?.progress?.(saved, strings),
  ].join(' · ');
}
