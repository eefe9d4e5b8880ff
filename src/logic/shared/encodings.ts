import { decodeCp949 } from './cp949.ts';

/** Bytes 80 to 9F, where Windows-1252 differs from Latin-1. Node 20's decoder does not know the difference. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const COMMON_CP949_SYLLABLE = /[\xb0-\xc8][\xa1-\xfe]/;
const OUTSIDE_LATIN_WORD = /(?<![A-Za-z])\P{ASCII}(?![A-Za-z])/u;

/** Tells UTF-8, UTF-16, CP949 and Windows-1252 apart by the bytes alone. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  return isSound(utf8) ? utf8 : decodeCodePage(byteString(bytes));
}

/** One character for each byte, so that bytes can be matched with patterns. */
export function byteString(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
}

/** Without a mark, UTF-16 shows in the zero halves of its digits and commas. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 1024);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= start.length / 10) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** A few broken characters among many whole ones are damage, not a sign of another encoding. */
function isSound(utf8: string): boolean {
  if (!utf8.includes('\ufffd')) return true;
  const foreign = utf8.replace(/[^\x80-\uffff]+/g, '');
  return foreign.replaceAll('\ufffd', '').length >= foreign.length * 0.75;
}

/** `O’Brien` in Windows-1252 is valid CP949 too, but reads there as a rare syllable inside a Latin word. */
function decodeCodePage(bytes: string): string {
  const korean = decodeCp949(bytes);
  if (korean !== undefined && (COMMON_CP949_SYLLABLE.test(bytes) || OUTSIDE_LATIN_WORD.test(korean))) return korean;
  return bytes.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}
