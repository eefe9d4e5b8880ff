import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { fail, ok, type Result } from '../../shared/result.ts';
import { Board } from '../board.ts';
import { deal, emptyPosition, LONGEST_QUEUE } from './position.ts';
import type { Position, Positions } from './record.ts';

export type FumenProblem = 'notFumen' | 'damaged' | 'tooLong';

/** A fumen's field has this many rows. */
const HEIGHT = 23;
const LONGEST = 20_000;
/** The piece in play and the previews. */
const SHOWN = 6;
/** A quiz's comment: `#Q=[HOLD](IN PLAY)NEXT`. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

/** One page, with the hold and the queue as a quiz. */
export function makeFumen(position: Position): string {
  const rows = position.stack.slice(-HEIGHT).join('').replaceAll('.', '_').replaceAll('#', 'X');
  const [first, ...next] = deal(position, Math.max(SHOWN, position.pieces.length))[0].map(({ kind }) => kind);
  return encoder.encode([{ field: Field.create(rows), comment: `#Q=[${position.hold}](${first})${next.join('')}` }]);
}

/**
 * A position for each page, and one more if the last page places a piece. The fumen may stand in an address. Its queue is
 * its quiz, or else the pieces that its pages place; the seed deals the rest.
 */
export function parseFumen(text: string, seed: number): Result<Positions, FumenProblem> {
  const plain = text.replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const [fumen] = /[vmd]11[05]@[^&#]*/.exec(plain) ?? [];
  if (!fumen) return fail('notFumen');
  if (fumen.length > LONGEST) return fail('tooLong');
  try {
    const pages = decoder.decode(fumen);
    const positions = pages.map((page, index) => ({
      ...emptyPosition(seed),
      stack: stackOf(page.field),
      ...queueOf(pages.slice(index, index + LONGEST_QUEUE)),
    }));
    if (positions.some(({ pieces }) => pieces.length > LONGEST_QUEUE)) return fail('tooLong');
    const [first, ...rest] = [...positions, ...placed(pages.at(-1), seed)];
    return first ? ok([first, ...rest]) : fail('damaged');
  } catch {
    return fail('damaged');
  }
}

function stackOf(field: Field): string[] {
  const rows = field.str({ reduced: false, garbage: false }).replaceAll('_', '.').replaceAll('X', '#');
  return Board.fromText(rows.split('\n')).stackText;
}

function queueOf(pages: readonly Page[]): Pick<Position, 'pieces' | 'hold'> {
  const [quiz, hold = '', first = '', next = ''] = QUIZ.exec(pages[0]?.comment ?? '') ?? [];
  const placing = pages.map(({ operation }) => operation?.type ?? '').join('');
  return { hold, pieces: quiz ? first + next : placing.replace(/[^IOTSZJL]/g, '') };
}

function placed(page: Page | undefined, seed: number): Position[] {
  if (!page?.operation) return [];
  const { field } = page;
  field.fill(page.operation, true);
  field.clearLine();
  return [{ ...emptyPosition(seed), stack: stackOf(field) }];
}
