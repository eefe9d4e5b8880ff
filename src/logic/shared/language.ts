export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the browser's languages that the arcade speaks; English if there is none. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return spoken.find((language) => language !== undefined) ?? 'en';
}
