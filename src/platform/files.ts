import { type FileRefusal, MAX_FILE_BYTES, readText } from '../logic/shared/files.ts';
import { fail, type Result } from '../logic/shared/result.ts';

/** Null if the player cancels. */
export function pickFile(accept: string): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

/** A file that is too large is refused without being read. Null if the browser cannot read it at all. */
export async function readFile(file: Blob): Promise<Result<string, FileRefusal> | null> {
  if (file.size > MAX_FILE_BYTES) return fail({ cause: 'tooLarge' });
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes && readText(new Uint8Array(bytes));
}

export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Says whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** What is on the clipboard, or null if the browser will not say. */
export async function clipboardFile(): Promise<Blob | null> {
  try {
    return new Blob([await navigator.clipboard.readText()]);
  } catch {
    return null;
  }
}
