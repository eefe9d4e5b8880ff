import { PHONE_BELOW, type Viewport } from '../../platform/display.ts';

/** A length, or a share of what the lengths leave. */
type Length = number | 'fill';
type Boxes<Lengths extends readonly Length[]> = { [Index in keyof Lengths]: Box };

/** A rectangle in layout units, which are pixels on a 1280×720 screen. Scenes cut boxes up to place things. */
export class Box {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
  ) {}

  get right(): number {
    return this.x + this.width;
  }

  get bottom(): number {
    return this.y + this.height;
  }

  get centreX(): number {
    return this.x + this.width / 2;
  }

  get centreY(): number {
    return this.y + this.height / 2;
  }

  /** The largest square in its middle. */
  get square(): Box {
    return this.centre(this.height, this.width);
  }

  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  inset(across: number, down = across): Box {
    return new Box(this.x + across, this.y + down, this.width - 2 * across, this.height - 2 * down);
  }

  moved(right: number, down: number): Box {
    return new Box(this.x + right, this.y + down, this.width, this.height);
  }

  /** A box in the middle of this one, no larger than it. */
  centre(width: number, height = this.height): Box {
    return this.inset(Math.max(0, this.width - width) / 2, Math.max(0, this.height - height) / 2);
  }

  rows<const Lengths extends readonly Length[]>(heights: Lengths, gap = 0): Boxes<Lengths> {
    return share(this.y, this.height, heights, gap).map(
      ([y, height]) => new Box(this.x, y, this.width, height),
    ) as Boxes<Lengths>;
  }

  columns<const Lengths extends readonly Length[]>(widths: Lengths, gap = 0): Boxes<Lengths> {
    return share(this.x, this.width, widths, gap).map(
      ([x, width]) => new Box(x, this.y, width, this.height),
    ) as Boxes<Lengths>;
  }

  /** Pairs each item with its cell in a grid of equal cells, in reading order. */
  grid<Item>(items: readonly Item[], columns: number, gap = 0): [Item, Box][] {
    const rows = Math.ceil(items.length / columns);
    const [width, height] = [(this.width + gap) / columns, (this.height + gap) / rows];
    return items.map((item, index) => [
      item,
      new Box(
        this.x + (index % columns) * width,
        this.y + Math.floor(index / columns) * height,
        width - gap,
        height - gap,
      ),
    ]);
  }

  /** A grid whose last row, if it is short, spreads across the whole width. */
  spread<Item>(items: readonly Item[], columns: number, gap = 0): [Item, Box][] {
    const starts = [...items.keys()].filter((index) => index % columns === 0);
    return this.grid(starts, 1, gap).flatMap(([start, row]) => {
      const some = items.slice(start, start + columns);
      return row.grid(some, some.length, gap);
    });
  }

  /** Pairs each item with a row of this height, from the top. The rows shrink if they would not fit. */
  list<Item>(items: readonly Item[], height: number, gap = 0): [Item, Box][] {
    return new Box(this.x, this.y, this.width, Math.min(this.height, items.length * (height + gap) - gap)).grid(
      items,
      1,
      gap,
    );
  }
}

function share(
  start: number,
  total: number,
  lengths: readonly Length[],
  gap: number,
): [start: number, length: number][] {
  const fixed = lengths.filter((length) => length !== 'fill');
  const spare = total - fixed.reduce((sum, length) => sum + length, 0) - gap * (lengths.length - 1);
  let next = start;
  return lengths.map((wanted) => {
    const [from, length] = [next, wanted === 'fill' ? spare / (lengths.length - fixed.length) : wanted];
    next += length + gap;
    return [from, length];
  });
}

/** The least screen that each shape is drawn for, and the most of a larger one that it uses. */
const SHAPES = {
  wide: { least: { width: 1280, height: 720 }, most: { width: 1280, height: 680 }, hintBar: 40 },
  upright: { least: { width: 480, height: 800 }, most: { width: 480, height: 1040 }, hintBar: 40 },
  low: { least: { width: 860, height: 460 }, most: { width: 1040, height: 600 }, hintBar: 30 },
};

/** How a scene differs from the usual. */
export interface Needs {
  /** A scene that needs less than the usual width is drawn larger in a squarish window. */
  readonly width?: number;
  /** Room for a thumb at each side, which on a tablet only the low shape leaves. */
  readonly thumbs?: boolean;
  /** The height of a strip under the content. An upright screen has it to spare; another is drawn smaller for it. */
  readonly footer?: Partial<Record<Layout['shape'], number>>;
}

/** The screen in layout units. Its shape is wide, or that of a phone: upright, or low when it is held sideways. */
export class Layout {
  readonly shape: keyof typeof SHAPES;
  /** Real pixels to one layout unit. */
  readonly scale: number;
  readonly screen: Box;
  readonly hintBar: Box;
  /** Where a scene puts its things. */
  readonly content: Box;
  readonly footer: Box;

  constructor(
    readonly viewport: Viewport,
    needs: Needs = {},
  ) {
    const low = viewport.height / viewport.ratio < PHONE_BELOW || (needs.thumbs && viewport.touch);
    this.shape = viewport.height > viewport.width ? 'upright' : low ? 'low' : 'wide';
    const { least, most, hintBar } = SHAPES[this.shape];
    const width = Math.min(least.width, needs.width ?? Infinity);
    const footer = needs.footer?.[this.shape] ?? 0;
    const extra = this.upright ? 0 : footer;
    this.scale = Math.min(viewport.width / width, viewport.height / (least.height + extra));
    this.screen = new Box(0, 0, viewport.width / this.scale, viewport.height / this.scale);
    const [above, below] = this.screen.rows(['fill', hintBar]);
    this.hintBar = below;
    [this.content, this.footer] = above.centre(most.width, most.height + extra).rows(['fill', footer]);
  }

  get upright(): boolean {
    return this.shape === 'upright';
  }

  get low(): boolean {
    return this.shape === 'low';
  }

  /** Too low for a dialog of the usual shape. A tablet is not, whatever its layout. */
  get cramped(): boolean {
    return this.content.height < 540;
  }

  /** A phone, either way up. */
  get compact(): boolean {
    return this.shape !== 'wide';
  }

  /** Whole real pixels, so that nothing is blurred. */
  pixels(length: number): number {
    return Math.round(length * this.scale);
  }

  /** Page pixels, from the canvas's corner. */
  pagePixels(length: number): number {
    return (length * this.scale) / this.viewport.ratio;
  }
}
