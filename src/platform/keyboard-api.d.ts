interface Navigator {
  /** Chromium's Keyboard API, which the standard types lack. */
  readonly keyboard?: {
    getLayoutMap(): Promise<Iterable<[code: string, letter: string]>>;
    lock(codes: string[]): Promise<void>;
  };
}
