import { COLOURS, FONTS } from '../config/theme.ts';
import { scratchCanvas } from './scratch-canvas.ts';
import type { Paint } from './textures.ts';

/** Of the font size. Fixed, because measuring Latin letters clips the top of Hangul. */
const ASCENT = 1;
const DESCENT = 0.28;
const LINE_GAP = 0.15;
/** The title font's Hangul and capitals stand wholly above the baseline, and would look too high on their line. */
const TITLE_DROP = 1 / 12;

/** Lengths are in real pixels. */
export interface Face {
  readonly family: string;
  readonly weight: string;
  readonly size: number;
  /** The thickness of a dark edge. */
  readonly edge: number;
}

/** Text that has been broken into lines and measured. */
export interface Lettering {
  readonly width: number;
  readonly height: number;
  /** A word was too long for a line of its own. */
  readonly splitsWord: boolean;
  /** `align` goes from 0 for left to 1 for right. */
  paint(colour: string, align: number): Paint;
}

const measuringContext = scratchCanvas();

export function letter(text: string, { family, weight, size, edge }: Face, longestLine = Infinity): Lettering {
  const font = `${weight} ${size}px ${family}`;
  const ruler = measuringContext();
  ruler.font = font;
  const widthOf = (line: string): number => Math.ceil(ruler.measureText(line).width) + 2 * edge;
  const lines = text
    .split('\n')
    .flatMap((line) => (longestLine === Infinity ? line : wrap(line, (part) => widthOf(part) <= longestLine)));
  const splitsWord = wordCount(lines.join(' ')) > wordCount(text);
  const widths = lines.map(widthOf);
  const [ascent, descent, gap] = [ASCENT, DESCENT, LINE_GAP].map((part) => Math.round(size * part)) as [
    number,
    number,
    number,
  ];
  const pitch = ascent + descent + 2 * edge + gap;
  const baseline = edge + ascent + (family === FONTS.title ? Math.round(size * TITLE_DROP) : 0);
  const paint =
    (colour: string, align: number): Paint =>
    (context, width) => {
      Object.assign(context, {
        font,
        fillStyle: colour,
        strokeStyle: COLOURS.well,
        lineWidth: 2 * edge,
        lineJoin: 'round',
      });
      for (const [index, line] of lines.entries()) {
        const [x, y] = [edge + Math.round((width - (widths[index] ?? 0)) * align), baseline + index * pitch];
        if (edge > 0) context.strokeText(line, x, y);
        context.fillText(line, x, y);
      }
    };
  return { width: Math.max(...widths), height: lines.length * pitch - gap, splitsWord, paint };
}

function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Breaks between words, and inside one only if it is too long for a line of its own. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    for (const [index, part] of (fits(word) ? [word] : [...word]).entries()) {
      const line = lines.pop() as string;
      const longer = line + (line && index === 0 ? ' ' : '') + part;
      lines.push(...(line === '' || fits(longer) ? [longer] : [line, part]));
    }
  }
  return lines;
}
