/** The named checkmates, in the order that the trainer teaches them. An id is Lichess's tag where there is one. */
// biome-ignore format: a table
export const PATTERN_GROUPS = {
  easy: ['foolsMate', 'scholarsMate', 'backRankMate', 'ladderMate', 'smotheredMate'],
  hard: ['legalsMate', 'swallowstailMate', 'lollisMate', 'kissOfDeathMate', 'queenSacrificeMate'],
  further: [
    'anastasiaMate', 'anderssensMate', 'arabianMate', 'balestraMate', 'blackburnesMate', 'blindSwineMate', 'bodenMate',
    'boxMate', 'cornerMate', 'damianosMate', 'doubleBishopMate', 'dovetailMate', 'epauletteMate', 'grecosMate',
    'hookMate', 'killBoxMate', 'maxLangesMate', 'morphysMate', 'operaMate', 'pawnMate', 'pillsburysMate', 'retisMate',
    'suffocationMate', 'triangleMate', 'vukovicMate',
  ],
} as const;

export type PatternGroup = keyof typeof PATTERN_GROUPS;
export type Pattern = (typeof PATTERN_GROUPS)[PatternGroup][number];

export const PATTERNS: readonly Pattern[] = Object.values(PATTERN_GROUPS).flat();
