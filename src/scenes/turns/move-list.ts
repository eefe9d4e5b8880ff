import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Direction } from '../../logic/settings/controls.ts';
import { focusFrame } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

const ROW = 32;
const STEPS: Record<Direction, number> = { left: -1, right: 1, up: -2, down: 2 };

export interface MoveSource {
  readonly label: string;
  readonly startLabel: string;
  /** Without it moves are numbered singly, as stones are, by `numberOf`. */
  readonly firstNumber?: number;
  numberOf(move: number): number | null;
  /** Each move's place, as `slotsOf` gives it. */
  slots(): readonly number[];
  /** From 0. */
  name(move: number): string;
  /** How many moves are on the board. */
  shown(): number;
  show(moves: number): void;
}

/** The moves in pairs, scrolled to the one on show. It steps through them by cursor or click. Gives what updates it. */
export function moveList(layer: Layer, box: Box, source: MoveSource): () => void {
  const { firstNumber } = source;
  const show = focusFrame(layer, box, PANELS.plain);
  // A single row shows no earlier move to click on, so it has an arrow at each end.
  const hasArrows = box.height - 16 < 2 * ROW;
  const [earlier, inside, later] = box.columns([hasArrows ? 56 : 16, 'fill', hasArrows ? 56 : 16]);
  const [caption, body] = inside.inset(0, 8).rows([box.height > 120 ? 26 : 0, 'fill']);
  if (hasArrows) {
    layer.icon('left', earlier.centre(20, 20));
    layer.icon('right', later.centre(20, 20));
  }
  if (caption.height > 0) layer.text(source.label, caption, { size: 15, colour: COLOURS.quiet, align: 'left' });
  const rows = body.list([...Array(Math.max(1, Math.floor(body.height / ROW))).keys()], ROW).map(([, line]) => {
    const [number, ...cells] = line.columns([firstNumber === undefined ? 0 : 56, 'fill', 'fill']);
    return {
      number: layer.text('', number, { size: 16, colour: COLOURS.quiet, align: 'left' }),
      cells: cells.map((cell) => ({ cell, label: layer.text('', cell, { align: 'left' }) })),
    };
  });
  let top = 0;
  const rowOf = (move: number): number => (source.slots()[Math.min(move, source.slots().length - 1)] ?? 0) >> 1;
  const numbered = (move: number): string => {
    const number = firstNumber === undefined ? source.numberOf(move) : firstNumber + rowOf(move);
    return number === null ? source.name(move) : `${number}. ${source.name(move)}`;
  };
  const moveAt = (row: number, column: number): number => source.slots().indexOf(2 * (top + row) + column);
  const goTo = (moves: number): boolean => {
    const before = source.shown();
    source.show(Math.max(0, Math.min(source.slots().length, moves)));
    return source.shown() !== before;
  };

  layer.focus.add({
    id: 'moves',
    label: source.label,
    area: 'moves',
    box,
    show,
    get value() {
      const move = source.shown() - 1;
      return move < 0 ? source.startLabel : numbered(move);
    },
    steer: (direction) => goTo(source.shown() + STEPS[direction]),
    confirm: () => goTo(Infinity),
    click(x, y) {
      if (hasArrows && !inside.contains(x, y)) goTo(source.shown() + (x < inside.x ? -1 : 1));
      for (const [row, { cells }] of rows.entries()) {
        const column = cells.findIndex(({ cell }) => cell.contains(x, y));
        if (column >= 0) goTo(source.slots().findLastIndex((slot) => slot <= 2 * (top + row) + column) + 1);
      }
    },
  });

  return () => {
    const [count, current] = [source.slots().length, source.shown() - 1];
    // The row before the current one stays in sight, so that a click can always go further back.
    const lead = Math.min(1, rows.length - 1);
    top = Math.max(
      0,
      Math.min(
        rowOf(current) - lead,
        Math.max(top, rowOf(current + 1) - rows.length + 1),
        rowOf(count - 1) - rows.length + 1,
      ),
    );
    for (const [row, { number, cells }] of rows.entries()) {
      if (firstNumber !== undefined)
        number.show(count > 0 && top + row <= rowOf(count - 1) ? String(firstNumber + top + row) : '');
      for (const [column, { label }] of cells.entries()) {
        const move = moveAt(row, column);
        const name = move < 0 ? '' : firstNumber === undefined ? numbered(move) : source.name(move);
        const colour = move === current ? COLOURS.focus : COLOURS.text;
        label.show(name && move === current && current < count - 1 ? `[${name}]` : name, colour);
      }
    }
  };
}
