import { ROLES, type Role } from '../rules/piece.ts';

export const LETTERS: Readonly<Record<Role, string>> = {
  pawn: 'p',
  knight: 'n',
  bishop: 'b',
  rook: 'r',
  queen: 'q',
  king: 'k',
};

const BY_LETTER = new Map(ROLES.map((role) => [LETTERS[role], role]));

export function parseRole(letter: string): Role | undefined {
  return BY_LETTER.get(letter.toLowerCase());
}
