export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

/** Unique across tabs and machines. */
export function newId(): string {
  return `${newSeed().toString(36)}-${newSeed().toString(36)}`;
}
