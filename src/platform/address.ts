import type { BrowserDefaults, Values } from '../logic/settings/settings.ts';
import { LANGUAGES, preferredLanguage } from '../logic/shared/language.ts';

export function queryParameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** What `?lang=` asks for. */
export function linkedSettings(): Partial<Values> {
  const language = LANGUAGES.find((each) => each === queryParameter('lang')?.toLowerCase());
  return language ? { language } : {};
}

export function browserDefaults(): BrowserDefaults {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return { language: preferredLanguage(navigator.languages), reducedMotion };
}

/** Once the player has chosen another language, a reload must not bring the link's back. */
export function forgetLinkedLanguage(): void {
  rewrite((url) => url.searchParams.delete('lang'));
}

/** Gives the link after `#` and takes it off the address, so that a reload continues its game and does not restart it. */
export function takeLink(): string {
  const { hash } = location;
  rewrite((url) => {
    url.hash = '';
  });
  return hash;
}

function rewrite(change: (url: URL) => void): void {
  const url = new URL(location.href);
  change(url);
  if (url.href !== location.href) history.replaceState(null, '', url);
}

/** A link to this copy of the arcade. */
export function linkTo(page: string, parameters: Readonly<Record<string, string>>): string {
  return `${location.href.replace(/[?#].*/, '')}#/${page}?${new URLSearchParams(parameters)}`;
}
