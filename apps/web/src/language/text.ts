import { type ReactNode, useMemo } from 'react';
import { createFormatter, createTranslator, type RichTranslationValues, type TranslationValues } from 'use-intl/core';
import { type Language, useLanguage } from './language';

/** ICU messages by flat key, in every language. */
export type Messages<Key extends string> = Readonly<Record<Language, Readonly<Record<Key, string>>>>;

export interface Text<Key extends string> {
  (key: Key, values?: TranslationValues): string;
  /** For a message with tags: `<b>…</b>` calls `values.b` with what is inside. */
  rich(key: Key, values?: RichTranslationValues): ReactNode;
}

/** A key that one language lacks does not compile. */
export const defineMessages = <Key extends string>(messages: {
  en: Record<Key, string>;
  fr: Record<NoInfer<Key>, string>;
}): Messages<Key> => messages;

/** French puts a space before some marks, and a line must not break there. */
const bindSpaces = (message: string) => message.replace(/ (?=[?!;»]|:(?!:))|(?<=«) /g, '\u00a0');

/** An invisible mark on the space after a message's "de" or "que", until the value that follows is known. */
const GAP = ' \u2063';
const BEFORE_VOWEL = new RegExp(`e${GAP}(?=\u2068?[aàâeéèêiîïoôuæœ])`, 'giu');

const markGaps = (message: string) => message.replace(/(?<=\b(?:de|que)) (?=\{\w+\})/gi, GAP);
/** "de Léa", but "d’Éloïse". An H or a Y may go either way, and keeps "de". */
const elide = (text: string) => text.replace(BEFORE_VOWEL, '’').replaceAll(GAP, ' ');
const elideIn = (node: ReactNode): ReactNode =>
  typeof node === 'string' ? elide(node) : Array.isArray(node) ? node.map(elideIn) : node;

const translators = { en: new WeakMap<object, Text<string>>(), fr: new WeakMap<object, Text<string>>() };

/** The same function every time for one set of messages and one language, so it is safe among an effect's inputs. */
export function textFor<Key extends string>(messages: Messages<Key>, language: Language): Text<Key> {
  let text = translators[language].get(messages);
  if (!text) {
    const entries = Object.entries<string>(messages[language]).map(
      ([key, each]) => [key, markGaps(bindSpaces(each))] as const,
    );
    const t: Text<string> = createTranslator({ locale: language, messages: Object.fromEntries(entries) });
    text = Object.assign((key: string, values?: TranslationValues) => elide(t(key, values)), {
      rich: (key: string, values?: RichTranslationValues) => elideIn(t.rich(key, values)),
    });
    translators[language].set(messages, text);
  }
  return text;
}

export const useText = <Key extends string>(messages: Messages<Key>): Text<Key> => textFor(messages, useLanguage());

/** "A, B and C". */
export const listIn = (language: Language, items: readonly string[]): string =>
  new Intl.ListFormat(language).format(items);

const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Dates and numbers in the reader's language and time zone. Finding the zone is slow, so a table does without this. */
export function useFormatter(): ReturnType<typeof createFormatter> {
  const locale = useLanguage();
  return useMemo(() => createFormatter({ locale, timeZone: timeZone() }), [locale]);
}
