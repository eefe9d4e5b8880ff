import { PANELS } from '../../assets/panels.ts';
import { clock, number, signed, stopwatch } from '../../config/strings/format.ts';
import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Score } from '../../logic/scores/score.ts';
import { repeatsIn } from '../../logic/tetris/feat.ts';
import type { SoloGame } from '../../logic/tetris/solo.ts';
import type { Ranking } from '../scoreboard/ranking.ts';
import type { Screen } from '../screen.ts';
import type { Button } from '../widgets/button.ts';
import { dialog, RESULT_DEAF_MS } from '../widgets/dialog.ts';
import type { Layer, Page } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

interface Standing {
  readonly ranking: Ranking | null;
  /** The table's best before this game. */
  readonly best?: Score;
}

export function resultDialog(
  screen: Screen,
  game: SoloGame,
  { ranking, best }: Standing,
  playAgain: () => void,
  lookingBack: readonly Button[],
): Page {
  const { common, scores, tetris } = screen.strings;
  const title = tetris.endings[game.simulation.ending ?? 'quit'];
  const score = game.simulation.ending === 'goal' ? stopwatch(game.seconds) : number(game.simulation.tally.score);
  const unranked = game.options.practice ? common.practice : common.unranked;
  const against =
    game.simulation.ending === 'goal' && best?.duration && `${tetris.pace} ${signed(game.seconds - best.duration, 2)}`;
  const verdict = [ranking ? common.ranked(ranking.rank) : unranked, against].filter(Boolean).join(' · ');
  const figures = figuresOf(game, screen.strings);
  const back = (): void => screen.go('Menu', { focus: 'tetris' });

  const draw = (layer: Layer, box: Box): void => {
    const [total, line, table] = box.rows(
      layer.layout.cramped ? [48, 22, 'fill'] : [64, 30, 'fill'],
      layer.layout.cramped ? 2 : 8,
    );
    layer.text(score, total, { font: 'title', size: total.height - 4 });
    layer.text(verdict, line, { colour: ranking ? COLOURS.right : COLOURS.quiet });
    for (const [[label, value], cell] of table
      .inset(0, 8)
      .spread(figures, layer.layout.cramped && figures.length > 8 ? 6 : 4, 8)) {
      const [name, figure] = cell.inset(6, 9).rows([20, 'fill']);
      layer.panel(cell, PANELS.well);
      layer.text(label, name, { size: 15, colour: COLOURS.quiet });
      layer.text(value, figure, { font: 'title', size: 24 });
    }
  };

  return dialog({
    id: 'result',
    title,
    width: 720,
    deafMs: RESULT_DEAF_MS,
    content: { height: 116 + (82 * figures.length) / 4, draw },
    back,
    spoken: [title, score, verdict, ...figures.map((figure) => figure.join(' '))].join('. '),
    buttons: [
      ...(ranking ? [ranking.nameButton(playAgain)] : []),
      { id: 'playAgain', label: scores.playAgain, confirm: playAgain },
      ...lookingBack,
      { id: 'menu', label: common.menu, confirm: back },
    ],
  });
}

function figuresOf(game: SoloGame, { tetris }: Strings): (readonly [label: string, value: string])[] {
  const { score, level, lines, clears, feats } = game.simulation.tally;
  const counts = { ...feats, combo: repeatsIn(feats.combo), chain: repeatsIn(feats.chain) };
  const kinds = game.simulation.rules.feats ? (['spins', 'chain', 'combo', 'perfects'] as const) : [];
  return [
    [tetris.level, number(level)],
    [tetris.lines, number(lines)],
    game.simulation.ending === 'goal' ? [tetris.score, number(score)] : [tetris.time, clock(game.seconds)],
    [tetris.piecesPerSecond, game.simulation.piecesPerSecond.toFixed(2)],
    ...tetris.clearNames.map((name, index) => [name, number(clears[index] ?? 0)] as const),
    ...kinds.map((kind) => [tetris.featNames[kind], number(counts[kind])] as const),
  ];
}
