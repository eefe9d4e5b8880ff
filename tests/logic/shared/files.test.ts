import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { looksLikeFen } from '../../../src/logic/chess/notation/fen.ts';
import { looksLikeGameRecord, MAX_FILE_BYTES, readText } from '../../../src/logic/shared/files.ts';
import { fail, ok } from '../../../src/logic/shared/result.ts';

const bytesOf = (text: string) => Buffer.from(text, 'latin1');

describe('readText', () => {
  it.each([
    ['utf8', false],
    ['utf8', true],
    ['utf16le', false],
    ['utf16le', true],
    ['utf16be', false],
    ['utf16be', true],
    ['cp949', false],
  ])('reads Hangul in %s (byte-order mark: %s)', (encoding, addBOM) => {
    const text = '점수,이름\r\n100,똠방각하\r\n';
    expect(readText(iconv.encode(text, encoding, { addBOM }))).toEqual(ok(text));
  });

  it.each(['똠', '뷁', 'ㅋㅋ', '金', 'Team한', '★Ann★ 짱', '가€®'])('takes %s in CP949 for Korean', (name) => {
    expect(readText(iconv.encode(`100,${name}\n`, 'cp949'))).toEqual(ok(`100,${name}\n`));
  });

  it.each(['José', 'Müller', 'O’Brien', 'Åsa', 'Größe', 'Conceição', 'Šimon', '“Œuf” €5'])(
    'takes %s in Windows-1252 for Western',
    (name) => {
      expect(readText(iconv.encode(`100,${name}\n`, 'win1252'))).toEqual(ok(`100,${name}\n`));
    },
  );

  it('agrees with iconv-lite on every character of CP949', () => {
    const pairs = Array.from({ length: 0x8000 }, (_, index) => Buffer.of(0x80 + (index >> 8), index & 0xff));
    const bytes = Buffer.concat(pairs.filter((pair) => /^[^\ufffd]$/.test(iconv.decode(pair, 'cp949'))));
    expect(bytes.length / 2).toBe(17_048);
    expect(readText(bytes)).toEqual(ok(iconv.decode(bytes, 'cp949')));
  });

  it('agrees with iconv-lite on every character of Windows-1252', () => {
    const high = Array.from({ length: 0x80 }, (_, index) => Buffer.of(0x80 + index, 0x20));
    const bytes = Buffer.concat(high.filter((pair) => !iconv.decode(pair, 'win1252').includes('\ufffd')));
    expect(readText(bytes)).toEqual(ok(iconv.decode(bytes, 'win1252')));
  });

  it('keeps the rest of a UTF-8 file that is cut inside a character', () => {
    expect(readText(Buffer.from('김민준,하늘').subarray(0, -1))).toEqual(ok('김민준,하\ufffd'));
  });

  it('reads a file of the largest size', () => {
    expect(readText(Buffer.alloc(MAX_FILE_BYTES, 'a')).ok).toBe(true);
  });

  it.each([
    ['one byte too many', Buffer.alloc(MAX_FILE_BYTES + 1, 'a'), { cause: 'tooLarge' }],
    ['no bytes', bytesOf(''), { cause: 'empty' }],
    ['only white space', Buffer.from('\ufeff \r\n'), { cause: 'empty' }],
    ['xlsx or zip', bytesOf('PK\x03\x04\x14\0'), { cause: 'notText', looksLike: 'workbook' }],
    ['xls', bytesOf('\xd0\xcf\x11\xe0\xa1\xb1'), { cause: 'notText', looksLike: 'workbook' }],
    ['PNG', bytesOf('\x89PNG\r\n\x1a\n'), { cause: 'notText', looksLike: 'picture' }],
    ['JPEG', bytesOf('\xff\xd8\xff\xe0'), { cause: 'notText', looksLike: 'picture' }],
    ['GIF', bytesOf('GIF89a'), { cause: 'notText', looksLike: 'picture' }],
    ['WebP', bytesOf('RIFF\n\0\0\0WEBP'), { cause: 'notText', looksLike: 'picture' }],
    ['PDF', bytesOf('%PDF-1.7\n'), { cause: 'notText', looksLike: 'pdf' }],
    ['a program', bytesOf('\x7fELF\x02\x01\x01\0\0\0\0\0'), { cause: 'notText', looksLike: 'binary' }],
  ])('refuses %s', (_, bytes, refusal) => {
    expect(readText(bytes)).toEqual(fail(refusal));
  });

  it('answers any bytes without throwing', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => typeof readText(bytes).ok === 'boolean'),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('telling pasted texts apart', () => {
  it.each([
    ['[Event "Club night"]', { record: true, fen: false }],
    ['1. e4 e5 1/2-1/2', { record: true, fen: false }],
    ['Piskvorky 15x15, 11:11, 0', { record: true, fen: false }],
    [' 6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1\n', { record: false, fen: true }],
    ['500,2026/03/14,Zoe', { record: false, fen: false }],
  ])('%j', (text, expected) => {
    expect({ record: looksLikeGameRecord(text), fen: looksLikeFen(text) }).toEqual(expected);
  });
});
