import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../src/logic/shared/coroutine.ts';
import { makeRecord, parseRecord } from '../../../src/logic/storage/record-kind.ts';
import { Board } from '../../../src/logic/tetris/board.ts';
import { viewOf } from '../../../src/logic/tetris/cpu/view.ts';
import { FreeBoard, newFreeRecord } from '../../../src/logic/tetris/free/board.ts';
import { makeFumen, parseFumen } from '../../../src/logic/tetris/free/fumen.ts';
import { laidOut } from '../../../src/logic/tetris/free/line.ts';
import { emptyPosition, mirrored, parsePieces, positionOf } from '../../../src/logic/tetris/free/position.ts';
import { QUESTIONS } from '../../../src/logic/tetris/free/questions.ts';
import { FREE_BOARD } from '../../../src/logic/tetris/free/record.ts';
import { DEFAULT_HANDLING } from '../../../src/logic/tetris/input.ts';
import { fromAbove } from '../../../src/logic/tetris/lock.ts';
import { describePlayer } from '../../../src/logic/tetris/page-state.ts';
import { Piece } from '../../../src/logic/tetris/piece.ts';
import { play, rows } from './play.ts';

const open = (present = {}) =>
  new FreeBoard({ ...newFreeRecord(1), present: { ...emptyPosition(1), ...present } }, DEFAULT_HANDLING);

function shown({ simulation }) {
  const { keys: _keys, faults: _faults, ...rest } = describePlayer(simulation);
  return rest;
}

function tap(board, presses) {
  for (const action of rows(presses)) {
    board.press(action);
    board.release(action);
  }
}

describe('Free', () => {
  test('deals what the seed deals in a game', () => {
    const [board, game] = [open(), play({ modern: true })];
    for (const each of ['hardDrop', 'hold', 'hardDrop', 'hardDrop']) {
      tap(board, each);
      game.tap(each);
    }
    expect(shown(board)).toEqual(shown({ simulation: game.game }));
  });

  test('lets a piece wait, in the air or at rest, unless there is gravity', () => {
    const board = open();
    const wait = () => Array.from({ length: 1300 }, () => board.step());
    wait();
    expect(board.simulation.piece.bottom).toBe(19);
    board.press('down');
    wait();
    board.release('down');
    expect(board.simulation.stats.pieces).toBe(0);
    board.gravity = true;
    wait();
    expect(board.simulation.stats.pieces).toBe(1);
  });

  test('undoes and redoes any pieces and edits exactly, also after being stored', () => {
    const cell = fc.tuple(fc.nat(9), fc.nat(5));
    const act = fc.oneof(
      fc
        .constantFrom('hardDrop', 'hold hardDrop', 'left left left hardDrop', 'clockwise right right hardDrop')
        .map((presses) => (board) => tap(board, presses)),
      fc.tuple(cell, fc.constantFrom('#', '.', 'T', 'row')).map((stroke) => (board) => board.paint(...stroke)),
      fc.constant((board) => board.edit(mirrored(board.position))),
    );
    const property = fc.property(fc.array(act, { maxLength: 5 }), (acts) => {
      const first = open();
      const states = [shown(first)];
      for (const each of acts) {
        each(first);
        states.push(shown(first));
      }
      const board = new FreeBoard(
        parseRecord(FREE_BOARD, makeRecord(FREE_BOARD, first.record)).value,
        DEFAULT_HANDLING,
      );
      const seen = [shown(board)];
      while (board.undo()) seen.unshift(shown(board));
      while (board.redo()) seen.push(shown(board));
      expect(seen).toEqual([...states, ...states.slice(1)]);
    });
    fc.assert(property, { seed: 1 });
  });

  test('has no end: a piece that would top out comes back', () => {
    const board = open();
    const changes = [];
    board.changes.on(({ type }) => changes.push(type));
    tap(board, 'hardDrop '.repeat(30));
    expect([changes.at(-1), board.simulation.ending, board.simulation.piece]).toEqual([
      'noRoom',
      null,
      expect.anything(),
    ]);
  });

  test('takes a stroke back as one, and a hold by itself', () => {
    const board = open({ pieces: 'TI' });
    board.paint([0, 0], 'row');
    board.paint([4, 1], 'row', true);
    tap(board, 'hold');
    board.undo();
    expect(board.position).toMatchObject({ stack: rows('####.##### .#########'), hold: '' });
    board.undo();
    expect(board.position.stack).toEqual([]);
  });

  test('mirrors the pieces with the board', () => {
    const position = { ...emptyPosition(1), stack: ['JJS#......'], pieces: 'LZT', hold: 'J' };
    expect(mirrored(position)).toMatchObject({ stack: ['......#ZLL'], pieces: 'JST', hold: 'L' });
  });

  test('opens a moment of a game with items, even one that has topped out', () => {
    const { game } = play({ board: '....WW.... '.repeat(22), pieces: 'T W Ib1 O' });
    const board = open(positionOf(game.snapshot()));
    expect([board.simulation.piece.kind, board.position.stack]).toEqual(['I', rows('....##.... '.repeat(20))]);
  });

  test.each([
    ['t, i o', 'TIO'],
    ['', null],
    ['TX', null],
    ['T'.repeat(201), null],
  ])('reads the queue “%s”', (text, pieces) => {
    expect(parsePieces(text)).toBe(pieces);
  });

  test('answers its two questions', () => {
    const stack = rows('#########. '.repeat(4));
    const { simulation } = open({ stack, pieces: 'IOOOOO' });
    const ask = (current) =>
      finish(QUESTIONS.perfectClear({ position: { rows: stack, current, held: null, queue: [] }, rows: 4 }));
    expect([ask('I').length, ask('O').length]).toEqual([1, 0]);
    expect(finish(QUESTIONS.advice(viewOf(simulation, simulation.piece)))).toMatchObject([{ kind: 'I', y: 0 }]);
  });

  test('shows a whole answer in the rows as they are, though some clear on the way', () => {
    const board = Board.fromText(rows('######.### ######.... ######...#'));
    const line = [fromAbove(Board.EMPTY, Piece.of('I')).moved(6, 1), fromAbove(Board.EMPTY, Piece.of('J')).moved(6, 0)];
    const shown = laidOut(board, line).reduce((painted, [cell, kind]) => painted.with([cell], kind), board);
    expect(shown.stackText).toEqual(rows('######J### ######IIII ######JJJ#'));
  });
});

