import { describe, expect, it } from 'vitest';
import { chessRules } from '../../../src/config/strings/chess-rules.ts';
import { ChessPosition, START_FEN as START } from '../../../src/logic/chess/position.ts';
import { after, must } from './boards.ts';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTES = '8/4P3/8/8/8/8/k7/4K3 w';
const PAWN_OR_BISHOP = '4k3/8/8/8/2p5/1P1B4/8/4K3 w';
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8';

describe('positions that trip other programs', () => {
  it('drops a castling right without its rook', () => {
    const position = after('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/Q3K2N w KQkq - 0 1');
    expect(position.fen).toContain(' w kq ');
    expect(position.destinations('e1')).toEqual(['d1', 'f1']);
  });

  it('takes a right from each side when rook takes rook', () => {
    expect(after('rnbqk1nr/ppp1ppb1/6p1/3p4/8/2N5/PPPPPPP1/R1BQKBNR w KQkq - 0 5', 'Rxh8').fen).toContain(' b Qq ');
  });

  it('does not let an illegal en passant make a position different', () => {
    const position = after('8/8/8/8/4p3/8/R2P3k/K7 w - - 0 37', 'd4 Kh3 Ra3 Kh2 Ra2 Kh1 Ra3 Kh2 Ra2');
    expect(position.outcome).toEqual({ winner: null, reason: 'repetition' });
  });
});

describe('endings', () => {
  it.each([
    ['fide', START, 'f3 e5 g4 Qh4', 1, 'checkmate'],
    ['fide', '7k/8/6K1/8/8/8/8/5Q2 w', 'Qf7', null, 'stalemate'],
    ['fide', START, SHUFFLE, null, 'repetition'],
    ['fide', '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra2', null, 'fiftyMoves'],
    ['fide', '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra8', 0, 'checkmate'],
    ['fide', '7k/8/8/8/8/8/r7/KN6 w', 'Kxa2', null, 'insufficientMaterial'],
    ['king-capture', START, 'f3 e5 g4 Qh4 a3 Qxe1', 1, 'kingCaptured'],
    ['king-capture', START, SHUFFLE, null, 'repetition'],
    ['king-capture', '7k/8/8/8/8/8/8/K7 w - - 99 80', 'Ka2', null, 'fiftyMoves'],
    ['king-capture', '8/8/8/p7/P7/8/8/K7 w', 'Ka2', null, 'stalemate'],
  ])('%s, %s, %s: winner %s by %s', (rules, fen, moves, winner, reason) => {
    expect(after(fen, moves, rules).outcome).toEqual({ winner, reason });
  });

  it.each([
    ['a castling right was lost', CASTLES, 'Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8'],
    ['en passant was possible', '4k3/8/8/8/4p3/8/3P4/4K3 w', 'd4 Ke7 Ke2 Ke8 Ke1 Ke7 Ke2 Ke8 Ke1'],
  ])('sees no third repetition where %s', (_why, fen, moves) => {
    expect(after(fen, moves).outcome).toBeNull();
  });

  it('plays on past draws for as long as it is told', () => {
    const play = (position, move) => must(position.play(move));
    const outcomeWith = (plies) =>
      SHUFFLE.split(' ').reduce(play, must(ChessPosition.fromFen(START, 'fide', plies))).outcome;
    expect([outcomeWith(8)?.reason, outcomeWith(9)]).toEqual(['repetition', null]);
  });

  it.each([
    ['fide', 'k7/8/8/8/8/8/8/KNN5', [true, false]],
    ['fide', 'kq6/8/8/8/8/8/8/KN6', [false, true]],
    ['fide', 'kr6/8/8/8/8/8/8/KN6', [true, true]],
    ['fide', 'kb6/8/8/8/8/8/8/KB6', [true, true]],
    ['fide', 'kb6/8/8/8/8/8/8/K1B5', [false, false]],
    ['king-capture', 'k7/8/8/8/8/8/8/K7', [true, true]],
    ['king-capture', 'k7/8/8/8/8/8/8/R7', [true, false]],
  ])('knows who can still win under %s in %s', (rules, fen, expected) => {
    expect([0, 1].map((colour) => after(fen, '', rules).canWin(colour))).toEqual(expected);
  });
});

