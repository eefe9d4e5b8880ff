/** Calls back now with whether the player can see the page, and again whenever that changes. */
export function watchVisibility(listener: (visible: boolean) => void): void {
  const tell = (): void => listener(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', tell);
  tell();
}
