/** For showing only. A text of more than `most` characters ends in `…`, and no character is cut in half. */
export function ellipsised(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}
