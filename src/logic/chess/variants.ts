export const CHESS_RULES = ['fide', 'king-capture'] as const;
export type ChessRules = (typeof CHESS_RULES)[number];
