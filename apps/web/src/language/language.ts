import { createStored, useStored } from '../api/stored';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

const asLanguage = (value: unknown) => LANGUAGES.find((language) => language === value) ?? null;

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => asLanguage(tag.toLowerCase().split('-')[0])).find((language) => language !== null) ?? 'en';
}

const chosen = createStored('language', asLanguage);

export const chooseLanguage = chosen.set;

export const currentLanguage = (): Language =>
  chosen.get() ?? preferredLanguage(typeof window === 'undefined' ? [] : navigator.languages);

function watch(listener: () => void) {
  const stopWatching = chosen.watch(listener);
  window.addEventListener('languagechange', listener);
  return () => {
    stopWatching();
    window.removeEventListener('languagechange', listener);
  };
}

export const useLanguage = (): Language => useStored({ watch, get: currentLanguage });
