// Bundled and run in the page, since asking from outside for every piece would take longer than playing it.
import { nextKeys, playersOf } from './player.ts';

/** The longest frame that the game's clock and Phaser's tweens still follow. */
const FRAME_MS = 480;
/** Between these, the page takes in its workers' answers and paints. */
const FRAMES_IN_A_ROW = 6;

declare global {
  interface Window {
    /** Plays a piece a frame, and again after every loss, until the page's clock has gone this far. Gives the pieces. */
    playFast(milliseconds: number): Promise<number>;
  }
}

window.playFast = async (milliseconds) => {
  const end = performance.now() + milliseconds;
  let [pieces, before] = [0, playersOf(window.oraksil.state())[0]?.pieces ?? 0];
  for (let frame = 0; performance.now() < end; frame++) {
    const state = window.oraksil.state();
    const placed = playersOf(state)[0]?.pieces ?? 0;
    [pieces, before] = [pieces + Math.max(0, placed - before), placed];
    for (const code of nextKeys(state))
      for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { code }));
    window.skip(FRAME_MS);
    if (frame % FRAMES_IN_A_ROW === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return pieces;
};
