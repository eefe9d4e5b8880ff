/** A rectangle in real pixels. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

export const NOWHERE: Area = [Infinity, Infinity, -Infinity, -Infinity];

/** Painting this many more pixels takes about as long as one more pass over the objects. */
const PASS_PIXELS = 20_000;

export function overlap(a: Area, b: Area): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

export function contains(a: Area, b: Area): boolean {
  return a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];
}

export function inset([left, top, right, bottom]: Area, by: number): Area {
  return [left + by, top + by, right - by, bottom - by];
}

export function union(a: Area, b: Area): Area {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** A few rectangles that cover all of these. */
export function merged(areas: readonly Area[]): Area[] {
  const few: Area[] = [];
  const add = (area: Area): unknown => {
    const index = few.findIndex((other) => size(union(area, other)) <= size(area) + size(other) + PASS_PIXELS);
    return index < 0 ? few.push(area) : add(union(area, few.splice(index, 1)[0] as Area));
  };
  for (const area of areas.filter((each) => overlap(each, each)).sort((a, b) => size(b) - size(a))) add(area);
  return few;
}

function size([left, top, right, bottom]: Area): number {
  return (right - left) * (bottom - top);
}
