import type { BlockKind } from '../../assets/blocks.ts';
import { COLOURS } from '../../config/theme.ts';
import { type Board, WIDTH } from '../../logic/tetris/board.ts';
import { type Landing, repeatsIn } from '../../logic/tetris/lock.ts';
import { isPerfect } from '../../logic/tetris/notable-clears.ts';
import type { Piece } from '../../logic/tetris/piece.ts';
import type { Simulation } from '../../logic/tetris/simulation.ts';
import type { Label } from '../widgets/label.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { Banner } from './banner.ts';
import type { Callout } from './callout.ts';
import { Effects } from './effects.ts';
import { Blocks, Grid, type Sprite, spritesOf } from './grid.ts';
import type { Look } from './view.ts';
import { FRAME, Well } from './well.ts';

/** Without a line clear delay, the flash must not hide the board for long. */
const FLASH_MS = { waitedFor: 300, brief: 150 };

/** The one view of a simulation's board, wherever one is shown. It reads the simulation and never changes it. */
export class Playfield {
  readonly grid: Grid;
  /** The twenty rows, with their frame. Under Modern rules the grid has two more above them. */
  readonly box: Box;
  readonly banner: Banner;
  /** What the pause hides. */
  readonly contents: Stage;
  private readonly well: Well;
  private readonly stack: Blocks;
  private readonly ghost: Blocks;
  private readonly piece: Blocks;
  private readonly lockGlow: Blocks;
  /** Says that back to back is still going. */
  private readonly backToBack: Label;
  private readonly drawnRows: number;
  private drawn: { board?: Board; clearing?: Landing | null; piece?: Piece | null; lost?: boolean } = {};

  constructor(
    parent: Stage,
    room: Box,
    private readonly simulation: Simulation,
    private readonly look: Look,
    { colour = COLOURS.playerOne, callout }: { colour?: string; callout?: Callout } = {},
  ) {
    const stage = parent.group();
    const { spawnRow, lineClearDelay } = simulation.rules;
    this.grid = new Grid(stage, room.inset(FRAME), WIDTH, spawnRow + 2, look.settings.colourBlind);
    // A piece that is kicked out of the top stays in sight.
    this.drawnRows = this.grid.rows + 1;
    this.well = new Well(stage, this.grid, colour);
    const { box, inside: well } = this.well;
    this.box = box;
    this.contents = stage.group();
    this.stack = new Blocks(this.contents, this.grid);
    this.ghost = new Blocks(this.contents, this.grid);
    this.piece = new Blocks(this.contents, this.grid);
    this.lockGlow = new Blocks(this.contents, this.grid);
    const effects = new Effects(
      this.contents,
      stage.root,
      this.grid,
      look.settings.reducedMotion,
      lineClearDelay > 0 ? FLASH_MS.waitedFor : FLASH_MS.brief,
    );
    const above = this.grid.box.rows(['fill', well.height])[0];
    const corner = above.columns([above.width * 0.28, 'fill'])[0];
    this.backToBack = stage.text('', corner, {
      font: 'title',
      size: well.width / 14,
      outline: true,
      colour: COLOURS.right,
      align: 'left',
    });
    this.banner = new Banner(stage, well, look, callout);
    stage.own(
      simulation.events.on(
        (event) => event.type === 'lock' && isPerfect(event) && this.well.shine(look.settings.reducedMotion),
      ),
    );
    stage.own(simulation.events.on((event) => effects.show(event)));
    stage.own(simulation.events.on((event) => this.banner.announce(event)));
  }

  /** Brings the picture up to date. Boards and pieces never change, so comparing them is enough to see what has. */
  sync(hidden = false, withPiece = true): void {
    const piece = withPiece ? this.simulation.piece : null;
    const { board, clearing, ending, inDanger, lockProgress } = this.simulation;
    const { drawn } = this;
    const lost = ending === 'topOut';
    const { backToBack } = this.simulation.stats.lastClear;
    this.backToBack.show(backToBack > 1 ? `B2B ×${repeatsIn(backToBack)}` : backToBack > 0 ? 'B2B' : '');
    this.contents.root.setVisible(!hidden);
    this.well.showDanger(inDanger && !hidden);
    this.lockGlow.root.setAlpha(0.45 * lockProgress);
    if (board !== drawn.board || clearing !== drawn.clearing || lost !== drawn.lost)
      this.drawStack(clearing?.before ?? board, clearing, lost);
    if (piece !== drawn.piece || board !== drawn.board) this.drawPiece(piece);
    this.drawn = { board, clearing, piece, lost };
  }

  /** During the line clear delay, what is vanishing is left to the effects, and the rest has not settled yet. */
  private drawStack(board: Board, clearing: Landing | null, grey: boolean): void {
    const standing = board.with(clearing?.blasted ?? [], '.');
    const cells = standing
      .cellsOf((block) => block !== '.')
      .filter(([, y]) => y < this.drawnRows && !clearing?.rows.includes(y));
    this.stack.show(cells.map((cell) => [cell, grey ? '#' : (standing.at(...cell) as BlockKind)]));
  }

  private drawPiece(piece: Piece | null): void {
    const ghost = piece && this.look.settings.ghost ? this.simulation.ghost : null;
    const sprites = piece ? spritesOf(piece).filter(([[, y]]) => y < this.drawnRows) : [];
    this.piece.show(sprites);
    this.lockGlow.show(sprites.map(([cell]) => [cell, 'flash']));
    this.ghost.show(
      ghost?.cells.flatMap((cell): Sprite[] => (cell[1] < this.drawnRows ? [[cell, `ghost-${ghost.kind}`]] : [])) ?? [],
    );
  }
}
