import type { Box, Layout } from '../widgets/layout.ts';

const CABINET = { width: 224, height: 410 };

export interface Places<Game, Entry> extends Record<'logo' | 'player' | 'daily' | 'warning', Box> {
  readonly cabinets: [Game, Box][];
  readonly buttons: [Entry, Box][];
}

/** `warns` asks for a line at the bottom. */
export function place<Game, Entry>(
  { content, upright, low }: Layout,
  games: readonly Game[],
  entries: readonly Entry[],
  warns: boolean,
): Places<Game, Entry> {
  const warningHeight = warns ? 34 : 0;
  if (upright) {
    const buttonRows = Math.ceil(entries.length / 3) + Number(entries.length === 3);
    const tall = content.height > 900;
    const [logo, corners, floor, buttons, warning] = content
      .inset(14, 4)
      .rows([tall ? 104 : 64, 58, 'fill', 52 * buttonRows - 8, warningHeight], tall ? 16 : 9);
    const [player, daily] = corners.columns([200, 'fill'], 8);
    const cabinets = floor
      .inset(6, 4)
      .grid(games, 3, tall ? 22 : 16)
      .map(([game, box], index): [Game, Box] => [game, index < 3 ? box : box.moved(box.width / 2 + 8, 0)]);
    return {
      logo,
      player,
      daily,
      warning,
      cabinets,
      buttons: buttons.spread(entries, Math.ceil(entries.length / buttonRows), 8),
    };
  }
  const [header, floor, buttons, warning] = content
    .inset(low ? 14 : 28, 4)
    .rows(low ? [68, 'fill', 46, warningHeight] : [116, 'fill', 54, Math.max(16, warningHeight)], low ? 6 : 8);
  const [player, logo, daily] = header.columns([low ? 230 : 290, 'fill', low ? 230 : 290], 12);
  const [gap, badge] = low ? [22, 56] : [34, 72];
  const row = floor
    .inset(8, low ? 8 : 22)
    .moved(0, low ? 0 : -2)
    .centre(games.length * (CABINET.width + gap) - gap, CABINET.height);
  return {
    logo,
    player: player.centre(player.width, badge),
    daily: daily.centre(daily.width, badge),
    warning,
    cabinets: row.grid(games, games.length, gap),
    buttons: buttons.centre(row.width).grid(entries, entries.length, low ? 10 : 16),
  };
}
