import Phaser from 'phaser';
import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Grade } from '../../logic/coach/notes.ts';
import { GLYPH_SIGNS, GRADE_GLYPHS, isMoveGlyph } from '../../logic/study/notes.ts';
import { DEEPEST_INDENT, type Row, rowsOf } from '../../logic/study/rows.ts';
import type { Study, StudyNode } from '../../logic/study/study.ts';
import { MARKS } from '../coach/graph.ts';
import { focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { pointAt } from '../widgets/pointer.ts';
import { Stage } from '../widgets/stage.ts';

const ROW = 28;
const INDENT = 14;
const VARIATION_CELL = 100;
const LETTER = 8.4;
const COMMENT = '#a8e6bf';

export interface TreeListConfig {
  readonly study: Study;
  readonly label: string;
  /** The first row in view. It belongs to the screen, so that the list stays put when that is drawn again. */
  readonly scroll: { top: number };
  /** With its number, if that is wanted at the start of a row. */
  nameOf(node: StudyNode, isFirst: boolean): string;
  gradeOf(node: StudyNode): Grade | null | undefined;
  /** How the main line ended, if it did. */
  result(): string | null;
  choose(node: StudyNode): void;
  confirm(): void;
}

/** A study's moves, comments and variations. Only the rows in view are drawn. The wheel or a drag scrolls it. */
export class TreeList {
  private readonly body: Box;
  private readonly line: Box;
  private readonly stage: Stage;
  private readonly thumb: Stage;
  private readonly inView: number;
  private rows: Row[] = [];
  private laidOut?: Study['tree'];
  private scrolledTo?: StudyNode;
  /** The rows in view. Each is drawn on the first line and moved down, so that scrolling draws only those that come in. */
  private readonly drawn = new Map<Row, Stage>();
  private drag = { y: 0, top: 0, hasMoved: false };

  constructor(
    layer: Layer,
    box: Box,
    private readonly config: TreeListConfig,
  ) {
    const { study, label, nameOf, confirm } = config;
    const show = focusFrame(layer, box, PANELS.plain);
    this.inView = Math.max(1, Math.floor((box.height - 8) / ROW));
    this.body = box.inset(12, 0).centre(box.width, this.inView * ROW);
    [this.line] = this.body.rows([ROW]);
    [this.stage, this.thumb] = [layer.group(), layer.group()];
    layer.focus.add({
      ...{ id: 'moves', label, box, show, confirm, silent: true },
      get value() {
        return nameOf(study.current, true);
      },
      point: (_x, y, phase) => this.point(y, phase),
      click: (x, y) => {
        const row =
          this.body.contains(x, y) &&
          this.rows[Math.round(this.config.scroll.top) + Math.floor((y - this.body.y) / ROW)];
        const [node] = (row && this.cellsOf(row).find(([, cell]) => cell.contains(x, cell.centreY))) || [];
        if (node && !this.drag.hasMoved) config.choose(node);
      },
    });
    const wheel = (pointer: Phaser.Input.Pointer): unknown =>
      box.contains(...pointAt(layer.scene, pointer)) && this.scrollTo(this.config.scroll.top + pointer.deltaY / 40);
    layer.scene.input.on(Phaser.Input.Events.POINTER_WHEEL, wheel);
    layer.own(() => layer.scene.input.off(Phaser.Input.Events.POINTER_WHEEL, wheel));
  }

  /** Scrolls to the move on show and the rows round it, unless only the coach's marks have changed. */
  show(): void {
    const {
      body,
      config: { study },
      inView,
    } = this;
    const isAsItWas = this.laidOut === study.tree && this.scrolledTo === study.current;
    if (this.laidOut !== study.tree) {
      this.rows = rowsOf(study.root, study.start.turn, {
        moves: Math.floor((body.width - 2 * INDENT) / VARIATION_CELL),
        letters: Math.floor(body.width / LETTER),
      });
      const result = this.config.result();
      if (result) this.rows.push({ depth: 0, cells: [], comment: result });
    }
    [this.laidOut, this.scrolledTo] = [study.tree, study.current];
    const row = this.rows.findIndex(({ cells, comment }) => !comment && cells.includes(study.current));
    const margin = Math.min(2, (inView - 1) >> 1);
    if (!isAsItWas)
      this.config.scroll.top = this.within(
        Math.max(row + margin + 1 - inView, Math.min(this.config.scroll.top, row - margin)),
      );
    this.forget(() => true);
    this.paint();
  }

  private point(y: number, phase: 'over' | 'down' | 'drag'): void {
    const { drag } = this;
    if (phase === 'down') this.drag = { y, top: this.config.scroll.top, hasMoved: false };
    if (phase !== 'drag') return;
    drag.hasMoved ||= Math.abs(y - drag.y) > ROW / 2;
    this.scrollTo(drag.top + (drag.y - y) / ROW);
  }

  private within(top: number): number {
    return Math.max(0, Math.min(this.rows.length - this.inView, top));
  }

  private scrollTo(top: number): void {
    const before = Math.round(this.config.scroll.top);
    this.config.scroll.top = this.within(top);
    if (Math.round(this.config.scroll.top) !== before) this.paint();
  }

  private forget(isGone: (row: Row) => boolean): void {
    for (const [row, stage] of this.drawn) if (isGone(row) && this.drawn.delete(row)) stage.destroy();
  }

  private paint(): void {
    const { body, drawn, inView, rows, stage } = this;
    const top = Math.round(this.config.scroll.top);
    const shown = rows.slice(top, top + inView);
    this.forget((row) => !shown.includes(row));
    for (const [index, row] of shown.entries()) {
      if (!drawn.has(row)) drawn.set(row, this.paintRow(row));
      drawn.get(row)?.root.setY(stage.layout.pixels(index * ROW));
    }
    this.thumb.clear();
    if (rows.length <= inView) return;
    const length = Math.max(16, (body.height * inView) / rows.length);
    const [, thumb] = body
      .columns(['fill', 3])[1]
      .rows([((body.height - length) * top) / (rows.length - inView), length]);
    this.thumb.fill(thumb.moved(7, 0), COLOURS.quiet, 0.6);
  }

  private indented(depth: number): readonly [margin: Box, room: Box] {
    return this.line.columns([INDENT * Math.min(depth, DEEPEST_INDENT), 'fill']);
  }

  private cellsOf({ depth, cells, comment }: Row): [StudyNode | null | undefined, Box][] {
    const [, room] = this.indented(depth);
    const width = comment
      ? room.width
      : depth === 0
        ? room.width / 2.4
        : Math.min(VARIATION_CELL, room.width / cells.length);
    return cells.map((node, index) => [node, room.columns([width * index, width, 'fill'])[1]]);
  }

  private paintRow(row: Row): Stage {
    const { depth, cells, comment } = row;
    const stage = new Stage(this.stage.scene);
    this.stage.add(stage.root);
    const [margin, room] = this.indented(depth);
    if (depth > 0) stage.fill(margin.columns(['fill', 2, 4])[1], COLOURS.quiet, 0.5);
    const [first] = cells;
    const beginsVariation = !comment && depth > 0 && first?.parent?.children[0] !== first;
    if (beginsVariation) stage.fill(margin.columns(['fill', 8])[1].centre(8, 2).moved(4, 0), COLOURS.quiet, 0.8);
    const look = cells.length > 0 ? ({ colour: COMMENT, font: 'system' } as const) : { colour: COLOURS.quiet };
    if (comment) stage.text(comment, room.inset(6, 0), { size: 15, align: 'left', ...look });
    for (const [index, [node, cell]] of this.cellsOf(row).entries())
      if (node && !comment) this.paintMove(stage, node, cell, depth, !cells[index - 1]);
    return stage;
  }

  private paintMove(stage: Stage, node: StudyNode, cell: Box, depth: number, isFirst: boolean): void {
    const { config } = this;
    const [grade, isCurrent] = [config.gradeOf(node), node === config.study.current];
    const { glyphs = [] } = node.data;
    const all = grade && !glyphs.some(isMoveGlyph) ? [GRADE_GLYPHS[grade] ?? 0, ...glyphs] : glyphs;
    const colour = grade ? MARKS[grade].colour : depth > 0 ? COLOURS.quiet : COLOURS.text;
    if (isCurrent) stage.panel(cell.inset(0, 1), { fill: grade ? colour : COLOURS.text, radius: 6 });
    const text = [config.nameOf(node, isFirst), ...all.flatMap((glyph) => GLYPH_SIGNS.get(glyph) ?? [])].join(' ');
    stage.text(text, cell.inset(6, 0), {
      size: depth > 0 ? 16 : 18,
      colour: isCurrent ? COLOURS.ink : colour,
      align: 'left',
    });
  }
}