describe('a fumen', () => {
  const position = { ...emptyPosition(1), stack: rows('..T....... IOTSZJL##.'), pieces: 'TIOSZJL', hold: 'S' };

  test('comes back whole, also from an address', () => {
    const fumen = makeFumen(position);
    expect(decoder.decode(fumen)[0].comment).toBe('#Q=[S](T)IOSZJL');
    for (const text of [fumen, ` https://example.org/?${fumen}#top\n`, `?d=${encodeURIComponent(fumen)}&x=1`])
      expect(parseFumen(text, 1)).toEqual({ ok: true, value: [position] });
  });

  test('of several pages gives each, and what the last one leaves', () => {
    const fumen = encoder.encode([
      { field: Field.create('XXXX______'), operation: { type: 'I', rotation: 'spawn', x: 5, y: 0 } },
      { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
    ]);
    expect(parseFumen(fumen, 1).value).toMatchObject([
      { stack: ['####......'], pieces: 'IO' },
      { stack: ['####IIII..'], pieces: 'O' },
      { stack: ['........OO'] },
    ]);
  });

  test.each([
    ['hello', 'notFumen'],
    ['v115@', 'damaged'],
    ['v115@9gF8', 'damaged'],
    ['v115@한글', 'damaged'],
    ['v115@////////', 'damaged'],
  ])('“%s” is refused as %s', (text, error) => {
    expect(parseFumen(text, 1)).toEqual({ ok: false, error });
  });

  test('one that is too long is refused as that, and never shortened', () => {
    const quiz = (length) => makeFumen({ ...emptyPosition(1), pieces: 'T'.repeat(length) });
    expect(parseFumen(quiz(200), 1).value[0].pieces).toHaveLength(200);
    for (const text of [quiz(201), `v115@${'vhAAgH'.repeat(4000)}`]) expect(parseFumen(text, 1).error).toBe('tooLong');
  });

  test('that is garbled anywhere is refused, or else can be played and stored', () => {
    const fumen = makeFumen(position);
    const property = fc.property(
      fc.nat(fumen.length),
      fc.nat(3),
      fc.constantFrom(...'Az09+/!', ''),
      (at, lost, put) => {
        for (const present of parseFumen(fumen.slice(0, at) + put + fumen.slice(at + lost), 1).value ?? [])
          expect(parseRecord(FREE_BOARD, makeRecord(FREE_BOARD, open(present).record)).ok).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