it.each([
  [START, [38, 38]],
  ['1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2', [19.5, 20]],
])('scores %s as %j', (fen, scores) => {
  expect([after(fen).status(0), after(fen).status(1)]).toEqual(scores);
});

it('counts a lead as players do, with a knight as 3 and a doubled pawn as 1', () => {
  const position = after('4k3/8/8/8/8/P7/P7/1N2K3');
  expect([position.lead(0), position.lead(1), after(START).lead(0)]).toEqual([5, -5, 0]);
});

describe('a typed move', () => {
  it.each([
    [START, ['e2e4', 'E2E4', 'e2-e4', 'e2 e4', ' Move  E2 e4 ', 'e4', 'E4', 'Pe4', 'e4!?'], 'e2e4'],
    [START, ['Nf3', 'nf3', 'NF3', 'Ngf3', 'Ng1-f3', '♘f3'], 'g1f3'],
    [START, ['b4', 'B4', 'B2B4'], 'b2b4'],
    [CASTLES, ['O-O', '0-0', 'o-o', 'e1g1', 'e1h1'], 'e1g1'],
    [CASTLES, ['O-O-O', '0-0-0', 'e1c1', 'e1a1'], 'e1c1'],
    [PROMOTES, ['e8', 'e8Q', 'e8=Q+', 'e7e8', 'e7e8q'], 'e7e8q'],
    [PROMOTES, ['e8N', 'e7e8n', 'move e7 e8 n'], 'e7e8n'],
    [PAWN_OR_BISHOP, ['bxc4', 'bc4'], 'b3c4'],
    [PAWN_OR_BISHOP, ['Bxc4', 'Bc4'], 'd3c4'],
    [PAWN_OR_BISHOP, ['be4', 'BE4'], 'd3e4'],
  ])('in %s reads each of %j as %s', (fen, texts, move) => {
    for (const text of texts) expect(must(after(fen).play(text)).moves, text).toEqual([move]);
  });

  it.each([
    [START, 'hello', { cause: 'unreadable', text: 'hello' }],
    [START, 'e2e9', { cause: 'offBoard', text: 'e9' }],
    [START, 'e4e5', { cause: 'emptySquare', square: 'e4' }],
    [START, 'e7e5', { cause: 'notYourPiece', square: 'e7' }],
    [START, 'e2e2', { cause: 'sameSquare', square: 'e2' }],
    [START, 'Nd2', { cause: 'ownPiece', square: 'd2' }],
    [START, 'Bc4', { cause: 'blocked', square: 'e2' }],
    ['4k3/8/8/8/8/4n3/4P3/4K3', 'e2e3', { cause: 'blocked', square: 'e3' }],
    [START, 'e2d3', { cause: 'wrongWay', role: 'pawn' }],
    [START, 'Nd4', { cause: 'noSuchPiece', role: 'knight', square: 'd4' }],
    [START, 'e2e4q', { cause: 'notPromoting' }],
    [PROMOTES, 'e8=K', { cause: 'badPromotion' }],
    ['4k3/4r3/8/8/8/8/4N3/4K3', 'Nc3', { cause: 'kingInCheck' }],
    ['4k3/8/8/8/8/8/8/1N2KN2', 'Nd2', { cause: 'ambiguous', choices: ['Nbd2', 'Nfd2'] }],
    [PAWN_OR_BISHOP, 'BXC4', { cause: 'ambiguous', choices: ['bxc4', 'Bxc4'] }],
    [START, 'O-O', { cause: 'cannotCastle', why: 'blocked' }],
    ['4k3/8/8/8/8/8/8/4K2R w -', 'e1h1', { cause: 'cannotCastle', why: 'noRight' }],
    ['4k3/4r3/8/8/8/8/8/4K2R w K', 'O-O', { cause: 'cannotCastle', why: 'inCheck' }],
    ['4k3/5r2/8/8/8/8/8/4K2R w K', 'O-O', { cause: 'cannotCastle', why: 'attacked' }],
    ['4k3/8/8/8/8/8/8/4K3', 'Ke2', { cause: 'gameOver' }],
  ])('in %s refuses %s, and says why in both languages', (fen, text, error) => {
    expect(after(fen).play(text)).toEqual({ ok: false, error });
    expect(chessRules.en.refusal(error)).toMatch(/[.?]$/);
    expect(chessRules.ko.refusal(error)).toMatch(/요\.$/);
  });
});

