declare global {
  interface Window {
    /** Puts the page's clock forward, and runs a frame at once. */
    skip(milliseconds: number): void;
  }
}

/** Runs in the page, and gives it `skip`. Time and frames also go on as usual. */
export function takeClock(): void {
  const [now, date, nextFrame] = [performance.now.bind(performance), Date.now, requestAnimationFrame];
  const waiting: FrameRequestCallback[] = [];
  let ahead = 0;
  performance.now = () => now() + ahead;
  Date.now = () => date() + ahead;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: performance.now });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.skip = (milliseconds) => {
    ahead += milliseconds;
    for (const callback of waiting.splice(0)) callback(performance.now());
  };
  nextFrame(function frame(): void {
    nextFrame(frame);
    window.skip(0);
  });
}
