/** The levels of the Omok and Chess engines. */
export const ENGINE_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type EngineLevel = (typeof ENGINE_LEVELS)[number];
