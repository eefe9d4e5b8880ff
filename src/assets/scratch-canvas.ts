/** Chromium keeps every text that a canvas has measured or drawn, a score's every value included, for as long as the canvas lasts. */
const USES = 200;

/** Gives the same context again and again, because making one takes several times as long as drawing a word on it. */
export function scratchCanvas(): () => OffscreenCanvasRenderingContext2D {
  let context: OffscreenCanvasRenderingContext2D;
  let uses = 0;
  return () => {
    if (uses++ % USES === 0) context = new OffscreenCanvas(0, 0).getContext('2d') as OffscreenCanvasRenderingContext2D;
    return context;
  };
}
