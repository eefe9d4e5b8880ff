import { clock, number, sentences } from '../../config/strings/format.ts';
import { practice } from '../../config/strings/practice.ts';
import type { SoloGame } from '../../logic/tetris/game.ts';
import { hasGreyRows } from '../../logic/tetris/grey-rows.ts';
import { repeatsIn } from '../../logic/tetris/lock.ts';
import { drawFigures, type Figure } from './figure-table.ts';
import { Playfield } from './playfield.ts';
import type { Summary } from './result-page.ts';
import type { Look } from './view.ts';

const LEAST_WITH_BOARD = 320;

export function soloSummary(game: SoloGame, look: Look): Summary {
  const figures = figuresOf(game, look);
  return {
    height: Math.min(184, 14 * figures.length),
    spoken: sentences(figures.map((figure) => figure.join(' '))),
    draw(stage, box) {
      const { compact, upright } = stage.layout;
      const hasBoard = upright ? box.height >= LEAST_WITH_BOARD : !compact;
      const [board, table] = box
        .centre(box.width, 620)
        .columns([box.width * (upright ? 0.4 : 0.52), 'fill'], upright ? 8 : 20);
      const field = hasBoard ? new Playfield(stage, board, game.simulation, look) : undefined;
      field?.sync();
      const beside = field && (upright ? table : table.rows([field.box.y - table.y, field.box.height])[1]);
      drawFigures(stage, beside ?? box, figures, hasBoard ? 2 : upright ? 4 : figures.length > 12 ? 3 : 2);
    },
  };
}

function figuresOf(game: SoloGame, { settings, strings: { tetris } }: Look): Figure[] {
  const { stats, rules, keysPerPiece, attackPerMinute } = game.simulation;
  const { score, level, lines, clears, bonuses } = stats;
  const words = practice[settings.language];
  const training: Figure[] = [
    [words.pieces, number(stats.pieces)],
    [words.keysPerPiece, keysPerPiece.toFixed(2)],
    [words.finesseFaults, number(stats.faults)],
    [tetris.attackPerMinute, attackPerMinute.toFixed(1)],
  ];
  const counts = { ...bonuses, combo: repeatsIn(bonuses.combo), backToBack: repeatsIn(bonuses.backToBack) };
  const kinds = rules.bonuses ? (['spins', 'backToBack', 'combo', 'perfects'] as const) : [];
  return [
    [tetris.level, number(level)],
    [hasGreyRows(rules) ? tetris.greyRows : tetris.lines, number(lines)],
    game.simulation.rankedTime ? [tetris.score, number(score)] : [tetris.time, clock(game.simulation.seconds)],
    [tetris.piecesPerSecond, game.simulation.piecesPerSecond.toFixed(2)],
    ...(rules.bonuses ? training : []),
    ...tetris.clearNames.map((name, index) => [name, number(clears[index] ?? 0)] as const),
    ...kinds.map((kind) => [tetris.bonusNames[kind], number(counts[kind])] as const),
  ];
}
