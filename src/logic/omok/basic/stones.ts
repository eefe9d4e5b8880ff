import type { Colour } from '../../shared/position.ts';
import type { Point, Surface } from './point.ts';

export class Stones {
  constructor(private readonly pointsInOrder: readonly Point[] = []) {}

  with(point: Point): Stones {
    return new Stones([...this.pointsInOrder, point]);
  }

  cover(point: Point): boolean {
    const isThere = (taken: Point) => taken.equals(point);
    return this.pointsInOrder.some(isThere);
  }

  nextColour(): Colour {
    return colourOfMove(this.pointsInOrder.length);
  }

  nextRound(): number {
    const movesPlayed = this.pointsInOrder.length;
    return Math.floor(movesPlayed / 2) + 1;
  }

  drawOn(surface: Surface): void {
    for (const [index, point] of this.pointsInOrder.entries()) {
      point.drawOn(surface, colourOfMove(index));
    }
  }
}

function colourOfMove(index: number): Colour {
  return (index % 2) as Colour;
}
