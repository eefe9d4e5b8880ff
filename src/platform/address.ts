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

/** The address as it was last rewritten, which an older entry in the history may not have. */
let address = location.href;

function rewrite(change: (url: URL) => void): void {
  const url = new URL(location.href);
  change(url);
  address = url.href;
  if (address !== location.href) history.replaceState(null, '', address);
}

/**
 * A phone's Back, which a thumb at the edge of the screen sets off by accident, should close or pause and not leave. So a
 * touch puts one entry in the history for it to use up. A second Back in a row still leaves.
 */
export function catchBackGesture(back: () => void): void {
  let guarded = false;
  window.addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType !== 'touch' || guarded) return;
    history.pushState(null, '');
    guarded = true;
  });
  window.addEventListener('popstate', () => {
    // A link that is followed moves through the history too.
    if (!guarded || location.hash) return;
    guarded = false;
    history.replaceState(null, '', address);
    back();
  });
}

/** A link to this copy of the arcade. */
export function linkTo(page: string, parameters: Readonly<Record<string, string>>): string {
  return `${location.href.replace(/[?#].*/, '')}#/${page}?${new URLSearchParams(parameters)}`;
}
