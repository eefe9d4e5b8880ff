import type { BlockKind } from '../../../assets/blocks.ts';
import { COLOURS } from '../../../config/theme.ts';
import { isSolved } from '../../../logic/learn/attempt.ts';
import type { TetrisAttempt } from '../../../logic/learn/tetris/attempt.ts';
import { holesIn } from '../../../logic/learn/tetris/judge.ts';
import { WIDTH } from '../../../logic/tetris/board.ts';
import { bitboardOf } from '../../../logic/tetris/cpu/bitboard.ts';
import { type Cell, Piece } from '../../../logic/tetris/piece.ts';
import { Effects } from '../../tetris/effects.ts';
import { Blocks, Grid, type Sprite, spritesOf } from '../../tetris/grid.ts';
import { type Outline, paintEdge } from '../../tetris/outlines.ts';
import { captioned, centred } from '../../tetris/panels.ts';
import type { Look } from '../../tetris/view.ts';
import { Box } from '../../widgets/layout.ts';
import type { Stage } from '../../widgets/stage.ts';

const FRAME = 6;
const GAP = 6;
const FLASH_MS = 300;
const WELL = { fill: COLOURS.well, stroke: COLOURS.playerOne, strokeWidth: 2, radius: 9 };

/** A puzzle's well, only as tall as it needs, with hold and every piece that is still to come. */
export class PuzzleWell {
  private readonly grid: Grid;
  private readonly stack: Blocks;
  private readonly edges: Stage;
  private readonly piece: Blocks;
  private readonly held?: ShowPieces;
  private readonly next?: ShowPieces;
  private readonly ghost: boolean;
  private drawn: { scene?: unknown[]; piece?: Piece | null } = {};

  constructor(
    stage: Stage,
    box: Box,
    private readonly attempt: TetrisAttempt,
    { settings, strings }: Look,
  ) {
    const { simulation, start } = attempt;
    const side = start.pieces.length > 1 ? Math.max(92, 0.17 * box.width) + GAP : 0;
    const room = box.columns(['fill', side])[0].inset(FRAME);
    const grid = new Grid(stage, room, WIDTH, start.spawnRow + 2, settings.colourBlind);
    const well = grid.box.inset(-FRAME);
    const holds = simulation.rules.actions.includes('hold');
    const [hold, next] = new Box(well.right + GAP, well.y, side - GAP, well.height).rows(
      [holds ? side - 18 : 0, 'fill'],
      holds ? GAP : 0,
    );
    this.grid = grid;
    stage.panel(well, WELL);
    stage.picture(`puzzle-grid-${grid.rows}`, grid.box, (context, width, height) => {
      context.fillStyle = '#ffffff14';
      for (let x = 1; x < WIDTH; x++) context.fillRect(x * grid.size, 0, 1, height);
      for (let y = 1; y < grid.rows; y++) context.fillRect(0, y * grid.size, width, 1);
    });
    if (holds) this.held = piecePreview(stage, captioned(stage, hold, strings.tetris.hold), 1, settings.colourBlind);
    if (side > 0)
      this.next = piecePreview(
        stage,
        captioned(stage, next, strings.tetris.next),
        start.pieces.length - 1,
        settings.colourBlind,
      );
    const contents = stage.group();
    this.stack = new Blocks(contents, grid);
    this.edges = contents.group();
    this.piece = new Blocks(contents, grid);
    const effects = new Effects(contents, contents.root, grid, settings.reducedMotion, FLASH_MS);
    stage.own(simulation.events.on((event) => effects.show(event)));
    // The screen is drawn afresh as a puzzle is solved, which would cut its last clear short.
    if (attempt.last && isSolved(attempt)) effects.show(attempt.last);
    this.ghost = settings.ghost || start.goal === 'lines';
  }

  sync(): void {
    const { simulation, hint, last, reached } = this.attempt;
    const { current, held, next } = this.attempt.pieces;
    const scene = [simulation.board, simulation.holdUsed, hint, last, reached];
    if (scene.some((part, index) => part !== this.drawn.scene?.[index])) {
      this.drawStack();
      this.held?.(held ? [held] : [], simulation.holdUsed);
      this.next?.(next.map((kind) => Piece.of(kind)));
    }
    if (current !== this.drawn.piece) {
      const ghost = current && this.ghost ? simulation.ghost : null;
      const sprites = [...ghostOf(ghost), ...(current ? spritesOf(current) : [])];
      this.piece.show(sprites.filter(([[, y]]) => y < this.grid.rows));
    }
    this.drawn = { scene, piece: current };
  }

  /** A wrong piece is shown where it locked, before any row goes. */
  private drawStack(): void {
    const { attempt, grid, edges } = this;
    const { simulation, hint, outlines, why } = attempt;
    const wrong = isSolved(attempt) ? null : attempt.last;
    const board = wrong?.landing.before ?? simulation.board;
    const target = hint && hint !== 'none' ? hint : outlines[0];
    const blocks = board.cellsOf((block) => block !== '.').filter(([, y]) => y < grid.rows);
    this.stack.show(blocks.map((cell): Sprite => [cell, board.at(...cell) as BlockKind]));
    const marked: Outline[] = target ? [{ piece: target.end, kind: 'better', solid: false }] : [];
    if (wrong) marked.push({ piece: wrong.piece, kind: 'wrong', solid: false });
    const covered = ([x, y]: Cell): boolean => !!wrong?.piece.cells.some((cell) => cell[0] === x && cell[1] > y);
    const holes = wrong && why === 'hole' ? holesIn(bitboardOf(board.stackText)).filter(covered) : [];
    edges.clear();
    if (marked.length === 0) return;
    edges.drawing(grid.box.inset(-FRAME), (context) => {
      const side = grid.box.width / WIDTH;
      const tint = (cells: readonly Cell[], colour: string): void => {
        context.fillStyle = colour;
        for (const [x, y] of cells)
          context.fillRect(grid.box.x + x * side, grid.box.bottom - (y + 1) * side, side, side);
      };
      tint(wrong ? [] : outlines.flatMap(({ end }) => end.cells), `${COLOURS.right}28`);
      tint(holes, `${COLOURS.wrong}a0`);
      for (const outline of marked) paintEdge(context, grid, outline);
    });
  }
}

type ShowPieces = (pieces: readonly Piece[], grey?: boolean) => void;

function piecePreview(stage: Stage, box: Box, places: number, colourBlind: boolean): ShowPieces {
  const grid = new Grid(
    stage,
    box.rows([Math.min(box.height, 0.75 * places * box.width), 'fill'])[0],
    4,
    places === 1 ? 2 : 3 * places,
    colourBlind,
  );
  const blocks = new Blocks(stage, grid);
  const pitch = grid.rows / places;
  return (pieces, grey) =>
    blocks.show(
      pieces
        .flatMap((piece, index) => spritesOf(centred(piece, 2, grid.rows - pitch * (index + 0.5))))
        .map(([cell, frame]) => [cell, grey ? '#' : frame]),
    );
}

function ghostOf(piece: Piece | null): Sprite[] {
  return piece?.cells.map((cell): Sprite => [cell, `ghost-${piece.kind}`]) ?? [];
}
