import type { Surface } from '../../logic/omok/basic/point.ts';
import { columnName } from '../../logic/omok/coordinates.ts';
import type { Colour } from '../../logic/shared/position.ts';

const STONES = ['X', 'O'] as const;
const EMPTY = '#';
const CORNER = 'O';

export class Diagram implements Surface {
  private readonly rowsFromBottom: string[][];

  constructor(size: number) {
    const emptyRow = () => new Array<string>(size).fill(EMPTY);
    this.rowsFromBottom = Array.from({ length: size }, emptyRow);
  }

  put(column: number, row: number, colour: Colour): void {
    this.rowsFromBottom[row]?.splice(column, 1, STONES[colour]);
  }

  toString(): string {
    const letters = this.rowsFromBottom.map((_row, column) => columnName(column));
    const edge = line(CORNER, letters);
    const rows = this.rowsFromBottom.map((marks, row) => line(String(row + 1), marks));
    const lines = [edge, ...rows.reverse(), edge];
    return lines.join('\n');
  }
}

function line(label: string, marks: readonly string[]): string {
  const margin = label.padStart(2);
  return `${margin}  ${marks.join(' ')}`;
}
