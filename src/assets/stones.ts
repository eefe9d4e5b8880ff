import { FONTS } from '../config/theme.ts';
import type { Colour } from '../logic/shared/position.ts';
import { Random } from '../logic/shared/random.ts';
import { fillRounded, type Paint } from './textures.ts';

type Context = CanvasRenderingContext2D;

const INK = '#4a3211';
/** Dark enough to read on the wood and on a white stone. */
export const MARK = '#c8103f';
const STONES = [
  { shine: '#6a6a6a', body: '#0c0c0c', number: '#ffffff', last: '#ff8fb0' },
  { shine: '#ffffff', body: '#cfd0d6', number: '#14161f', last: MARK },
] as const;

/** Where a board's lines lie, in real pixels from its corner. */
export interface Ruling {
  readonly size: number;
  readonly pitch: number;
  readonly left: number;
  readonly top: number;
}

/** The margins leave room for the numbers on the left and the letters below. */
export function ruling(size: number, side: number): Ruling {
  const labels = side * 0.034;
  const pitch = Math.floor((side - labels * 1.5) / size);
  const spare = side - pitch * (size - 1);
  return { size, pitch, left: Math.round((spare + labels * 0.8) / 2), top: Math.round((spare - labels * 1.2) / 2) };
}

export function paintOmokBoard(size: number): Paint {
  return (context, side) => {
    const lines = ruling(size, side);
    const { pitch, left, top } = lines;
    paintWood(context, side, lines);
    const edge = size >= 13 ? 3 : 2;
    const stars =
      size >= 9
        ? [edge, size - 1 - edge].flatMap((x) => [
            [x, edge],
            [x, size - 1 - edge],
          ])
        : [];
    const radius = Math.max(2, side / 160);
    for (const [x = 0, y = 0] of [...stars, ...(size % 2 ? [[size >> 1, size >> 1]] : [])]) {
      fillRounded(
        context,
        INK,
        left + x * pitch - radius + 0.5,
        top + y * pitch - radius + 0.5,
        2 * radius,
        2 * radius,
        radius,
      );
    }
    const gap = pitch * 0.47 + side * 0.016;
    Object.assign(context, {
      font: `${Math.round(side * 0.027)}px ${FONTS.body}`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    for (let index = 0; index < size; index++) {
      context.fillText(String(size - index), left - gap, top + index * pitch + 1);
      context.fillText(String.fromCharCode(65 + index), left + index * pitch, top + (size - 1) * pitch + gap);
    }
  };
}

export function paintStone(colour: Colour, { number, last }: { number?: number; last?: boolean } = {}): Paint {
  return (context, side) => {
    const look = STONES[colour];
    const [centre, radius] = [side / 2, side * 0.455];
    const shine = context.createRadialGradient(side * 0.38, side * 0.34, 0, centre, centre, radius * 1.1);
    shine.addColorStop(0, look.shine);
    shine.addColorStop(0.75, look.body);
    const disc = (style: string | CanvasGradient, size: number, offset = 0): void =>
      fillRounded(context, style, centre - size + offset, centre - size + offset, 2 * size, 2 * size, size);
    disc('#00000050', radius, side * 0.035);
    disc(shine, radius);
    if (number === undefined) {
      if (last) disc(look.last, side * 0.12);
      return;
    }
    Object.assign(context, {
      font: `${Math.round(side * (number < 100 ? 0.5 : 0.4))}px ${FONTS.body}`,
      textAlign: 'center',
      fillStyle: last ? look.last : look.number,
    });
    context.fillText(String(number), centre, side * 0.67);
    if (last) context.fillRect(side * 0.32, side * 0.74, side * 0.36, side * 0.05);
  };
}

/** On a piece of the board, since a black stone is lost on a dark panel. */
export function paintStoneOnWood(colour: Colour): Paint {
  return (context, side) => {
    fillRounded(context, '#dcae66', 0, 0, side, side, side / 6);
    context.translate(side / 10, side / 10);
    paintStone(colour)(context, side * 0.8, side * 0.8);
  };
}

/** A part of a board, whose crossings are the middles of a grid of this many cells each way. */
export function paintOmokCorner(size: number): Paint {
  return (context, side) => {
    const pitch = Math.floor(side / size);
    paintWood(context, side, { size, pitch, left: pitch >> 1, top: pitch >> 1 });
  };
}

function paintWood(context: Context, side: number, { size, pitch, left, top }: Ruling): void {
  const wood = context.createLinearGradient(0, 0, side, side);
  wood.addColorStop(0, '#ecc583');
  wood.addColorStop(1, '#d6a356');
  const [radius, edge] = [Math.max(6, side / 70), Math.round(side / 80)];
  fillRounded(context, '#80501c', 0, 0, side, side, radius);
  fillRounded(context, wood, 0, 0, side, side - edge, radius);
  paintGrain(context, side, side - edge);
  const [line, length] = [Math.max(1, Math.round(side / 700)), pitch * (size - 1)];
  context.fillStyle = INK;
  for (let index = 0; index < size; index++) {
    context.fillRect(left + index * pitch, top, line, length + line);
    context.fillRect(left, top + index * pitch, length + line, line);
  }
}

function paintGrain(context: Context, width: number, height: number): void {
  const random = new Random(4);
  for (let x = width / 50; x < width * 0.98; x += width * (0.004 + 0.02 * random.next())) {
    const sway = (): number => x + width * 0.02 * (random.next() - 0.5);
    Object.assign(context, {
      strokeStyle: `rgb(140 85 25 / ${4 + random.below(12)}%)`,
      lineWidth: (width / 600) * (1 + random.next()),
    });
    context.beginPath();
    context.moveTo(x, 0);
    context.bezierCurveTo(sway(), height / 3, sway(), (2 * height) / 3, sway(), height);
    context.stroke();
  }
}