it('has no castling, en passant or check under king-capture rules', () => {
  expect(after(CASTLES, '', 'king-capture').play('e1g1').error).toEqual({ cause: 'cannotCastle', why: 'notInRules' });
  expect(after(START, 'e4 a6 e5 d5', 'king-capture').destinations('e5')).toEqual(['e6']);
  expect(after(START, 'e4 f5 Qh5', 'king-capture')).toMatchObject({ check: null, lastMove: { san: 'Qh5' } });
});

it('tells a scene what to draw', () => {
  const position = after(START, 'e4 a6 e5 f5 exf6 Nxf6 Qh5');
  expect(position).toMatchObject({ turn: 1, fullmove: 4, check: 'e8', startFen: START });
  expect(position.lastMove).toEqual({ from: 'd1', to: 'h5', san: 'Qh5+', capture: false });
  expect(position.pieces.get('f6')).toEqual({ colour: 1, role: 'knight' });
  expect([position.captured(0), position.captured(1)]).toEqual([['pawn'], ['pawn']]);
  expect(after(CASTLES).destinations('e1')).toEqual(expect.arrayContaining(['g1', 'h1', 'c1', 'a1']));
  expect([after(PROMOTES).promotes('e7', 'e8'), after(PROMOTES).promotes('e7', 'd8')]).toEqual([true, false]);
});

describe('FEN', () => {
  it.each([
    ['4k3/8/8/8/8/8/8/4K2R', '4k3/8/8/8/8/8/8/4K2R w - - 0 1'],
    [' 4k3/8/8/8/8/8/8/4K2R_b_K ', '4k3/8/8/8/8/8/8/4K2R b K - 0 1'],
    ['4k3/8/8/8/4P3/8/8/4K3 b - e3 0 0', '4k3/8/8/8/4P3/8/8/4K3 b - - 0 1'],
    ['4k3/8/8/8/3pP3/8/8/4K3 b - e3', '4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1'],
    ['4k3/8/8/8/3p4/8/8/4K3 b - e3', '4k3/8/8/8/3p4/8/8/4K3 b - - 0 1'],
  ])('reads %s as %s', (given, written) => {
    expect(after(given).fen).toBe(written);
  });

  it.each([
    ['8/8/8', { cause: 'rankCount', count: 3 }],
    ['k7/8/9/8/8/8/8/K7', { cause: 'rankLength', rank: 6, count: 9 }],
    ['k7/8/x7/8/8/8/8/K7', { cause: 'unknownLetter', letter: 'x' }],
    ['k6P/8/8/8/8/8/8/K7', { cause: 'pawnOnLastRank', square: 'h8' }],
    ['8/8/8/8/8/8/8/K7', { cause: 'missingKing', colour: 1 }],
    ['k7/8/8/8/8/8/8/KK6', { cause: 'extraKing', colour: 0 }],
    ['k6R/8/8/8/8/8/8/K7 w', { cause: 'waitingSideInCheck', colour: 1 }],
    ['k7/8/8/8/8/8/8/K7 white', { cause: 'badField', field: 'turn', text: 'white' }],
    [`${START} e4`, { cause: 'extraText', text: 'e4' }],
    [`k7/8/8/8/8/8/8/K7${' '.repeat(4096)}b`, { cause: 'extraText', text: 'b' }],
  ])('refuses %s, and says why in both languages', (fen, error) => {
    expect(ChessPosition.fromFen(fen, 'fide')).toEqual({ ok: false, error });
    expect(ChessPosition.fromFen(fen, 'king-capture').ok).toBe('colour' in error);
    expect(chessRules.en.fenProblem(error)).toMatch(/\.$/);
    expect(chessRules.ko.fenProblem(error)).toMatch(/[가-힣].*\.$/);
  });
});
