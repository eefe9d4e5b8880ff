import type Phaser from 'phaser';

/** A label's texture, which all labels that look alike share. */
export interface LabelPicture {
  readonly texture: Phaser.Textures.Texture;
  readonly origin: readonly [x: number, y: number];
}

/** A page that is drawn again, or that is gone back to, has mostly the same texts. */
const MOST_UNUSED = 150;

const pictures = new Map<string, LabelPicture & { users: number }>();
/** The one that was used longest ago comes first. */
const unused = new Set<string>();

/** `signature` stands for all that the picture is painted from. */
export function acquirePicture(signature: string, paint: () => LabelPicture): LabelPicture {
  const picture = pictures.get(signature) ?? { ...paint(), users: 0 };
  pictures.set(signature, picture);
  unused.delete(signature);
  picture.users++;
  return picture;
}

export function releasePicture(signature: string): void {
  const picture = pictures.get(signature);
  if (!picture || --picture.users > 0) return;
  // Not before the frame has been drawn, since a page gives up all its labels before it makes any.
  if (unused.add(signature).size === MOST_UNUSED + 1) picture.texture.manager.game.events.once('postrender', evict);
}

function evict(): void {
  for (const signature of [...unused].slice(0, -MOST_UNUSED)) {
    const { texture } = pictures.get(signature) as LabelPicture;
    const image = texture.source[0]?.image;
    // Pixels that are left to the collector bring on its longest pauses.
    if (image instanceof ImageBitmap) image.close();
    texture.manager.remove(texture.key);
    pictures.delete(signature);
    unused.delete(signature);
  }
}
