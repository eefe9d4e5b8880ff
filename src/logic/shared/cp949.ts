let table: ReadonlyMap<string, string> | undefined;

/** Reads Korean Windows text, given one character for each byte. Undefined if the bytes are not CP949. */
export function decodeCp949(bytes: string): string | undefined {
  table ??= makeTable();
  const text = bytes.replace(/[\x80-\xff].?/gs, (pair) => table?.get(pair) ?? '\ufffd');
  return text.includes('\ufffd') ? undefined : text;
}

/**
 * Node's `euc-kr` decoder knows only KS X 1001, so only that part is asked of the platform. CP949 adds every
 * syllable that KS X 1001 lacks, in Unicode order, on the pairs that it leaves free.
 */
function makeTable(): Map<string, string> {
  const decoder = new TextDecoder('euc-kr');
  const standard = pairs([...range(0xa1, 0xc8), ...range(0xca, 0xfd)], range(0xa1, 0xfe)).map(
    (pair) => [String.fromCharCode(...pair), decoder.decode(Uint8Array.from(pair))] as const,
  );
  const known = new Set(standard.map(([, character]) => character));
  const syllables = range(0xac00, 0xd7a3).map((code) => String.fromCharCode(code));
  const lacking = syllables.filter((syllable) => !known.has(syllable));
  const letters = [...range(0x41, 0x5a), ...range(0x61, 0x7a)];
  const free = [
    ...pairs(range(0x81, 0xa0), [...letters, ...range(0x81, 0xfe)]),
    ...pairs(range(0xa1, 0xc6), [...letters, ...range(0x81, 0xa0)]),
  ];
  const added = free.map((pair, index) => [String.fromCharCode(...pair), lacking[index] ?? '\ufffd'] as const);
  return new Map([...standard, ...added, ['\xa2\xe6', '€'], ['\xa2\xe7', '®']]);
}

function pairs(leads: readonly number[], trails: readonly number[]): number[][] {
  return leads.flatMap((lead) => trails.map((trail) => [lead, trail]));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
