import { readFileSync } from 'node:fs';

/** Clicks a control that opens the file picker, and picks a file with these contents. */
export async function pick(arcade, id, contents) {
  const chooser = arcade.page.waitForEvent('filechooser');
  await arcade.click(id);
  await (await chooser).setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

/** Clicks a control that saves a file, and gives its text. */
export async function download(arcade, id) {
  const started = arcade.page.waitForEvent('download');
  await arcade.click(id);
  return readFileSync(await (await started).path(), 'utf8');
}
