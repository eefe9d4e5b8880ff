import star from 'emoji:star';
import type Phaser from 'phaser';
import { MOST_STARS } from '../../logic/players/achievements.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';

/** Three in a row, grey where they have not been earned. Gives those that have. */
export function drawStars(stage: Stage, box: Box, earned: number): Phaser.GameObjects.Image[] {
  const cells = box.centre(MOST_STARS * box.height).grid([...Array(MOST_STARS).keys()], MOST_STARS);
  for (const [, cell] of cells.slice(earned)) stage.emoji(star, cell, true);
  return cells.slice(0, earned).map(([, cell]) => stage.emoji(star, cell));
}
